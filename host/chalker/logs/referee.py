"""Whoever plays a log's moves: the rules on this machine, or a scoreboard."""

from typing import TYPE_CHECKING, Any, Protocol

from scoreboard.rules.match import Match
from scoreboard.rules.sides import DEFAULT_SIDES

if TYPE_CHECKING:
    from scoreboard.rules.notation import Move

State = dict[str, Any]


class Referee(Protocol):
    """Each act may raise `RefusalError`, and has then changed nothing."""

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
        """The score card's `rows`, and what the scores count."""


class LocalReferee:
    _match: Match

    def start(self, game: str, players: str | None) -> None:
        self._match = Match(game, DEFAULT_SIDES if players is None else players)

    def tag(self, key: str, text: str) -> None:
        self._match.tags[key] = text

    def play(self, move: "Move") -> bool:
        self._match.play(move)
        return not self._match.game.thrown

    def step(self) -> State:
        return self._match.step()

    def summary(self) -> State:
        return self._match.summary()

    def sheet(self) -> State:
        return self._match.sheet()
