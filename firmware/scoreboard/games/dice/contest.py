"""So many rounds of dice, each won by the highest turn."""

from scoreboard.games.common.rounds import ContestGame
from scoreboard.games.dice.common import tell_round_winner
from scoreboard.rules.refusal import RefusalError


class DiceContest(ContestGame):
    COUNTS = "rounds"

    rounds: int

    def open_next(self) -> None:
        self.open_round(self.next_opener())

    def is_over(self) -> bool:
        return self.round == self.rounds

    def reward(self, seat: int) -> None:
        self.scores[seat] += 1

    def round_won(self, seat: int | None) -> None:
        if seat is not None:
            self.reward(seat)
        self.keep_round("round %d" % self.round)
        if self.is_over():
            self.finish(self.leaders(self.scores))
            return
        if seat is not None:
            tell_round_winner(self, seat)
        self.open_next()

    def has_room(self) -> bool:
        """Whether a newcomer would play in this round, and not wait for the next."""
        return not self.playing_off

    def check_join(self) -> None:
        if self.round == self.rounds and not self.has_room():
            raise RefusalError("too late to join the last round")

    def side_joined(self, seat: int) -> None:
        if self.has_room():
            self.queue.append(seat)

    def goal(self) -> str:
        """What the side that is due is up against, in a few letters."""
        best = self.standing()
        if best:
            return "beat %d" % best[0][1]
        return "play-off" if self.playing_off else "round %d" % self.round
