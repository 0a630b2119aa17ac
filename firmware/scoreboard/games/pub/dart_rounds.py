"""The base class of Shanghai, Halve-It and Count-Up: rounds of three darts, for points."""

from scoreboard.games.common.rounds import RoundGame
from scoreboard.rules import facts
from scoreboard.rules.refusal import RefusalError


class DartRounds(RoundGame):
    """A fixed number of rounds in seat order, after which the highest score wins."""

    def begin_rounds(self, rounds: int) -> None:
        self.rounds = rounds
        self.open_round(self.playing())

    def begin_turn(self) -> None:
        self.turn_points = 0

    def add_points(self, points: int) -> None:
        self.scores[self.seat] += points
        self.turn_points += points

    def close_turn(self, shown: int | str) -> None:
        self.report(facts.TURN, self.seat, self.turn_points, 3)
        self.pass_turn(shown)

    def close_round(self) -> None:
        self.add_sheet_row("round %d" % self.round)
        if self.round == self.rounds:
            self.finish(self.leaders(self.scores))
        else:
            self.open_round(self.playing())

    def check_join(self) -> None:
        if self.round > 1:
            raise RefusalError("join in the first round")

    def side_joined(self, seat: int) -> None:
        self.queue.append(seat)

    def round_note(self) -> str:
        return "round %d of %d" % (self.round, self.rounds)
