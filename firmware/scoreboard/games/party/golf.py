"""Golf: one number a hole, where only your last dart counts and the fewest strokes win."""

from scoreboard.games.common.plurals import count_of
from scoreboard.games.common.target_rounds import TargetRounds
from scoreboard.rules.asks import Choice, Darts
from scoreboard.rules.darts import DOUBLE, INNER, OUTER, SINGLE, TREBLE, dart_in, number_of, ring_of
from scoreboard.rules.measures import HIT_RATE, LOW_SCORE
from scoreboard.rules.options import Option, Values
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.targets import DOUBLES, SINGLES, TREBLES, Target

_MISSED = 5


class Golf(TargetRounds):
    """Hole 1 is played at the 1, hole 2 at the 2, and so on. A side throws up to three darts, and
    may `stick` after the first or the second. **Only its last dart counts:** the hole's double is
    1 stroke, its treble 2, its inner single 3, its outer single 4, and anything else 5. The fewest
    strokes after the last hole wins.

    Options:

    - `holes`: how many are played, which is also the last number.
    - `singles`: with `same`, the outer single is 3 strokes too.

    House decisions:

    - The hole's double ends the turn, since nothing is better.
    - A single that is not known to be inner or outer counts as inner.
    - A dart that misses the board is a last dart like any other: enter the miss before you stick.
    - Sides level at the end share the win.
    - When a side retires, the others play on. A newcomer can join during the first hole, and
      throws last.

    Sample:

        game golf holes=2
        players Ann, Bob
        I1
        stick
        T1 O1 S20
        MISS D2
        O2 T2
        stick
    """

    NAME = "golf"
    TITLE = "Golf"
    HELP = (
        "Throw up to 3 darts at the hole's number, or stick sooner. Only the last counts: "
        "double=1 stroke, treble=2, inner single=3, outer usually 4, all else 5. Fewest wins."
    )
    COUNTS = "strokes"
    MEASURES = (LOW_SCORE, HIT_RATE)
    OPTIONS = (
        Option("holes", 9, span=(1, 18), usual=(9, 18)),
        Option("singles", "split", ("split", "same")),
    )
    ROUND = "hole"

    def begin(self, options: Values) -> None:
        self.splits_singles = options["singles"] == "split"
        self.begin_rounds(options["holes"])

    def on_dart(self, dart: int) -> None:
        self.thrown.append(dart)
        # The strokes that the side would take by sticking now.
        self.turn_points = self.points_for(dart)
        if self.turn_points == _MISSED:
            self.mark_dead()
        if self.turn_points == 1 or len(self.thrown) == 3:
            self._close_hole()

    def on_stick(self) -> None:
        if not self.thrown:
            raise RefusalError("throw a dart before you stick")
        self._close_hole()

    def points_for(self, dart: int) -> int:
        if number_of(dart) != self.round:
            return _MISSED
        ring = ring_of(dart)
        if ring == OUTER and self.splits_singles:
            return 4
        return 1 if ring == DOUBLE else 2 if ring == TREBLE else 3

    def decide(self) -> None:
        self.finish(self.leaders([-strokes for strokes in self.scores]))

    def ask(self) -> Darts:
        return Darts(self.darts_in_hand(), Choice("stick", ("stick",)) if self.thrown else None)

    def distinguishes_singles(self, number: int) -> bool:
        return self.splits_singles and number == self.round

    def targets(self) -> tuple[Target, ...]:
        singles = [1 << SINGLE | 1 << INNER, 1 << OUTER] if self.splits_singles else [SINGLES]
        targets = []
        for index, rings in enumerate([DOUBLES, TREBLES] + singles):
            targets.append(Target(1 << self.round, rings, count_of(index + 1, "stroke")))
        return tuple(targets)

    def hint(self) -> tuple[int, ...]:
        """The double with darts to spare, or if nothing else is better. The treble is safer."""
        wants_double = self.darts_in_hand() > 1 or self.turn_points == 2
        return (dart_in(DOUBLE if wants_double else TREBLE, self.round),)

    def notes(self) -> tuple[str, ...]:
        if self.thrown:
            return ("stick: " + count_of(self.turn_points, "stroke"), self.round_note())
        return (self.round_note(), "last dart counts")

    def _close_hole(self) -> None:
        strokes = self.turn_points
        self.scores[self.seat] += strokes
        if strokes == _MISSED:
            why = "the last dart missed the %d" % self.round
        else:
            why = "last dart: " + self.dart_name(self.thrown[-1])
        what = "holes in one!" if strokes == 1 else "takes " + count_of(strokes, "stroke")
        self.report_outcome(self.seat, what, why, strokes < _MISSED)
        self.close_turn(strokes)


GAME = Golf
