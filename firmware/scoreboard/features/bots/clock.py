"""Around the Clock: the widest bed that counts, or the treble where it skips."""

from scoreboard.features.bots.darts import throw
from scoreboard.rules.darts import BULL, INNER_BULL, TREBLE, number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.bots.moves import Below
    from scoreboard.games.pub.clock import Clock


def next_move(game: "Clock", level: int, below: "Below") -> int:
    aim = game.hint()[0]
    if number_of(aim) == BULL:
        aim = INNER_BULL
    elif game.skips and number_of(aim) < game.target_count - 1:
        aim = TREBLE << 5 | number_of(aim)
    return throw(aim, level, below)
