"""X01: count down to exactly nothing."""

from .. import facts
from ..darts import INNER_BULL, OUTER_BULL, VALUES
from ..game import BUST, DARTS, LEFT, TOTAL
from ..legs import LEG_OPTIONS, SETS_OPTION, LegGame
from ..options import Option, for_each_side
from ..refusal import RefusalError
from ..totals import STRAIGHT, can_make, suits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..notation import Move
    from ..options import Values

_MAXIMUM = 180


class X01(LegGame):
    NAME = "x01"
    TITLE = "X01"
    OPTIONS = (
        (
            Option("start", 501, span=(2, 9999), usual=(101, 301, 501, 701, 1001), by_side=True),
            Option("in", STRAIGHT, (STRAIGHT, "double", "master"), by_side=True),
            Option("out", "double", ("double", STRAIGHT, "master"), by_side=True),
        )
        + LEG_OPTIONS
        + (
            SETS_OPTION,
            Option("bull", "split", ("split", "fat")),
            Option("rounds", 0, span=(0, 99), usual=(0, 10, 15, 20)),
        )
    )

    def begin(self, options: "Values") -> None:
        self.starts: tuple[int, ...] = for_each_side(options, "start", len(self.sides))
        self.ins: tuple[str, ...] = for_each_side(options, "in", len(self.sides))
        self.outs: tuple[str, ...] = for_each_side(options, "out", len(self.sides))
        self.fat_bull = options["bull"] == "fat"
        self.round_limit = options["rounds"]
        super().begin(options)

    def begin_leg(self) -> None:
        self.scores = list(self.starts)
        self.turn_points = 0

    def on_dart(self, dart: int) -> None:
        seat = self.seat
        left = self.scores[seat]
        if dart == OUTER_BULL and self.fat_bull:
            dart = INNER_BULL
        if left <= 60 and self._can_finish(1):
            self.tell(facts.ATTEMPT, seat)
        self.thrown.append(dart)
        if left < self.starts[seat] or suits(dart, self.ins[seat]):
            value = VALUES[dart]
            left -= value
            self.scores[seat] = left
            self.turn_points += value
        if left == 0 and suits(dart, self.outs[seat]):
            self._check_out(len(self.thrown))
        elif left < 2 and self._is_bust(left):
            self.on_bust()
        elif len(self.thrown) == 3:
            self._pass_on(self.turn_points)

    def on_visit(self, points: int, darts: int | None = None) -> None:
        if self.thrown:
            raise RefusalError("a dart is in: finish this turn dart by dart")
        left = self.scores[self.seat]
        if points and not can_make(points, 3, self._opening(), STRAIGHT, self.fat_bull):
            when = "" if self._opening() == STRAIGHT else " with %s in" % self._opening()
            raise RefusalError("three darts cannot score %d%s" % (points, when))
        if darts not in (None, 1, 2, 3):
            raise RefusalError("a visit is 1, 2 or 3 darts")
        if points == left and not self._can_finish(darts or 3):
            count = ("one dart", "two darts", "three darts")[(darts or 3) - 1]
            raise RefusalError("%s cannot finish %d" % (count, left))
        if points != left and darts:
            raise RefusalError("only a finish states its darts: %d is left" % left)
        self.scores[self.seat] -= points
        self.turn_points = points
        if points == left:
            self._check_out(darts or 3)
        elif self._is_bust(left - points):
            self.on_bust()
        else:
            self._pass_on(points)

    def on_bust(self) -> None:
        self.scores[self.seat] += self.turn_points
        self.turn_points = 0
        self.tell(facts.BUST, self.seat)
        self._pass_on("bust")

    def wants(self) -> tuple[str, ...]:
        return (DARTS, BUST) if self.thrown else (DARTS, TOTAL, LEFT, BUST)

    def total_moves(self, points: int) -> "list[tuple[str, str, Move]]":
        if points != self.scores[self.seat] or not self._can_finish(3):
            return super().total_moves(points)
        return [
            (str(darts), "darts" if darts > 1 else "dart", ("visit", points, darts))
            for darts in (1, 2, 3)
            if self._can_finish(darts)
        ]

    def total_leaving(self, score: int) -> int:
        left = self.scores[self.seat]
        if score > left:
            raise RefusalError("only %d is left" % left)
        return left - score

    def hint(self) -> tuple[int, ...]:
        if not self._can_finish(self.darts_in_hand()):
            return ()
        from .x01_hints import checkout

        left, closing = self.scores[self.seat], self.outs[self.seat]
        return checkout(left, self.darts_in_hand(), self._opening(), closing, self.fat_bull)

    def _opening(self) -> str:
        """The rule for the next dart to count. A side that has scored is in."""
        seat = self.seat
        return self.ins[seat] if self.scores[seat] == self.starts[seat] else STRAIGHT

    def _can_finish(self, darts: int) -> bool:
        seat = self.seat
        return can_make(self.scores[seat], darts, self._opening(), self.outs[seat], self.fat_bull)

    def _is_bust(self, left: int) -> bool:
        return left <= 0 or (left == 1 and self.outs[self.seat] != STRAIGHT)

    def _close_turn(self, shown: int | str, darts: int) -> None:
        self.tell(facts.TURN, self.seat, self.turn_points, darts)
        if self.turn_points == _MAXIMUM:
            self.tell(facts.MAXIMUM, self.seat, _MAXIMUM)
        self.turn_points = 0
        self.end_turn(shown)

    def _check_out(self, darts: int) -> None:
        seat = self.seat
        self._close_turn(self.turn_points, darts)
        self.tell(facts.FINISH, seat)
        self.win_leg(seat)

    def _pass_on(self, shown: int | str) -> None:
        self._close_turn(shown, 3)
        if self.round_limit and self.seat == self.opener:
            rounds = (self.turns - self.turns_before_leg) // len(self.sides)
            least = min(self.scores)
            if rounds >= self.round_limit and self.scores.count(least) == 1:
                self.win_leg(self.scores.index(least))


GAME = X01
