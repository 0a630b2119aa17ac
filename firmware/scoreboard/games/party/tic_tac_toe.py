"""Tic-Tac-Toe: win squares with marks, and get three in a line."""

from scoreboard.games.common.beds import marks_of, name_beds
from scoreboard.games.common.marks import aim_at, label_of, with_marks
from scoreboard.games.common.plurals import count_of
from scoreboard.rules import facts
from scoreboard.rules.darts import BULL, number_of
from scoreboard.rules.game import Game, SheetRow, Square
from scoreboard.rules.measures import DARTS, HIT_RATE
from scoreboard.rules.notation import read_number
from scoreboard.rules.options import Option, Values
from scoreboard.rules.refusal import RefusalError, quote
from scoreboard.rules.targets import ANY_RING, Target, mask_of

_USUAL_GRIDS = ("12,20,18,11,B,6,7,3,2", "20,19,18,17,B,16,15,14,13", "1,2,3,4,5,6,7,8,9")
_SQUARES = 9
# The rows, the columns and the diagonals, each as a bit mask of its squares.
_LINES = (0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124)
_SIGNS = ("X", "O")
# For hints: what a square in a line is worth to a side that has 0, 1 or 2 of the others.
_LINE_WORTHS = (1, 3, 40)
# For hints: a mark on the bull takes about this many times as many darts as one on a number.
_BULL_COST = 3


def _read_grid(text: str) -> tuple[int, ...]:
    if text.count(",") != _SQUARES - 1:
        raise RefusalError("grid takes nine targets, like " + _USUAL_GRIDS[0])
    numbers: list[int] = []
    for word in text.upper().split(","):
        number = BULL if word == "B" else read_number(word)
        if number is None or not (word == "B" or 1 <= number <= 20):
            raise RefusalError("%s is no square: try 1 to 20, or B" % quote(word))
        if number in numbers:
            raise RefusalError("%s is in the grid twice" % label_of(number))
        numbers.append(number)
    return tuple(numbers)


def _normalize_grid(text: str) -> str:
    return ",".join([label_of(number) for number in _read_grid(text)])


def _has_line(squares: int) -> bool:
    return any(squares & line == line for line in _LINES)


