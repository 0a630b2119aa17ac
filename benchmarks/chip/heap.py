"""The free heap, 400 moves into a match."""

from collections.abc import Iterator

from benchmarks.chip.figures import Figure, Plan
from benchmarks.chip.setup import MATCHES, WallChip, twin_of

MOVES = 400
LEAST_FREE = 40 * 1024
# Long enough for the board to check its firmware, which takes a buffer.
SETTLING_MS = 1500


def measure(plan: Plan) -> Iterator[Figure]:
    for name, (game, sides) in MATCHES.items():
        wall = WallChip(plan, twin_of(game, sides, MOVES))
        with wall.chip:
            wall.chip.run(SETTLING_MS)
            wall.press("undo")
            wall.chip.run(SETTLING_MS)
            free = wall.board.ask("hello")["heap"]
        yield Figure(f"Free heap, {name}", free, "bytes", least=LEAST_FREE)
