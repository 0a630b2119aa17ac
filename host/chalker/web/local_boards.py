"""The boards on this machine's ports. Unlike a broker's boards, a phone can score on them."""

import threading
from collections.abc import Iterator
from typing import Any, NamedTuple

from chalker.bridge.events import BoardStatus
from chalker.bridge.session import Session
from chalker.bridge.view import view_of
from chalker.bridge.watcher import Follower
from chalker.device.connection import Connection, Reply
from chalker.web import move_entry
from chalker.web.hub import Hub
from chalker.web.match_form import form_for
from scoreboard.rules.asks import Ask
from scoreboard.rules.notation import format_move
from scoreboard.rules.refusal import RefusalError

MOVED_ON = "the board has moved on: look at the score before you key that again"
_TIMEOUT_SECONDS = 5


class LocalBoard(NamedTuple):
    """A connected board: its latest status, the number of its last record, and its port."""

    status: BoardStatus
    record: int
    port: str

    def ask(self, verb: str, **arguments: object) -> Reply:
        with Connection(self.port, _TIMEOUT_SECONDS) as connection:
            return connection.ask(verb, **arguments)

    def form(self) -> dict[str, Any]:
        return form_for(self.ask("get")["settings"])

    def act(self, action: str, body: dict[str, Any]) -> dict[str, Any]:
        """Carry out a phone's request, unless the match has changed since the phone drew it.

        `after` is the last record that the phone saw. The board checks it too, since the board may
        be ahead of `self.record`.
        """
        game, after = self.status.game, body["after"]
        if after != self.record:
            raise RefusalError(MOVED_ON)
        if action == "start":
            if game and game.winners is None and not body["give_up"]:
                return {"question": "Give up the match in play?"}
            reply = self.ask("start", after=after, game=body["game"], players=body["players"])
        elif action == "undo":
            reply = self.ask("move", after=after, move="undo")
        elif not game:
            raise RefusalError("there is no match")
        elif isinstance(step := move_entry.follow(game, body["path"]), Ask):
            return {"ask": move_entry.describe(game, step)}
        else:
            reply = self.ask("move", after=after, move=format_move(step))
        return {"record": reply["record"]}


class LocalBoards(Follower):
    """Publishes each board's view to the hub, and lists the boards that are `connected`."""

    feeds_display = True

    def __init__(self, hub: Hub) -> None:
        super().__init__(self._on_disconnect)
        self.connected: dict[str, LocalBoard] = {}
        self._hub = hub
        # Each port is followed by a thread of its own.
        self._thread = threading.local()

    def prepare(self, connection: Connection) -> None:
        self._thread.port = connection.port

    def follow(self, session: Session) -> Iterator[None]:
        for batch in session.follow(None, from_now=True):
            if batch.status_changed:
                status, record = session.status(), batch.after.record
                self.connected[status.board] = LocalBoard(status, record, self._thread.port)
                game = status.game
                ask = (
                    move_entry.describe(game, game.ask()) if game and game.winners is None else None
                )
                view = view_of(status) | {"after": record, "ask": ask}
                self._hub.publish("board", status.board, view)
            yield

    def _on_disconnect(self, status: BoardStatus) -> None:
        self.connected.pop(status.board, None)
        self._hub.publish("board", status.board, view_of(status))
