"""Count-Up: go for the most."""

from scoreboard.features.bots.darts import for_points, throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.bots.moves import Below
    from scoreboard.games.pub.count_up import CountUp


def next_move(game: "CountUp", level: int, below: "Below") -> int:
    return throw(for_points(game, level, below), level, below)
