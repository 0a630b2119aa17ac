"""Bob's 27: three darts at each double, which adds its value for a hit or takes it off for none."""

from scoreboard.games.common.target_rounds import TargetRounds
from scoreboard.rules.darts import DOUBLE, INNER_BULL, VALUES, dart_in
from scoreboard.rules.options import Option, Values

_START = 27


class Bobs27(TargetRounds):
    """Sides start on 27. The rounds are played at double 1 to double 20, and then the inner bull.
    Each of a turn's three darts in the round's double adds its value. A turn with none takes that
    value off once, and a side left on 0 or less is **out**. The highest score of the sides still
    in after the last round wins. The most possible is 1,437.

    Options:

    - `bull`: with `no`, double 20 is the last round.
    - `negative`: with `yes`, nobody is out, and scores can fall below 0.

    House decisions:

    - The last side in plays on alone, to finish its score.
    - If every side is out, the highest of those that went out in the latest round wins.
    - Level sides share the win.
    - When a side retires, the others play on. If only one side has not retired, it wins at once,
      even if it is out.
    - A newcomer can join during the first round, and throws last.

    Sample:

        game bobs-27
        players Ann
        D1 D1 MISS
        S2 S2 MISS
        MISS D3 S17
    """

    NAME = "bobs-27"
    TITLE = "Bob's 27"
    HELP = (
        "Start on 27. Throw 3 darts at each double from 1 up. Each hit adds its value. "
        "Miss with all three and you lose that value. On 0 or less you are usually out."
    )
    OPTIONS = (Option("bull", "yes", ("yes", "no")), Option("negative", "no", ("no", "yes")))

    def begin(self, options: Values) -> None:
        self.allows_negative = options["negative"] == "yes"
        doubles = [dart_in(DOUBLE, number) for number in range(1, 21)]
        self.begin_targets(bytes(doubles + [INNER_BULL] * (options["bull"] == "yes")), _START)

    def is_in(self, seat: int) -> bool:
        return seat not in self.retired and not self._is_out_on(self.scores[seat])

    def close_blank_turn(self) -> None:
        score = self.scores[self.seat] - self._stake()
        is_out = self._is_out_on(score)
        what = "is out" if is_out else "loses %d" % self._stake()
        self.penalize(score, what, self.dart_name(self._double()))
        self.close_turn("out" if is_out else -self._stake())

    def warning(self) -> str:
        if self._is_out_on(self.scores[self.seat] - self._stake()):
            return "hit or be out"
        return "hit or lose %d" % self._stake()

    def decide(self) -> None:
        # The sides that lasted longest have had the most turns.
        lasted = self.leaders(self.rotation)
        best = max([self.scores[seat] for seat in lasted])
        self.finish([seat for seat in lasted if self.scores[seat] == best])

    def _double(self) -> int:
        return self.round_targets[self.round - 1]

    def _stake(self) -> int:
        return VALUES[self._double()]

    def _is_out_on(self, score: int) -> bool:
        return score <= 0 and not self.allows_negative


GAME = Bobs27
