"""A bot's next move. Each game has a file of its own, which is loaded when it is played."""

from scoreboard import overlays

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.rules.game import Game
    from scoreboard.rules.notation import Move

    # Gives a random whole number under its argument, which is well under 2**24.
    Below = Callable[[int], int]


def next_move(game: "Game", level: int, below: "Below") -> "Move":
    """One that the game accepts, for the side that is due."""
    strategy = overlays.load_feature("bots." + game.NAME.replace("-", "_"))
    move: Move = strategy.next_move(game, level, below)
    return move
