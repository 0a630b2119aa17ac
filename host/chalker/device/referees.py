"""A scoreboard as the referee of a log: for its match in play, or for a replay on the side."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Self

from chalker.device.connection import Connection, Declined, Reply
from chalker.errors import ChalkerError
from scoreboard.rules.notation import UNDO, format_move
from scoreboard.rules.refusal import RefusalError

if TYPE_CHECKING:
    from scoreboard.rules.notation import Move

_KEY_ORDER = ("game", "players", "tags", "scores", "legs", "turn", "finished", "winners", "retired")
_MOST_TRIES = 50
_BUSY_PAUSE = 0.25


def in_order(state: Reply) -> Reply:
    """The keys as a replay on this machine prints them; MicroPython's come in any order."""
    return {key: state[key] for key in _KEY_ORDER if key in state} | state


@contextmanager
def expected_to(act: str) -> Iterator[None]:
    """For requests that are no line of a log, so that a refusal is the board's own failure."""
    try:
        yield
    except RefusalError as refusal:
        raise ChalkerError(f"the scoreboard would not {act}: {refusal}") from refusal


class _BoardReferee:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._state: Reply = {}

    def step(self) -> Reply:
        return in_order(self._state)

    def _ask(self, verb: str, **arguments: object) -> Reply:
        try:
            reply = self._connection.ask(verb, **arguments)
        except Declined as declined:
            if declined.code in ("refused", "bad-request"):
                raise RefusalError(str(declined)) from declined
            raise
        self._state = reply.get("state") or self._state
        return reply


class LiveReferee(_BoardReferee):
    """Each act is on the board's flash when it returns. `saved` counts them."""

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._last: int = connection.ask("status")["last"]
        self.saved = 0

    def start(self, game: str, players: str | None) -> None:
        self._act("start", game=game, players=players)

    def name_sides(self, players: str) -> None:
        self._act("players", players=players)

    def tag(self, key: str, text: str) -> None:
        self._act("tag", key=key, text=text)

    def play(self, move: "Move") -> bool:
        return not self._act("move", move=format_move(move))["mid_turn"]

    @expected_to("give the score")
    def summary(self) -> Reply:
        return in_order(self._ask("status")["match"])

    @expected_to("give the score card")
    def sheet(self) -> Reply:
        return self._ask("sheet")

    def _act(self, verb: str, **arguments: object) -> Reply:
        tries = 1
        while True:
            try:
                reply = self._ask(verb, after=self._last, **arguments)
            except Declined as declined:
                if declined.code != "stale" or tries == _MOST_TRIES:
                    raise
                # Somebody else moved first, so this one follows theirs.
                self._last = declined.reply["last"]
                tries += 1
            else:
                self._last = reply["record"]
                self.saved += 1
                return reply


class ReplayReferee(_BoardReferee):
    """The board keeps a replay in memory only. Whenever it has lost what a move needs, after a
    restart or a long run of undos, the match is sent again without the moves taken back."""

    def __init__(self, connection: Connection) -> None:
        super().__init__(connection)
        self._name = secrets.token_hex(4)
        self._opening: dict[str, str | None] = {}
        self._tags: dict[str, str] = {}
        self._moves: list[str] = []
        self._sent = 0
        connection.ask("hello")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure is None:
            with suppress(Declined):
                self._connection.ask("replay-end", replay=self._name)

    def start(self, game: str, players: str | None) -> None:
        self._opening = {"game": game, "players": players}
        self._tags, self._moves = {}, []
        self._send_match()

    def tag(self, key: str, text: str) -> None:
        self._tags[key] = text  # Tags are no moves, and the board has little room for them.

    def play(self, move: "Move") -> bool:
        spelt = format_move(move)
        reply = self._act("move", move=spelt)
        if move == UNDO:
            self._moves.pop()
        else:
            self._moves.append(spelt)
        return not reply["mid_turn"]

    @expected_to("give the score")
    def summary(self) -> Reply:
        return in_order(self._act("status")["match"] | {"tags": self._tags})

    @expected_to("give the score card")
    def sheet(self) -> Reply:
        return self._act("sheet")

    def show(self, caption: str, page: int) -> None:
        """Put the replay, as it stands, on the board's LEDs."""
        self._act("show", caption=caption, page=page)

    def _act(self, verb: str, **arguments: object) -> Reply:
        try:
            return self._send(verb, **arguments)
        except Declined as declined:
            if declined.code != "forgotten":
                raise
        self._send_match()
        return self._send(verb, **arguments)

    def _send(self, verb: str, **arguments: object) -> Reply:
        reply = self._ask(f"replay-{verb}", replay=self._name, after=self._sent, **arguments)
        self._sent = reply.get("record", self._sent)
        return reply

    def _send_match(self) -> None:
        deadline = time.monotonic() + self._connection.patience
        while True:
            try:
                self._send("start", **self._opening)
                break
            except Declined as declined:
                if declined.code != "busy" or time.monotonic() > deadline:
                    raise
                time.sleep(_BUSY_PAUSE)
        for move in self._moves:
            self._send("move", move=move)
