"""The referee that a replay gives a log's moves to: the rules on this computer, or a board."""

from itertools import islice
from typing import TYPE_CHECKING, Any, Protocol

from chalker.errors import ChalkerError
from chalker.logs.lines import MOST_PLAIN_DARTS
from scoreboard.rules.match import Match
from scoreboard.rules.sides import DEFAULT_SIDES

if TYPE_CHECKING:
    from collections.abc import Iterator

    from chalker.logs.lines import Line
    from scoreboard.rules.notation import Move

    NumberedLines = Iterator[tuple[int, Line]]
    # A line that is not fully played: (its number, the line, darts played, whether the turn ended).
    Remainder = tuple[int, Line, int, bool]

State = dict[str, Any]

# The limit for one match, `undo` and `fix` included: about twice what the largest Pico can store.
MOST_MOVES = 1_000_000


class TooLongError(ChalkerError):
    """A match has more than `MOST_MOVES`. Unlike a refusal, this always stops the replay."""


class Referee(Protocol):
    """Plays matches. A method that raises `RefusalError` has changed nothing."""

    def start(self, game: str, players: str | None) -> None:
        """Start a match. With no players given, the referee's usual sides play."""

    def tag(self, key: str, text: str) -> None: ...

    def play(self, move: "Move") -> bool:
        """Play one move. For a dart, return whether it ended the turn."""

    def step(self) -> State:
        """The state, with the keys of `replay --steps`."""

    def summary(self) -> State:
        """The state, with the keys of `replay --json`."""

    def sheet(self) -> State:
        """The score card's `rows`, and in `counts` the unit of its scores."""


def next_line(lines: "NumberedLines") -> "Remainder | None":
    """Return the next line with none of it played, or None at the end."""
    for number, line in lines:
        return number, line, 0, False
    return None


class LocalReferee:
    """The rules on this computer."""

    _match: Match
    # The arguments that `_match` was made with.
    _heading: tuple[str, str] | None = None
    # How many accepted moves do not stand: each `fix`, and each `undo` with what it took back.
    _not_standing = 0

    def start(self, game: str, players: str | None) -> None:
        heading = game, DEFAULT_SIDES if players is None else players
        if heading == self._heading:
            # Logs repeat their headings, and parsing one takes as long as playing a leg.
            self._match.start_from(0, None)
            self._match.tags = {}
        else:
            self._match, self._heading = Match(*heading), heading
        self._not_standing = 0

    def tag(self, key: str, text: str) -> None:
        self._match.tags[key] = text

    def play(self, move: "Move") -> bool:
        match = self._match
        accepted = self._not_standing + match.count()
        if accepted >= MOST_MOVES:
            raise TooLongError
        match.play(move)
        self._not_standing = accepted + 1 - match.count()
        return not match.game.thrown

    def play_dart_lines(self, lines: "NumberedLines") -> "Remainder | None":
        """Play lines of plain darts, faster than `play`, and return the first that needs more."""
        match = self._match
        play_darts = match.play_darts
        moves_left = MOST_MOVES - self._not_standing - match.count()
        for number, line in islice(lines, moves_left // MOST_PLAIN_DARTS):
            if darts := line.darts:
                if (played := play_darts(darts)) < len(darts):
                    return number, line, played, played > 0 and not match.game.thrown
            elif line.kind != "blank":
                return number, line, 0, False
        return next_line(lines)

    def step(self) -> State:
        return self._match.step()

    def summary(self) -> State:
        return self._match.summary()

    def sheet(self) -> State:
        return self._match.sheet()
