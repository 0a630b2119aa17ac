"""The boards on this machine's ports, which a phone can write to."""

import threading
from collections.abc import Iterator
from typing import Any, NamedTuple

from chalker.bridge.boards import Follower
from chalker.bridge.events import News
from chalker.bridge.session import Session
from chalker.device.connection import Connection, Reply
from chalker.web import entry
from chalker.web.form import form_for
from chalker.web.hub import Hub
from chalker.web.view import view_of
from scoreboard.rules.asks import Ask
from scoreboard.rules.notation import format_move
from scoreboard.rules.refusal import RefusalError

MOVED_ON = "the board has moved on: look at the score before you key that again"
_PATIENCE = 5


class Held(NamedTuple):
    news: News
    record: int
    port: str

    def ask(self, verb: str, **arguments: object) -> Reply:
        with Connection(self.port, _PATIENCE) as connection:
            return connection.ask(verb, **arguments)

    def form(self) -> dict[str, Any]:
        return form_for(self.ask("get")["settings"])

    def act(self, action: str, given: dict[str, Any]) -> dict[str, Any]:
        """The board checks `after` too, since it may be ahead of what is held here."""
        game, after = self.news.game, given["after"]
        if after != self.record:
            raise RefusalError(MOVED_ON)
        if action == "start":
            if game and game.winners is None and not given["give_up"]:
                return {"question": "Give up the match in play?"}
            reply = self.ask("start", after=after, game=given["game"], players=given["players"])
        elif action == "undo":
            reply = self.ask("move", after=after, move="undo")
        elif not game:
            raise RefusalError("there is no match")
        elif isinstance(step := entry.follow(game, given["path"]), Ask):
            return {"ask": entry.describe(game, step)}
        else:
            reply = self.ask("move", after=after, move=format_move(step))
        return {"record": reply["record"]}


class LocalBoards(Follower):
    is_shown = True

    def __init__(self, hub: Hub) -> None:
        super().__init__(self._lose)
        self.held: dict[str, Held] = {}
        self._hub = hub
        # Each port is followed by a thread of its own.
        self._thread = threading.local()

    def prepare(self, connection: Connection) -> None:
        self._thread.port = connection.port

    def follow(self, session: Session) -> Iterator[None]:
        for progress in session.follow(None, from_now=True):
            if progress.is_news:
                news, record = session.news(), progress.after.record
                self.held[news.board] = Held(news, record, self._thread.port)
                game = news.game
                ask = entry.describe(game, game.ask()) if game and game.winners is None else None
                view = view_of(news) | {"after": record, "ask": ask}
                self._hub.publish("board", news.board, view)
            yield

    def _lose(self, news: News) -> None:
        self.held.pop(news.board, None)
        self._hub.publish("board", news.board, view_of(news))
