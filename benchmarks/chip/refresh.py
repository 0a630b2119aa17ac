"""The panel's refresh while the flash is written, with every refresh emulated at the pins."""

from collections.abc import Iterator
from itertools import pairwise

from benchmarks.chip.figures import Figure, Plan
from benchmarks.chip.setup import MATCHES, WallChip, provoke_an_erase, twin_of
from scoreboard.rules.darts import MISS


def measure(plan: Plan) -> Iterator[Figure]:
    for brightness in ("50", "100"):
        twin = twin_of(*MATCHES["x01"])
        twin.ask("set", key="brightness", value=brightness)
        wall = WallChip(plan, twin, skip=("scans",))
        with wall.chip:
            refreshes, erases = wall.board.panel.refreshes, len(wall.chip.erases)
            start = len(refreshes)
            wall.send(MISS)
            for _ in range(max(1, plan.darts // 100)):
                provoke_an_erase(wall.board)
            wall.board.ask("status")
            seen, erases = refreshes[start:], len(wall.chip.erases) - erases
            # A panel that had stopped for good would leave no gap between refreshes.
            ends = [refresh.ended for refresh in seen] + [wall.chip.now]
        slowest = 1000 / max(later - earlier for earlier, later in pairwise(ends))
        lit = [refresh.lit_ms for refresh in seen]
        name = f"Refresh at brightness {brightness}, over {erases} erases"
        yield Figure(f"{name}: slowest", slowest, "Hz", least=200)
        yield Figure(f"{name}: dimmest by brightest", min(lit) / max(lit), "", least=0.95)
