"""X01: get in, score, and follow the board's own hints to set up and finish."""

from scoreboard.features.bots.darts import for_points, throw

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.bots.moves import Below
    from scoreboard.games.pub.x01 import X01

_HIGHEST_FINISH = 170


def next_move(game: "X01", level: int, below: "Below") -> int:
    seat = game.seat
    left = game.scores[seat]
    # A fat bull is the best way in and the best score, and a treble the best master in.
    knows_better = game.fat_bull or (left == game.starts[seat] and game.ins[seat] == "master")
    route = () if knows_better and left > _HIGHEST_FINISH else game.hint()
    return throw(route[0] if route else for_points(game, level, below), level, below)
