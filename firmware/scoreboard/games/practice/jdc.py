"""JDC Challenge: the Junior Darts Corporation's graded routine of Shanghais and doubles."""

from scoreboard.games.common.beds import target_at
from scoreboard.games.common.shanghai_rounds import ShanghaiRounds
from scoreboard.games.common.target_lists import read_targets
from scoreboard.rules.darts import BULL, DOUBLE, INNER_BULL, dart_in, number_of, ring_of
from scoreboard.rules.options import Values
from scoreboard.rules.targets import Target

# A round of doubles is listed by its first: D1 stands for D1, D2 and D3.
_TARGETS = "10,11,12,13,14,15,D1,D4,D7,D10,D13,D16,D19,15,16,17,18,19,20"
_SHANGHAI_BONUS, _DOUBLE_POINTS, _BULL_POINTS = 100, 50, 100


def _third_double(first: int) -> int:
    """The last number of a turn at three doubles. The bull follows double 20."""
    return BULL if first + 2 > 20 else first + 2


class Jdc(ShanghaiRounds):
    """There are 19 rounds of three darts, in three parts. The highest total wins, and the most
    possible is 3,380.

    - Rounds 1 to 6 are played at 10 to 15. Each dart in the round's number adds its value. Its
      single, double and treble in one turn, in any order, are a **Shanghai** and add 100 more.
    - Rounds 7 to 13 are one dart each at double 1 to double 20 and the inner bull, in order, hit
      or miss. A dart in its own double adds 50, and the last dart in the inner bull 100.
    - Rounds 14 to 19 are played at 15 to 20, and score like the first part.

    The total gives a **grade**, which is the colour of a shirt, from white up to black.

    House decisions:

    - Each match is graded by itself, where an academy grades a season's average.
    - Sides level at the end share the win.
    - When a side retires, the others play on. A newcomer can join during the first round, and
      throws last.

    Sample:

        game jdc
        players Ann
        S10 D10 T10
        S11 S14 T11
    """

    NAME = "jdc"
    TITLE = "JDC Challenge"
    HELP = (
        "3 darts each at 10 to 15: single, double and treble add 100 more. "
        "Then 1 dart at each double for 50, and the bull for 100. "
        "Then 15 to 20 like the first part. The total gives your grade."
    )
    # (least score, name) for each grade, rising.
    GRADES = (
        (0, "white"),
        (150, "purple"),
        (300, "yellow"),
        (450, "green"),
        (600, "blue"),
        (700, "red"),
        (850, "black"),
    )
    PRIZE = "+%d" % _SHANGHAI_BONUS

    def begin(self, options: Values) -> None:
        self.begin_targets(read_targets(_TARGETS))

    def target(self) -> tuple[int, int]:
        doubles = self._doubles_left()
        return (DOUBLE, number_of(doubles[0])) if doubles else super().target()

    def points_for(self, dart: int) -> int:
        if self._is_at_doubles():
            return _BULL_POINTS if dart == INNER_BULL else _DOUBLE_POINTS
        return super().points_for(dart)

    def close_scoring_turn(self) -> None:
        if self.is_shanghai():
            self.add_points(_SHANGHAI_BONUS)
            self.report_shanghai("shanghai! " + self.PRIZE)
        self._report_grade()
        self.close_turn(self.turn_points)

    def close_blank_turn(self) -> None:
        self._report_grade()
        self.close_turn(0)

    def targets(self) -> tuple[Target, ...]:
        doubles = self._doubles_left()
        if not doubles:
            return super().targets()
        worth = "%d points" % self.points_for(doubles[0])
        return (target_at(DOUBLE, number_of(doubles[0]), worth),)

    def hint(self) -> tuple[int, ...]:
        return self._doubles_left() or super().hint()

    def target_label(self, code: int) -> str:
        first = number_of(code)
        if not ring_of(code):
            return str(first)
        third = _third_double(first)
        return "D%d-%s" % (first, "bull" if third == BULL else third)

    def _is_at_doubles(self) -> bool:
        return ring_of(self.round_targets[self.round - 1]) == DOUBLE

    def _doubles_left(self) -> tuple[int, ...]:
        """The double for each dart in hand. It is empty in a round at a whole number."""
        if not self._is_at_doubles():
            return ()
        first = number_of(self.round_targets[self.round - 1])
        numbers = (first, first + 1, _third_double(first))
        return tuple([dart_in(DOUBLE, number) for number in numbers[len(self.thrown) :]])

    def _report_grade(self) -> None:
        if self.round == self.rounds:
            score = self.scores[self.seat]
            grade = [name for least, name in self.GRADES if score >= least][-1]
            self.report_outcome(self.seat, grade + " shirt", "the grade for %d" % score, True)


GAME = Jdc
