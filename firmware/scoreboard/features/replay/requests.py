"""A match that a host replays: refereed here, in memory only, apart from the match in play."""

from scoreboard import ticks
from scoreboard.protocol.request import DeclinedError, after_a_move
from scoreboard.rules.match import Match
from scoreboard.rules.notation import read_move
from scoreboard.rules.sides import DEFAULT_SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from scoreboard.protocol.request import Reply, Request
    from scoreboard.rules.game import Game
    from scoreboard.rules.notation import Move

    # Puts (game, caption, page) on the LEDs, or with None gives them back.
    Show = Callable[[tuple[Game, str, int] | None], None]

_IDLE_MS = 5000


def _ask_the_host() -> "Iterator[Move]":
    """The host's log is this match's journal, so the host sends what has left the window."""
    raise DeclinedError("forgotten", "send the replay's moves again")


class Replays:
    """One replay at a time, known by the name that its host gave it."""

    VERBS = ("start", "move", "status", "sheet", "show", "end")

    def __init__(self, show: "Show") -> None:
        self._show = show
        self._match: Match | None = None
        self._name = ""
        self._moves = 0
        self._latest_tag = ""
        self._used_at = 0

    def has_lapsed(self, now: int) -> bool:
        """Whether no replay is under way. One whose host has fallen silent is ended."""
        if self._match and ticks.between(self._used_at, now) > _IDLE_MS:
            self._end()
        return not self._match

    def _do_start(self, request: "Request") -> "Reply":
        name, players = request.text("replay"), request.optional_text("players")
        if self._match and name != self._name:
            raise DeclinedError("busy", "the scoreboard is replaying for another program")
        players = DEFAULT_SIDES if players is None else players
        self._match = Match(request.text("game"), players, _ask_the_host)
        self._name, self._moves = name, 0
        return after_a_move(self._use(request), 0)

    def _do_move(self, request: "Request") -> "Reply":
        match, after = self._use(request), request.number("after")
        if after == self._moves:
            match.play(read_move(request.text("move")))
            self._moves += 1
            self._latest_tag = request.tag
        elif (after + 1, request.tag) != (self._moves, self._latest_tag):
            _ask_the_host()
        return after_a_move(match, self._moves)

    def _do_status(self, request: "Request") -> "Reply":
        return {"match": self._use(request).summary()}

    def _do_sheet(self, request: "Request") -> "Reply":
        return self._use(request).sheet()

    def _do_show(self, request: "Request") -> "Reply":
        game, caption = self._use(request).game, request.optional_text("caption") or ""
        # A copy, so that moves sent on the way to the next picture are not seen.
        self._show((game.copy(), caption[:40], request.number("page", 0)))
        return {}

    def _do_end(self, request: "Request") -> "Reply":
        if request.text("replay") == self._name:
            self._end()
        return {}

    def _end(self) -> None:
        self._match = None
        self._show(None)

    def _use(self, request: "Request") -> Match:
        if not self._match or request.text("replay") != self._name:
            raise DeclinedError("forgotten", "send the replay's moves again")
        self._used_at = request.arrived
        return self._match
