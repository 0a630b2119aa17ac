"""The base class of games in which each round has a target, and only darts in it score."""

from scoreboard.games.common.beds import (
    ITS_POINTS,
    describe_target,
    marks_of,
    name_beds,
    target_at,
)
from scoreboard.games.common.dart_rounds import DartRounds
from scoreboard.games.common.plurals import count_of
from scoreboard.rules import facts
from scoreboard.rules.darts import (
    BULL,
    DOUBLE,
    INNER_BULL,
    SINGLE,
    TREBLE,
    VALUES,
    dart_in,
    format_dart,
    number_of,
    ring_of,
)
from scoreboard.rules.game import SheetRow
from scoreboard.rules.measures import HIT_RATE, SCORE
from scoreboard.rules.targets import Target

HALVING_WARNING = "hit or be halved"


class TargetRounds(DartRounds):
    """Rounds at a target each. Round n is played at number n, unless `begin_targets` gives a list.

    A target is (ring, number), where 0 means any. A game that costs a side something for a turn
    with no hit overrides `close_blank_turn`, and says so in `warning`.
    """

    MEASURES: tuple[str, ...] = (SCORE, HIT_RATE)

    # The targets, encoded as in `target_lists.py`.
    round_targets = b""
    # How many rounds each target lasts.
    repeat = 1
    # If a hit adds its marks rather than its value: what one of them is called, such as "run".
    mark_name = ""

    def begin_targets(self, targets: bytes, start: int = 0) -> None:
        self.round_targets = targets
        self.begin_rounds(len(targets) * self.repeat, start)

    def target(self) -> tuple[int, int]:
        """The target of the next dart."""
        code = self.round_targets[self._target_index()] if self.round_targets else self.round
        return ring_of(code), number_of(code)

    def on_dart(self, dart: int) -> None:
        ring, number = self.target()
        self.thrown.append(dart)
        if ring in (0, ring_of(dart)) and number in (0, number_of(dart)):
            self.add_points(self.points_for(dart))
            if self.mark_name:
                self.report(facts.MARKS, self.seat, marks_of(dart))
        else:
            self.mark_dead()
        if len(self.thrown) < 3:
            return
        if self.turn_points:
            self.close_scoring_turn()
        else:
            self.close_blank_turn()

    def points_for(self, dart: int) -> int:
        """What a dart in the target adds."""
        return marks_of(dart) if self.mark_name else VALUES[dart]

    def close_scoring_turn(self) -> None:
        self.close_turn(self.turn_points)

    def close_blank_turn(self) -> None:
        self.close_turn(0)

    def penalize(self, score: int, what: str, target_name: str = "") -> None:
        """Lower the side to `score` for a turn with no hit, and report that as `what`."""
        self.scores[self.seat] = score
        why = "no dart in " + (target_name or describe_target(*self.target()))
        self.report_outcome(self.seat, what, why, False)

    def warning(self) -> str:
        """A note of what a turn with no hit would cost now, or "" if it costs nothing."""
        return ""

    def targets(self) -> tuple[Target, ...]:
        ring, number = self.target()
        numbers = (number,) if number or ring == TREBLE else (0, BULL)
        if not self.mark_name:
            return tuple([target_at(ring, each, ITS_POINTS) for each in numbers])
        targets = []
        for marks, each_ring in ((3, TREBLE), (2, DOUBLE), (1, SINGLE)):
            if ring in (0, each_ring) and (each_ring, number) != (TREBLE, BULL):
                worth = count_of(marks, self.mark_name)
                targets += [target_at(each_ring, each, worth) for each in numbers]
        return tuple(targets)

    def hint(self) -> tuple[int, ...]:
        """The target's best bed, or its widest if this dart must hit."""
        ring, number = self.target()
        if number == BULL and not ring:
            return (INNER_BULL,)
        return (dart_in(ring or (SINGLE if self._must_hit() else TREBLE), number or 20),)

    def notes(self) -> tuple[str, ...]:
        target = describe_target(*self.target())
        return ("hit " + target, self.warning() if self._must_hit() else self.round_note())

    def round_label(self) -> str:
        if self.round_targets:
            return self.target_label(self.round_targets[self._target_index()])
        return super().round_label()

    def target_label(self, code: int) -> str:
        """The label on the sheet for one of `round_targets`."""
        ring, number = ring_of(code), number_of(code)
        if ring and number == BULL:
            return "in bull" if ring == DOUBLE else "out bull"
        return format_dart(code) if ring and number else name_beds(ring, number)

    def sheet(self) -> list[SheetRow]:
        """List the unplayed targets too, so that players can see what is to come."""
        rows = super().sheet()
        for code in self.round_targets[self._target_index() :] if self.queue else b"":
            rows.append((self.target_label(code),) + ("",) * len(self.sides))
        return rows

    def _target_index(self) -> int:
        return (self.round - 1) // self.repeat

    def _must_hit(self) -> bool:
        """Whether the next dart is the last chance to avoid a penalty."""
        return len(self.thrown) == 2 and not self.turn_points and bool(self.warning())
