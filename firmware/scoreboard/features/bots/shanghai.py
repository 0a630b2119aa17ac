"""Shanghai: trebles for points, and the beds that are lacking while a Shanghai is on."""

from scoreboard.features.bots.darts import throw
from scoreboard.rules.darts import DOUBLE, ring_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.bots.moves import Below
    from scoreboard.games.pub.shanghai import Shanghai


def next_move(game: "Shanghai", level: int, below: "Below") -> int:
    beds = game.hint()
    # The double is left to the last, since a dart at it often scores nothing.
    return throw(beds[-1] if ring_of(beds[0]) == DOUBLE else beds[0], level, below)
