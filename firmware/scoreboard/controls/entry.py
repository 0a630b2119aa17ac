"""A number being typed, and the move that the key after it makes of it."""

from ..rules.darts import BULL, INNER_BULL, MISS, SINGLE, dart_at
from ..rules.game import LEFT, TOTAL
from ..rules.refusal import RefusalError
from .legend import BACK, BEDS, ENTER, LEFT_KEY
from .menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..rules.game import Game
    from ..rules.notation import Move
    from .console import Console

_MOST_DIGITS = 4
_BED_NAMES = {"A": "single", "B": "double", "C": "treble"}


class Entry:
    def __init__(self, console: "Console") -> None:
        self._console = console
        self.digits = ""

    def edit(self, key: str) -> bool:
        """Take a digit or a rub-out. Return whether the key was one."""
        if key.isdigit():
            if len(self.digits) < _MOST_DIGITS:
                self.digits += key
        elif key in BACK and self.digits:
            self.digits = self.digits[:-1]
        else:
            return False
        return True

    def is_ended_by(self, key: str) -> bool:
        return bool(self.digits) and (key in (ENTER, LEFT_KEY) or key in BEDS)

    def end(self, key: str, game: "Game", as_total: bool, play: "Callable[[Move], None]") -> None:
        """Play what was typed. ENTER makes it a total if `as_total`, and else a single."""
        number, self.digits = int(self.digits or "0"), ""
        if key == LEFT_KEY:
            if LEFT not in game.wants():
                raise RefusalError("key this turn dart by dart")
            self._total(game.total_leaving(number), game, play)
        elif key == ENTER and as_total and TOTAL in game.wants():
            self._total(number, game, play)
        else:
            play(_dart(number, "A" if key == ENTER else key))

    def _total(self, points: int, game: "Game", play: "Callable[[Move], None]") -> None:
        answers = game.total_moves(points)
        if len(answers) == 1:
            play(answers[0][2])
            return
        rows = []
        for key, label, move in answers:
            row = Row(label, play, move)
            row.key = key
            rows.append(row)
        question = Menu(self._console, "%d: how many?" % points, rows)
        question.selected = len(rows) - 1
        self._console.open(question)


def _dart(number: int, key: str) -> int:
    ring = BEDS[key]
    if number == 0:
        return MISS
    dart = INNER_BULL if (number, ring) == (2 * BULL, SINGLE) else dart_at(ring, number)
    if dart is None:
        raise RefusalError("there is no %s %d" % (_BED_NAMES[key], number))
    return dart
