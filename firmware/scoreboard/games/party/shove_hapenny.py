"""Shove Ha'penny: three marks on each of 1 to 9, and any spare ones go to a rival."""

from scoreboard.games.common.beds import marks_of
from scoreboard.games.common.marks import CLOSED, aim_at, label_of, marks_sheet, with_marks
from scoreboard.games.common.plurals import count_of
from scoreboard.rules import facts
from scoreboard.rules.darts import number_of
from scoreboard.rules.game import Game, SheetRow
from scoreboard.rules.measures import DARTS, HIT_RATE
from scoreboard.rules.options import Values
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import MOST_SIDES
from scoreboard.rules.targets import ANY_RING, Target, mask_of

_NUMBERS = range(1, 10)
_ALL_MARKS = 27


class ShoveHapenny(Game):
    """Each side needs three **marks** on each of the numbers 1 to 9, in any order. A single makes
    one mark, a double two and a treble three. The first side with all 27 wins on that dart.

    A dart's marks beyond the thrower's third are given away, one at a time. Each goes to the first
    side after the thrower that needs that number.

    House decisions:

    - Nobody is given their last mark: a side with 26 is passed over.
    - The winning dart gives nothing away, and a mark that nobody can take is lost.
    - When a side retires, the others play on, and it is given no more marks. A newcomer can join
      during the first round, with no marks, and throws last.

    Sample:

        game shove-hapenny
        players Ann, Bob
        T1 T2 T3
        S1 D5 S9
        T4 D5 T5
        T2 MISS S20
        T6 T7 T8
        S3 S3 S4
        T9
    """

    NAME = "shove-hapenny"
    TITLE = "Shove Ha'penny"
    HELP = (
        "Get three marks on each of 1 to 9. A double is two marks and a treble three. "
        "Spare marks go to the next rival who needs them. First to all 27 wins."
    )
    COUNTS = "marks"
    MEASURES = (DARTS, HIT_RATE)
    SIDES = (2, MOST_SIDES)

    def begin(self, options: Values) -> None:
        # For each side, its marks on each of the numbers.
        self.grid = [bytes(len(_NUMBERS))] * len(self.sides)

    def begin_turn(self) -> None:
        self.turn_marks = 0

    def on_dart(self, dart: int) -> None:
        seat, number = self.seat, number_of(dart)
        self.thrown.append(dart)
        kept = given = 0
        if number in _NUMBERS:
            kept = min(marks_of(dart), self._needs(seat, number))
            self._add(seat, number, kept)
            self.turn_marks += kept
            if self.scores[seat] < _ALL_MARKS:
                given = self._give_away(number, marks_of(dart) - kept)
        if not kept and not given:
            self.mark_dead()
        has_won = self.scores[seat] == _ALL_MARKS
        if has_won or len(self.thrown) == 3:
            self.report(facts.TURN, seat, self.turn_marks, len(self.thrown))
            self.end_turn(self.turn_marks)
        if has_won:
            self.report(facts.FINISH, seat)
            self.finish([seat])

    def check_join(self) -> None:
        if self.rotation[self.seat]:
            raise RefusalError("join during the first round")

    def side_joined(self, seat: int) -> None:
        self.grid.append(bytes(len(_NUMBERS)))

    def targets(self) -> list[Target]:
        needed = mask_of([number for number in _NUMBERS if self._needs(self.seat, number)])
        spare = mask_of([number for number in _NUMBERS if self._takers(number)]) & ~needed
        is_last = self.scores[self.seat] == _ALL_MARKS - 1
        targets = [Target(needed, ANY_RING, "wins" if is_last else "marks to close")]
        if spare:
            targets.append(Target(spare, ANY_RING, "marks to rivals", True))
        return targets

    def hint(self) -> tuple[int, ...]:
        """The number with fewest marks: its treble, unless that would give a mark away."""
        own = list(self.grid[self.seat])
        number = own.index(min(own)) + 1
        needs = self._needs(self.seat, number)
        would_win = self.scores[self.seat] + needs == _ALL_MARKS
        is_safe = needs == CLOSED or would_win or not self._takers(number)
        return aim_at(number, needs > 1 and is_safe)

    def marks(self) -> list[tuple[str, list[int], bool]]:
        playing = self.playing()
        rows = []
        for number in _NUMBERS:
            counts = [marks[number - 1] for marks in self.grid]
            is_live = any(counts[seat] < CLOSED for seat in playing)
            rows.append((label_of(number), counts, is_live))
        return rows

    def notes(self) -> tuple[str, ...]:
        left = _ALL_MARKS - self.scores[self.seat]
        return (count_of(left, "mark") + " to go",)

    def sheet(self) -> list[SheetRow]:
        return marks_sheet(self, "marks")

    def _needs(self, seat: int, number: int) -> int:
        return CLOSED - self.grid[seat][number - 1]

    def _room(self, seat: int, number: int) -> int:
        """How many marks on the number that side can be given."""
        return min(self._needs(seat, number), _ALL_MARKS - 1 - self.scores[seat])

    def _takers(self, number: int) -> list[int]:
        """The rivals that can be given a mark on the number, in order from the thrower."""
        seats = self.seats_in(self.seat)
        return [seat for seat in seats if seat != self.seat and self._room(seat, number) > 0]

    def _add(self, seat: int, number: int, count: int) -> None:
        if count:
            self.grid[seat] = with_marks(self.grid[seat], number - 1, count)
            self.scores[seat] += count
            self.report(facts.MARKS, seat, count)
            if not self._needs(seat, number):
                self.report(facts.CLOSED, seat, number)

    def _give_away(self, number: int, spare: int) -> int:
        """Give the spare marks to rivals, and return how many were taken."""
        given = 0
        for seat in self._takers(number) if spare else ():
            count = min(spare - given, self._room(seat, number))
            if count:
                given += count
                self._add(seat, number, count)
                what = "gets " + count_of(count, "mark")
                why = "spare on %d from %s" % (number, self.short_name(self.seat))
                self.report_outcome(seat, what, why, True)
        return given


GAME = ShoveHapenny
