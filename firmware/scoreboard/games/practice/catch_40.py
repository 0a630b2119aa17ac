"""Catch 40: two turns at each checkout from 61 to 100."""

from scoreboard.games.common.plurals import count_of
from scoreboard.games.practice.checkouts import CheckoutGame
from scoreboard.rules.options import Option, Values
from scoreboard.rules.refusal import RefusalError

_SPAN = (61, 100)
_TURNS = 2
# The one number in that span that two darts cannot finish.
_NEEDS_THREE_DARTS = 99


class Catch40(CheckoutGame):
    """Each side has two turns to take out each number in rising order, as in X01: straight in and
    double out. A bust spends only that turn.

    A finish in the first turn scores 3 with two darts and 2 with three, but 3 on 99, which two
    darts cannot finish. A finish in the second turn scores 1. A side that has finished waits for
    the next number, which side 1 opens. Most points wins; the most possible is 120.

    As in X01, a whole turn can be given as its total, and `bust` declares a bust. A keyed finish
    took the darts that it states, or else three.

    Options:

    - `from`: the first number.
    - `to`: the last number.

    House decisions:

    - Sides level at the end share the win.
    - When a side retires, the others play on. A newcomer can join during the first number, and
      throws last.

    Sample:

        game catch-40 to=62
        players Ann, Bob
        T15 D8
        visit 41
        S10 D5
        S10 S12 S20
        visit 62 3
        D10
    """

    NAME = "catch-40"
    TITLE = "Catch 40"
    HELP = (
        "Take each number to exactly 0, on a double, in 2 turns. "
        "2 darts score 3, 3 darts score 2, and the second turn 1. Most points wins."
    )
    SHOWN_TURN = "points"
    OPTIONS = (
        Option("from", 61, span=_SPAN, usual=(61, 71, 81, 91)),
        Option("to", 100, span=_SPAN, usual=(70, 80, 90, 100)),
    )

    @classmethod
    def check(cls, options: Values) -> None:
        if options["from"] > options["to"]:
            raise RefusalError("from must not be above to")

    def begin(self, options: Values) -> None:
        self.last_number: int = options["to"]
        self.begin_checkouts(options["from"], _TURNS)

    def checked_out(self, seat: int, darts: int) -> None:
        number = self.starts[seat]
        if self.turns_spent[seat]:
            points, why = 1, "%d in the second turn" % number
        else:
            points = 3 if darts == 2 or number == _NEEDS_THREE_DARTS else 2
            why = "%d in %d darts" % (number, darts)
        self.scores[seat] += points
        self.report_outcome(seat, "gets " + count_of(points, "point"), why, True)
        self.check_all_done()

    def out_of_turns(self, seat: int) -> None:
        self.report_outcome(seat, "misses %d" % self.starts[seat], "not out in two turns", False)

    def all_done(self) -> None:
        number = self.starts[0]
        self.add_sheet_row(str(number))
        if number == self.last_number:
            self.finish(self.leaders(self.scores))
            return
        for seat in range(len(self.sides)):
            self.set_number(seat, number + 1)
        self.seat = self.playing()[0]

    def is_in(self, seat: int) -> bool:
        is_trying = self.remaining[seat] > 0 and self.turns_spent[seat] < _TURNS
        return is_trying and seat not in self.retired

    def check_join(self) -> None:
        if self.sheet_rows:
            raise RefusalError("join during the first number")

    def side_joined(self, seat: int) -> None:
        self.add_side(self.starts[0])

    def notes(self) -> tuple[str, ...]:
        return self.turn_note(), count_of(self.scores[self.seat], "point")


GAME = Catch40
