"""The base class of 121 and Catch 40: a few turns to take out each of a series of numbers."""

from scoreboard.games.common.totals import STRAIGHT
from scoreboard.games.pub.x01_countdown import Countdown
from scoreboard.rules.game import Game
from scoreboard.rules.measures import SCORE
from scoreboard.rules.sides import MOST_SIDES


class CheckoutGame(Countdown, Game):
    """Straight in and double out. The large digits are what is left, with the score under them."""

    MEASURES = (SCORE,)

    ins = (STRAIGHT,) * MOST_SIDES
    outs = ("double",) * MOST_SIDES
    fat_bull = False
    starts: list[int]
    remaining: list[int]

    def begin_checkouts(self, number: int, turns: int) -> None:
        self.turn_limit = turns
        self.starts = [number] * len(self.sides)
        self.remaining = list(self.starts)
        # The turns in which each side has failed to finish its number.
        self.turns_spent = [0] * len(self.sides)

    def set_number(self, seat: int, number: int) -> None:
        self.starts[seat] = self.remaining[seat] = number
        self.turns_spent[seat] = 0

    def add_side(self, number: int) -> None:
        self.starts.append(number)
        self.remaining.append(number)
        self.turns_spent.append(0)

    def out_of_turns(self, seat: int) -> None:
        """Called when the side has had all its turns at its number, and has not finished."""
        raise NotImplementedError

    def all_done(self) -> None:
        """Called when no side has a turn left."""
        raise NotImplementedError

    def check_turn_limit(self, seat: int) -> None:
        self.turns_spent[seat] += 1
        if self.turns_spent[seat] == self.turn_limit:
            self.out_of_turns(seat)
            self.check_all_done()

    def check_all_done(self) -> None:
        # `end_turn` skips sides that are done, so if the current side is done, all are.
        if not self.is_in(self.seat):
            self.all_done()

    def side_retired(self, seat: int) -> None:
        super().side_retired(seat)
        self.check_all_done()

    def shown_score(self, seat: int) -> int:
        return self.remaining[seat]

    def shown_turn(self, seat: int) -> str | None:
        return str(self.scores[seat]) if self.scores[seat] and self.winners is None else None

    def turn_note(self) -> str:
        turn, number = self.turns_spent[self.seat] + 1, self.starts[self.seat]
        if turn == self.turn_limit:
            return "last turn at %d" % number
        return "turn %d at %d" % (turn, number)
