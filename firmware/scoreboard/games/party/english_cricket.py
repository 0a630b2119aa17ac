"""English Cricket: one side bats for runs while the other bowls at the bull."""

from scoreboard.games.common.beds import marks_of, target_at
from scoreboard.games.common.plurals import count_of
from scoreboard.games.common.visits import (
    ask_darts_or_total,
    check_visit,
    report_maximum,
    total_thrown,
)
from scoreboard.rules import facts
from scoreboard.rules.asks import Darts
from scoreboard.rules.darts import BULL, DOUBLE, INNER_BULL, SINGLE, TREBLE, dart_in, number_of
from scoreboard.rules.game import Game, SheetRow
from scoreboard.rules.measures import SCORE
from scoreboard.rules.options import Option, Values
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.targets import Target


class EnglishCricket(Game):
    """The first side bats while the second bowls, in turns of three darts, and the batter throws
    first. A batting turn adds a run for each point that its total has above 40. The bowler takes
    one wicket with an outer bull and two with an inner. When the last wicket falls, the sides
    change over for the second innings. Most runs wins.

    A batting turn can be given as its total. One that three darts cannot score is refused.

    Options:

    - `wickets`: how many end an innings.
    - `over`: the points of a batting turn that make no runs.

    House decisions:

    - The dart that takes the last wicket ends the turn. The bowler then bats, and so throws again.
    - The match ends after a turn that puts the second side ahead. Level sides share the win.
    - When a side retires, the other wins. Nobody can join.

    Sample:

        game english-cricket wickets=3
        players Ann, Bob
        T20 S20 S5
        OB S3 S17
        visit 26
        S20 IB
        visit 60
        OB S2 S19
        visit 81
    """

    NAME = "english-cricket"
    TITLE = "English Cricket"
    HELP = (
        "The batter's points over a limit, usually 40 a turn, are runs. The bowler takes a wicket "
        "with an outer bull and two with an inner. Then you change over. Most runs wins."
    )
    COUNTS = "runs"
    SHOWN_TURN = ""
    MEASURES = (SCORE,)
    SIDES = (2, 2)
    OPTIONS = (
        Option("wickets", 10, span=(1, 99), usual=(3, 5, 10)),
        Option("over", 40, span=(0, 179), usual=(0, 20, 30, 40, 60)),
    )

    def begin(self, options: Values) -> None:
        self.over = options["over"]
        self.batter = 0
        # What each side has left as the batter.
        self.wickets = [options["wickets"]] * 2

    def begin_turn(self) -> None:
        self.turn_wickets = 0

    def on_dart(self, dart: int) -> None:
        self.thrown.append(dart)
        if self.seat != self.batter:
            self._bowl(dart)
        elif len(self.thrown) == 3:
            self._bat(total_thrown(self))

    def on_visit(self, points: int, darts: int | None = None) -> None:
        if self.seat != self.batter:
            raise RefusalError("the bowler's turn goes dart by dart")
        check_visit(self, points, darts)
        self._bat(points)

    def ask(self) -> Darts:
        return ask_darts_or_total(self) if self.seat == self.batter else Darts(self.darts_in_hand())

    def shown_turn(self, seat: int) -> str | None:
        if self.winners is not None:
            return None
        return "bats" if seat == self.batter else "bowl"

    def targets(self) -> list[Target] | None:
        if self.seat == self.batter:
            return None
        if self.wickets[self.batter] == 1:
            return [target_at(0, BULL, "the last wicket")]
        return [target_at(DOUBLE, BULL, "2 wickets"), target_at(SINGLE, BULL, "1 wicket")]

    def hint(self) -> tuple[int, ...]:
        return (dart_in(TREBLE, 20) if self.seat == self.batter else INNER_BULL,)

    def notes(self) -> list[str]:
        notes = [
            "bat: beat %d" % self.over if self.seat == self.batter else "bowl: hit a bull",
            count_of(self.wickets[self.batter], "wicket") + " left",
        ]
        if self.seat == self.batter == 1:
            notes.append("%d to win" % (self.scores[0] + 1 - self.scores[1]))
        return notes

    def sheet(self) -> list[SheetRow]:
        return [
            ("runs",) + tuple([str(runs) for runs in self.scores]),
            ("wkt left",) + tuple([str(wickets) for wickets in self.wickets]),
        ]

    def _bat(self, total: int) -> None:
        seat, runs = self.seat, max(total - self.over, 0)
        self.scores[seat] += runs
        if runs:
            why = "%d is %d over %d" % (total, runs, self.over)
            self.report_outcome(seat, "adds " + count_of(runs, "run"), why, True)
        else:
            self.report_outcome(seat, "no runs", "%d is not over %d" % (total, self.over), False)
        report_maximum(self, total)
        self.report(facts.TURN, seat, runs, 3)
        self.end_turn(runs)
        if self.scores[1] > self.scores[0]:
            self.finish([1])

    def _bowl(self, dart: int) -> None:
        batter = self.batter
        if number_of(dart) == BULL:
            taken = min(marks_of(dart), self.wickets[batter])
            self.wickets[batter] -= taken
            self.turn_wickets += taken
            why = count_of(self.wickets[batter], "wicket") + " left"
            if self.wickets[batter]:
                self.report_outcome(self.seat, "takes " + count_of(taken, "wicket"), why, True)
        else:
            self.mark_dead()
        is_all_out = not self.wickets[batter]
        if is_all_out or len(self.thrown) == 3:
            self.report(facts.TURN, self.seat, self.turn_wickets, len(self.thrown))
            self.end_turn(self.turn_wickets)
        if is_all_out:
            self._end_innings()

    def _end_innings(self) -> None:
        batter = self.batter
        self.report_outcome(
            batter, "is all out", "for " + count_of(self.scores[batter], "run"), False
        )
        if batter == 0:
            self.batter = self.seat = 1
            self.report_outcome(1, "bats now", "needs " + count_of(self.scores[0] + 1, "run"), True)
        else:
            self.finish(self.leaders(self.scores))


GAME = EnglishCricket