class TicTacToe(Game):
    """Nine targets stand in a grid of three by three. Each side collects its own **marks** on the
    free squares: a single or the outer bull makes one, a double or the inner bull two, and a treble
    three. The first side with enough marks on a square **owns** it for good. Three squares in a
    row, a column or a diagonal win on that dart. Side 1 is crosses, and side 2 noughts.

    Options:

    - `marks`: how many win a square, from 1 to 4.
    - `grid`: nine different targets by rows, with commas between. Each is a number from 1 to 20,
      or `B` for the bull.

    House decisions:

    - Once every line holds a square of both sides, the match is a draw, whoever has more squares.
    - When a side retires, the other wins. Nobody can join.

    Sample:

        game tic-tac-toe
        players Ann, Bob
        T20 IB OB
        D3 MISS MISS
        T3
    """

    NAME = "tic-tac-toe"
    TITLE = "Tic-Tac-Toe"
    HELP = (
        "Be first to enough marks on a square, usually three, to own it. "
        "A double is two marks and a treble three. Three squares in a line win."
    )
    COUNTS = "squares"
    MEASURES = (DARTS, HIT_RATE)
    OPTIONS = (
        Option("marks", 3, span=(1, 4), usual=(1, 2, 3, 4)),
        Option("grid", _USUAL_GRIDS[0], _USUAL_GRIDS, normalize=_normalize_grid),
    )
    SIDES = (2, 2)

    def begin(self, options: Values) -> None:
        self.marks_to_own = options["marks"]
        self.numbers = _read_grid(options["grid"])
        # For each side: its marks on each square, and a bit mask of the squares that it owns.
        self.grid = [bytes(_SQUARES)] * 2
        self.owned = [0, 0]

    def begin_turn(self) -> None:
        self.turn_marks = 0

    def on_dart(self, dart: int) -> None:
        seat, number = self.seat, number_of(dart)
        self.thrown.append(dart)
        winners = None
        if number in self.numbers and self._owner(self.numbers.index(number)) is None:
            winners = self._mark(self.numbers.index(number), marks_of(dart))
        else:
            self.mark_dead()
        if winners or len(self.thrown) == 3:
            self.report(facts.TURN, seat, self.turn_marks, len(self.thrown))
            self.end_turn(self.turn_marks)
        if winners == [seat]:
            self.report(facts.FINISH, seat)
        if winners:
            self.finish(winners)

    def shown_turn(self, seat: int) -> str:
        return _SIGNS[seat]

    def targets(self) -> list[Target]:
        """The free squares: those that complete a line, those that block one, and the rest."""
        groups: list[list[int]] = [[], [], []]
        own, other = self.owned[self.seat], self.owned[1 - self.seat]
        for index in self._free():
            rank = 0 if _has_line(own | 1 << index) else 1 if _has_line(other | 1 << index) else 2
            groups[rank].append(self.numbers[index])
        worths = ("marks to win", "marks to block", "marks to own")
        return [
            Target(mask_of(each), ANY_RING, worth) for each, worth in zip(groups, worths) if each
        ]

    def hint(self) -> tuple[int, ...]:
        """The free square that best builds or blocks lines, for each mark that it still needs."""
        ranked = []
        for index in self._free():
            cost = self._needs(index) * (_BULL_COST if self.numbers[index] == BULL else 1)
            worth = 3 * self._worth(self.seat, index) + 2 * self._worth(1 - self.seat, index)
            ranked.append((100 * worth // (cost + 1), index))
        if not ranked:
            return ()
        index = max(ranked)[1]
        return aim_at(self.numbers[index], self._needs(index) > 1)

    def notes(self) -> tuple[str, ...]:
        return (count_of(self.marks_to_own, "mark") + " a square",)

    def squares(self) -> list[list[Square]]:
        rows: list[list[Square]] = [[], [], []]
        for index, number in enumerate(self.numbers):
            owner, marks = self._owner(index), (self.grid[0][index], self.grid[1][index])
            rows[index // 3].append((label_of(number), owner is None, owner, marks))
        return rows

    def sheet(self) -> list[SheetRow]:
        """Each side's marks on a free square, or who won it."""
        rows: list[SheetRow] = []
        for index, number in enumerate(self.numbers):
            owner = self._owner(index)
            cells = [
                str(marks[index]) if marks[index] and owner is None else "" for marks in self.grid
            ]
            if owner is not None:
                cells[owner] = "won"
            rows.append((name_beds(0, number),) + tuple(cells))
        return rows

    def _owner(self, index: int) -> int | None:
        return 0 if self.owned[0] >> index & 1 else 1 if self.owned[1] >> index & 1 else None

    def _free(self) -> list[int]:
        return [index for index in range(_SQUARES) if self._owner(index) is None]

    def _needs(self, index: int) -> int:
        needs: int = self.marks_to_own - self.grid[self.seat][index]
        return needs

    def _worth(self, seat: int, index: int) -> int:
        """What a free square is worth to a side, over the lines that it could still complete."""
        worth = 0
        for line in _LINES:
            if line >> index & 1 and not line & self.owned[1 - seat]:
                held = line & self.owned[seat]
                # Clearing the lowest bit leaves something only if two are set.
                worth += _LINE_WORTHS[2 if held & (held - 1) else 1 if held else 0]
        return worth

    def _mark(self, index: int, hits: int) -> list[int] | None:
        """Mark a free square, and return the winners if that ends the match."""
        seat, count = self.seat, min(hits, self._needs(index))
        self.grid[seat] = with_marks(self.grid[seat], index, count)
        self.turn_marks += count
        self.report(facts.MARKS, seat, count)
        if self._needs(index):
            return None
        self.owned[seat] |= 1 << index
        self.scores[seat] += 1
        number = self.numbers[index]
        self.report(facts.CLOSED, seat, number)
        what = "owns the bull" if number == BULL else "owns square %d" % number
        if _has_line(self.owned[seat]):
            self.report_outcome(seat, what, "three in a line", True)
            return [seat]
        if all(line & self.owned[0] and line & self.owned[1] for line in _LINES):
            self.report_outcome(seat, what, "every line is blocked: a draw", True)
            return [0, 1]
        why = (
            "first to %d marks" % self.marks_to_own if self.marks_to_own > 1 else "first to hit it"
        )
        self.report_outcome(seat, what, why, True)
        return None


GAME = TicTacToe
