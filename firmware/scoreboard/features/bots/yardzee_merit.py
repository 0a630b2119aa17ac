"""What filling a Yardzee box is worth: its points, less what it would have brought later."""

from scoreboard.games.dice import yardzee_boxes as boxes
from scoreboard.games.dice.yardzee_boxes import AMERICAN, PAIR, UPPER_BONUS, UPPER_GOAL, YACHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from scoreboard.games.dice.yardzee import Yardzee

# Merit is counted in these parts of a point.
POINT = 18

# Estimates of the points that each box brings if it is left open: on a blank card, and then if it
# is left until last.
_AMERICAN_PARS = (
    (3, 5, 8, 11, 14, 17, 0, 0, 20, 13, 20, 26, 28, 16, 25),
    (2, 4, 6, 8, 11, 13, 0, 0, 15, 6, 9, 18, 11, 3, 23),
)
_YACHT_PARS = (
    (3, 5, 8, 11, 14, 17, 0, 0, 0, 11, 15, 17, 17, 13, 25),
    (2, 4, 6, 8, 11, 13, 0, 0, 0, 5, 7, 6, 6, 3, 23),
)
_YATZY_PARS = (
    (3, 5, 8, 11, 14, 17, 11, 17, 13, 11, 17, 8, 11, 15, 25),
    (2, 4, 6, 8, 11, 13, 10, 12, 9, 5, 7, 3, 4, 3, 23),
)


class Merit:
    """For the card that is due. `foresight` runs from 0, which sees only points, to 9."""

    def __init__(self, game: "Yardzee", foresight: int) -> None:
        self.variant = variant = game.variant
        card = game.cards[game.seat]
        unfilled = [box for box in game.boxes if card[box] is None]
        early, late = (
            _AMERICAN_PARS
            if variant in AMERICAN
            else _YACHT_PARS
            if variant == YACHT
            else _YATZY_PARS
        )
        turns, most = max(0, len(unfilled) - 2), len(game.boxes) - 2
        self.pars = {
            box: 2 * foresight * (late[box] * (most - turns) + early[box] * turns) // most
            for box in unfilled
        }
        self._upper = sum([points or 0 for points in card[:PAIR]])
        self._faces = sum([box + 1 for box in unfilled if box < PAIR])
        self._bonus = 2 * foresight * UPPER_BONUS[variant]
        self._hope = self._hope_of_bonus(self._upper, self._faces)

    def of(self, box: int, points: int) -> int:
        merit = POINT * points - self.pars[box]
        if box < PAIR:
            merit += self._hope_of_bonus(self._upper + points, self._faces - box - 1) - self._hope
        return merit

    def best(self, dice: tuple[int, ...], aims: "Iterable[int]", least: int) -> int:
        """The merit of the dice in the best of those boxes that is open, or `least` if more."""
        for box in aims:
            if box in self.pars:
                least = max(least, self.of(box, boxes.box_score(self.variant, box, dice)))
        return least

    def _hope_of_bonus(self, upper: int, faces: int) -> int:
        """`faces` adds up those whose boxes are open. Three of each is an even chance."""
        if upper >= UPPER_GOAL:
            return self._bonus
        if upper + 5 * faces < UPPER_GOAL:
            return 0
        ahead = upper + 3 * faces - UPPER_GOAL + 1
        return self._bonus // 2 + self._bonus * ahead // (2 * abs(ahead) + 4 + faces // 2)
