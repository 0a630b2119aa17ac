"""Contact to LEDs."""

from collections.abc import Iterator
from random import Random
from statistics import median

from benchmarks.chip.figures import Figure, Plan, percentile
from benchmarks.chip.rig import MATCHES, Rig, next_move, twin_of

# From one dart's LEDs to the next dart. Nobody throws so fast, so writes get less time than usual.
GAP_MS = (250, 450)
MEDIAN_LIMITS_MS = {"x01": 25, "cricket": 35, "pokerdarts": 35}


def times(rig: Rig, darts: int) -> Iterator[float]:
    chance = Random(2)
    while darts:
        move = next_move(rig.twin, chance)
        if isinstance(move, int):
            rig.open_gate()
            rig.chip.run(chance.uniform(0, 5))
            yield rig.throw(move)
            darts -= 1
        else:
            rig.send(move)
        rig.chip.run(chance.uniform(*GAP_MS))


def measure(plan: Plan) -> Iterator[Figure]:
    for name, limit in MEDIAN_LIMITS_MS.items():
        rig = Rig(plan, twin_of(*MATCHES[name]))
        with rig.chip:
            taken = list(times(rig, plan.darts))
        yield Figure(f"Contact to LEDs, {name}: median", median(taken), "ms", most=limit)
        yield Figure(f"Contact to LEDs, {name}: p99", percentile(taken, 99), "ms", most=100)
        yield Figure(f"Contact to LEDs, {name}: longest", max(taken), "ms")
