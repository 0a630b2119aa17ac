"""Games played in rounds, in which each side has one turn."""

from scoreboard.rules import facts
from scoreboard.rules.game import Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class RoundGame(Game):
    """`queue` holds the seats still to play in this round, the one that is due first."""

    # From 1, once `open_round` has been called.
    round = 0
    queue: list[int]

    def seats_from(self, opener: int) -> list[int]:
        """The seats that are in, in throwing order from that one."""
        count = len(self.sides)
        # Not a comprehension, which would add a call where the stack is deepest.
        seats = []
        for seat in range(opener, opener + count):
            if self.is_in(seat % count):
                seats.append(seat % count)
        return seats

    def open_round(self, seats: list[int]) -> None:
        self.round += 1
        self.line_up(seats)

    def line_up(self, seats: list[int]) -> None:
        self.queue = list(seats)
        self.go_on()

    def go_on(self) -> None:
        if self.queue:
            self.seat = self.queue[0]
        else:
            self.close_round()

    def pass_turn(self, shown: int | str) -> None:
        self.end_turn(shown)
        self.queue.pop(0)
        self.go_on()

    def close_round(self) -> None:
        """Everyone in the queue has played: open another round, or finish."""
        raise NotImplementedError

    def side_retired(self, seat: int) -> None:
        if seat == self.seat:
            self.pass_turn("left")
        elif seat in self.queue:
            self.queue.remove(seat)


class PointsGame(RoundGame):
    """So many rounds in seat order, and then the highest score wins."""

    rounds: int

    def close_round(self) -> None:
        self.keep_round("round %d" % self.round)
        if self.round == self.rounds:
            self.finish(self.leaders(self.scores))
        else:
            self.open_round(self.playing())


class ContestGame(RoundGame):
    """The best result wins each round. Sides level for best play off, in the round's order."""

    # The first `next_opener` is the first seat.
    opener = -1

    def next_opener(self) -> list[int]:
        """Move the opener on, and give the seats that are in from there. There must be one."""
        seats = self.seats_from((self.opener + 1) % len(self.sides))
        self.opener = seats[0]
        return seats

    def open_round(self, seats: list[int]) -> None:
        self.entrants = list(seats)
        self.playing_off = False
        # (seat, result), in the order played.
        self.results: list[tuple[int, Any]] = []
        super().open_round(seats)

    def post(self, result: "Any", shown: int | str) -> None:
        """End the turn with a result, which may be anything that compares."""
        self.results.append((self.seat, result))
        self.pass_turn(shown)

    def standing(self) -> "list[tuple[int, Any]]":
        """The results so far that are best, leaving out sides that have retired."""
        results = [pair for pair in self.results if pair[0] not in self.retired]
        best = max([result for _, result in results]) if results else None
        return [pair for pair in results if pair[1] == best]

    def close_round(self) -> None:
        best = [seat for seat, _ in self.standing()]
        if len(best) > 1:
            self.tell(facts.NEWS, "tie: play off", True)
            self.playing_off = True
            self.results = []
            self.line_up(best)
        else:
            self.round_won(best[0] if best else None)

    def side_retired(self, seat: int) -> None:
        level = [other for other, _ in self.results] + self.queue
        level = [other for other in level if other not in self.retired]
        if self.playing_off and len(level) == 1:
            self.thrown = []
            self.begin_turn()
            self.round_won(level[0])
            return
        if seat == self.opener == self.seat and not self.playing_off:
            self.opener = self.after(seat)  # Or the next side would open two rounds running.
        super().side_retired(seat)

    def round_won(self, seat: int | None) -> None:
        """Settle the round and go on. Nobody has won if all who could have won retired."""
        raise NotImplementedError
