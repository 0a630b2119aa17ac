"""Halve-It: trebles for points, but the widest bed when one more miss would halve the score."""

from scoreboard.features.bots.darts import throw
from scoreboard.rules.darts import BULL, INNER_BULL, SINGLE, TREBLE, number_of, ring_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.bots.moves import Below
    from scoreboard.games.pub.halve_it import HalveIt


def next_move(game: "HalveIt", level: int, below: "Below") -> int:
    aim = game.hint()[0]
    if number_of(aim) == BULL:
        aim = INNER_BULL
    elif ring_of(aim) == SINGLE and (game.turn_points or game.darts_in_hand() > 1):
        aim = TREBLE << 5 | number_of(aim)
    return throw(aim, level, below)
