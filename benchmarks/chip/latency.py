"""Contact to LEDs."""

from collections.abc import Iterator
from random import Random
from statistics import median

from benchmarks.chip.figures import Figure, Plan, percentile
from benchmarks.chip.setup import MATCHES, WallChip, next_move, twin_of

# From one dart's LEDs to the next dart. Nobody throws so fast, so writes get less time than usual.
GAP_MS = (250, 450)
MEDIAN_LIMITS_MS = {"x01": 25, "cricket": 35, "pokerdarts": 35}


def times(wall: WallChip, darts: int) -> Iterator[float]:
    chance = Random(2)
    while darts:
        move = next_move(wall.twin, chance)
        if isinstance(move, int):
            wall.open_gate()
            wall.chip.run(chance.uniform(0, 5))
            yield wall.throw(move)
            darts -= 1
        else:
            wall.send(move)
        wall.chip.run(chance.uniform(*GAP_MS))


def measure(plan: Plan) -> Iterator[Figure]:
    for name, limit in MEDIAN_LIMITS_MS.items():
        wall = WallChip(plan, twin_of(*MATCHES[name]))
        with wall.chip:
            taken = list(times(wall, plan.darts))
        yield Figure(f"Contact to LEDs, {name}: median", median(taken), "ms", most=limit)
        yield Figure(f"Contact to LEDs, {name}: p99", percentile(taken, 99), "ms", most=100)
        yield Figure(f"Contact to LEDs, {name}: longest", max(taken), "ms")
