"""Play a board's records through the same rules, to learn what each of them meant."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from chalker.bridge.events import EventType
from scoreboard.rules import facts
from scoreboard.rules.catalogue import format_game
from scoreboard.rules.darts import VALUES
from scoreboard.rules.match import Match
from scoreboard.rules.notation import UNDO, format_move, read_move
from scoreboard.rules.refusal import RefusalError

if TYPE_CHECKING:
    from scoreboard.rules.notation import Move

Meaning = tuple[EventType, dict[str, Any]]


class Mirror:
    """`match` is None until one starts, and after records that are missing or cannot be played."""

    def __init__(self, board: str) -> None:
        self.match: Match | None = None
        self._board = board
        self._undoable: list[Move] = []

    def state(self) -> dict[str, Any] | None:
        if not self.match:
            return None
        match = self.match
        return match.summary() | {
            "options": format_game(match.rules, match.options).partition(" ")[2],
            "seat": None if match.game.winners is not None else match.game.seat + 1,
            "thrown": [format_move(dart) for dart in match.game.thrown],
        }

    def take(self, kind: str, words: list[str]) -> list[Meaning]:
        try:
            return list(self._meanings(kind, words))
        except RefusalError:
            return self.lose_track()  # The board's firmware has rules that this release lacks.

    def lose_track(self) -> list[Meaning]:
        self.match = None
        return [("gap", {})]

    def _meanings(self, kind: str, words: list[str]) -> Iterator[Meaning]:
        if kind == "match":
            self.match, self._undoable = Match(words[1], words[2]), []
            self.match.tags.update(id=words[0], board=self._board)
            self.match.tags.update(zip(["date"], words[3:], strict=False))
            yield "start", {}
        elif kind == "dart":
            yield "dart", _dart(read_move(words[0]))
        elif kind == "button":
            yield "button", {"button": words[0]}
        elif self.match and kind == "tag":
            self.match.tags[words[0]] = words[1]
        elif self.match and kind == "move":
            yield from self._play(self.match, read_move(words[0]))

    def _play(self, match: Match, move: "Move") -> Iterator[Meaning]:
        game = match.game
        seat, turns, told = game.seat, game.turns, game.facts
        mover = {"player": game.due(), "seat": seat + 1}
        match.play(move)
        if move == UNDO:
            yield "undo", {"move": format_move(self._undoable.pop())}
            return
        self._undoable.append(move)
        game = match.game
        if not isinstance(move, int) and move[0] == "fix":
            yield "fix", {"move": format_move(move)}
            # A fix can change what the latest move meant, and then that is announced afresh.
            if game.facts != told:
                earlier = match.before(1)
                yield from _facts(match, {"player": earlier.due(), "seat": earlier.seat + 1})
            return
        if isinstance(move, int):
            yield "dart", mover | _dart(move)
        else:
            yield "move", mover | {"move": format_move(move)}
        yield from _facts(match, mover)
        if game.winners is None and (
            game.turns != turns or game.seat != seat or game.told(facts.LEG)
        ):
            yield "turn", {"player": game.due(), "seat": game.seat + 1}


def _dart(move: "Move") -> dict[str, Any]:
    assert isinstance(move, int)
    return {"dart": format_move(move), "points": VALUES[move]}


def _facts(match: Match, mover: dict[str, Any]) -> Iterator[Meaning]:
    game = match.game
    for fact in game.facts:
        if fact[0] == facts.BUST:
            yield "bust", mover
        elif fact[0] == facts.TURN and not game.told(facts.BUST):
            yield "visit", mover | {"points": fact[2], "darts": fact[3]}
        elif fact[0] in (facts.LEG, facts.SET):
            yield fact[0], {"seat": fact[1] + 1}
        elif fact[0] == facts.MATCH:
            yield "match", {}
