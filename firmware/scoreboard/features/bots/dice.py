"""Fair dice, the same at every level."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.rules.notation import Move


def roll(count: int, below: "Callable[[int], int]", held: tuple[int, ...] = ()) -> "Move":
    return ("roll",) + held + tuple([1 + below(6) for _ in range(count)])
