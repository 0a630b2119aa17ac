"""A bot's next move. Each game has a file of its own, and only the one in play is loaded."""

import sys

from scoreboard.overlays import forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.rules.game import Game
    from scoreboard.rules.notation import Move

    # Gives a random whole number under its argument, which is well under 2**24.
    Below = Callable[[int], int]

_PACKAGE = "scoreboard.features.bots."


def next_move(game: "Game", level: int, below: "Below") -> "Move":
    """One that the game accepts, for the side that is due."""
    module = _PACKAGE + game.NAME.replace("-", "_")
    if module not in sys.modules:
        for other in [name for name in sys.modules if name.startswith(_PACKAGE)]:
            if other[len(_PACKAGE) :] not in ("moves", "names"):
                forget(other)
    move: Move = __import__(module, None, None, ["next_move"]).next_move(game, level, below)
    return move
