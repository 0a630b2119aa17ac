"""Page back through the leg, and retype any entry."""

from ..rules import facts
from ..rules.darts import spell_dart
from ..rules.refusal import RefusalError
from ..screens.scenes import Listing
from .entry import Entry
from .legend import BACK, CHOOSE, DOWN, MENU, UP
from .mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules.game import Game
    from ..rules.match import Match
    from ..rules.notation import Move
    from .console import Console


class Chalkboard(Mode):
    def __init__(self, console: "Console", match: "Match") -> None:
        super().__init__(console)
        self._match = match
        self._entry = Entry(console)
        # (how far back, who, the move, the score that it left; None if it ended the leg)
        self._lines: list[tuple[int, str, Move, int | None]] = []
        for back, move, seat, person, game in match.leg_so_far():
            if isinstance(move, int) or game.told(facts.TURN):
                self._lines.append((back, person, _as_chalked(move, game), _left(game, seat)))
        if not self._lines:
            raise RefusalError("nothing is chalked in this leg yet")
        self._selected = len(self._lines) - 1

    def press(self, key: str) -> None:
        if self._entry.edit(key):
            return
        if self._entry.is_ended_by(key):
            back, _, move, _ = self._lines[self._selected]
            self._entry.end(key, self._match.before(back), not isinstance(move, int), self._fix)
        elif key in UP or key in DOWN:
            moved = self._selected + (1 if key in DOWN else -1)
            self._selected = max(0, min(moved, len(self._lines) - 1))
        elif key in BACK or key in CHOOSE or key == MENU:
            self.console.close()

    def scene(self) -> Listing:
        # Only the lines near the selected one are spelt out: a long leg would crowd the heap.
        first = max(0, self._selected - 3)
        rows: list[tuple[str, ...]] = [
            (person, _spell(move), "leg" if left is None else str(left))
            for _, person, move, left in self._lines[first : self._selected + 4]
        ]
        selected = self._selected - first
        footer = "A older  B newer" if self.console.beat % 2 else "type to change"
        if self._entry.digits:
            rows[selected] = (rows[selected][0], self._entry.digits + "_", rows[selected][2])
            footer = "# change  * rub"
        return Listing("", rows, selected, footer)

    def _fix(self, move: "Move") -> None:
        self.console.keeper.play(("fix", self._lines[self._selected][0], move))


def _as_chalked(move: "Move", game: "Game") -> "Move":
    return ("bust",) if not isinstance(move, int) and game.told(facts.BUST) else move


def _left(game: "Game", seat: int) -> int | None:
    return None if game.told(facts.LEG) else game.scores[seat]


def _spell(move: "Move") -> str:
    return spell_dart(move) if isinstance(move, int) else str(move[min(1, len(move) - 1)])
