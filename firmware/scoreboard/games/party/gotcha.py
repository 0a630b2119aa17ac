"""Gotcha: race up to the target, and knock rivals back to 0 by landing on their score."""

from typing import Any

from scoreboard.games.common.totals import STRAIGHT, easiest_dart
from scoreboard.games.pub.x01_countdown import Countdown
from scoreboard.rules.asks import Darts
from scoreboard.rules.darts import TREBLE, VALUES, dart_in
from scoreboard.rules.game import Game, SheetRow
from scoreboard.rules.measures import AVERAGE
from scoreboard.rules.options import Option, Values
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import MOST_SIDES

# Knocking back a lower score than this gains less than an ordinary dart would.
_WORTH_A_DART = 20


class Gotcha(Countdown, Game):
    """Sides start on 0, each dart adds its value, and landing exactly on `target` wins. A dart that
    puts the thrower on another side's score knocks that side **back to 0**.

    Passing `target`, landing on it with a dart that `out` does not allow, or reaching 1 short of it
    when `out` is not straight is a **bust**: the turn ends and the thrower is as before the turn.
    Sides that the turn has already knocked back stay there.

    Options:

    - `target`: the score to reach.
    - `out`: what the last dart must be. The inner bull is a double, and `master` is a double or a
      treble.
    - `rounds`: after so many, the highest score wins. 0 is no limit.

    House decisions:

    - A miss knocks nobody back, and nor does going back on a bust.
    - Sides level at the round limit share the win.
    - When a side retires, the others play on. A newcomer can join at any time, on 0. With a round
      limit, only during the first round.

    Sample:

        game gotcha target=101
        players Ann, Bob
        S20 S20 S5
        S20 OB S20
        T20 S5 S20
        S20 S20 S20
        S16
    """

    NAME = "gotcha"
    TITLE = "Gotcha"
    HELP = (
        "Darts add their value. Reach the target exactly, usually 301: going past is bust. "
        "Land on a rival's score and they go back to 0."
    )
    MEASURES = (AVERAGE,)
    UNMEASURED_OPTIONS = ("rounds",)
    OPTIONS = (
        Option("target", 301, span=(2, 9999), usual=(101, 201, 301, 501)),
        Option("out", STRAIGHT, (STRAIGHT, "double", "master")),
        Option("rounds", 0, span=(0, 99), usual=(0, 10, 15, 20)),
    )
    SIDES = (2, MOST_SIDES)

    ins = (STRAIGHT,) * MOST_SIDES
    fat_bull = False
    turn_limit = 0
    remaining: list[int]

    def begin(self, options: Values) -> None:
        self.target: int = options["target"]
        self.rounds: int = options["rounds"]
        self.starts = (self.target,) * MOST_SIDES
        self.outs = (options["out"],) * MOST_SIDES
        self.remaining = [self.target] * len(self.sides)

    def on_dart(self, dart: int) -> None:
        seat = self.seat
        total = self.scores[seat] + VALUES[dart]
        # A dart that wins or busts knocks nobody back, since no rival can be on such a total.
        for rival in self.playing() if VALUES[dart] else ():
            if self.scores[rival] == total:
                self.scores[rival], self.remaining[rival] = 0, self.target
                why = "%s landed on %d" % (self.short_name(seat), total)
                self.report_outcome(rival, "back to 0", why, False)
        super().on_dart(dart)
        self.scores[seat] = self.target - self.remaining[seat]
        self._check_rounds()

    def on_visit(self, *_: Any) -> None:
        raise RefusalError("key each dart: any one may knock a side back")

    def on_bust(self) -> None:
        self.on_visit()

    def checked_out(self, seat: int, darts: int) -> None:
        self.report_outcome(seat, "wins", "landed on %d" % self.target, True)
        self.finish([seat])

    def side_retired(self, seat: int) -> None:
        super().side_retired(seat)
        self._check_rounds()

    def check_join(self) -> None:
        if self.rounds and self._rounds_played():
            raise RefusalError("with a round limit, join in the first round")

    def side_joined(self, seat: int) -> None:
        self.remaining.append(self.target)

    def ask(self) -> Darts:
        return Darts(self.darts_in_hand())

    def hint(self, doubles: str = "") -> tuple[int, ...]:
        """A finish, or else a dart that knocks a rival back, or else darts that score."""
        route = super().hint(doubles)
        if route and not self.left_after(route):
            return route
        rival, dart = self._rival_in_reach()
        if dart and self.scores[rival] >= _WORTH_A_DART:
            return (dart,)
        return route or (dart_in(TREBLE, 20),)

    hint_for = hint

    def notes(self) -> list[str]:
        notes = ["needs %d" % self.left()]
        rival, dart = self._rival_in_reach()
        if dart:
            notes.append("%d gets %s" % (VALUES[dart], self.short_name(rival)))
        if self.rounds:
            notes.append("round %d of %d" % (self._rounds_played() + 1, self.rounds))
        return notes

    def sheet(self) -> list[SheetRow]:
        """What each side needs, and how far it is ahead of the thrower, who could land on it."""
        rows = [("needs",) + tuple([str(left) for left in self.remaining])]
        if self.winners is None:
            own = self.scores[self.seat]
            leads = [each - own if self.is_in(seat) else 0 for seat, each in enumerate(self.scores)]
            rows.append(("ahead by",) + tuple([str(lead) if lead > 0 else "" for lead in leads]))
        return rows

    def _rival_in_reach(self) -> tuple[int, int]:
        """The highest-scoring side that one dart can knock back, and the dart (0 if none can)."""
        own, best, best_dart = self.scores[self.seat], self.seat, 0
        for rival in self.playing():
            dart = easiest_dart(self.scores[rival] - own, STRAIGHT, False)
            if dart and self.scores[rival] > self.scores[best]:
                best, best_dart = rival, dart
        return best, best_dart

    def _rounds_played(self) -> int:
        return min([self.rotation[seat] for seat in self.playing()])

    def _check_rounds(self) -> None:
        if self.rounds and self.winners is None and self._rounds_played() >= self.rounds:
            leaders = self.leaders(self.scores)
            if len(leaders) == 1:
                self.report_outcome(leaders[0], "wins", "highest at the round limit", True)
            self.finish(leaders)


GAME = Gotcha
