"""The board's random bytes as whole numbers."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.hal import Board


def chance_from(board: "Board") -> "Callable[[int], int]":
    """Gives `below(count)`: one of 0 to count - 1, for counts well under 2 ** 24."""
    return lambda count: int.from_bytes(board.random_bytes(3), "big") % count
