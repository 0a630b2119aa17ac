"""Models of the builds' inputs, whose contacts close and whose sensor knocks on request."""

import heapq
from collections import Counter
from collections.abc import Callable, Sequence

from scoreboard import builds, ticks

Contact = tuple[int, int]

# A contact with this for one of its lines shorts the other to ground.
GROUND = -1


class ModelScanner:
    """Implements `scoreboard.hal.Scanner` on a clock of microseconds.

    Lines are read one after another. No contact has a diode, so ghosts appear as on a real board.
    """

    scan_us = 240

    def __init__(self, microseconds: Callable[[], int]) -> None:
        self._microseconds = microseconds
        self._began = microseconds()
        self._driven: Sequence[int] = range(builds.DRIVEN_LINES)
        # (microsecond, 1 for opening or -1 for closing, contact)
        self._edges: list[tuple[int, int, Contact]] = []
        self._presses: Counter[Contact] = Counter()
        self._levels: Counter[int] = Counter()
        self._reported: Counter[int] = Counter()
        # What is still to be reported, by (scan, line).
        self._readings: dict[tuple[int, int], int] = {}

    def close(self, contact: Contact, for_ms: float, in_ms: float = 0) -> None:
        start = self._microseconds() - self._began + round(1000 * in_ms)
        heapq.heappush(self._edges, (start, -1, contact))
        heapq.heappush(self._edges, (start + round(1000 * for_ms), 1, contact))

    def open_all(self) -> None:
        now = self._microseconds() - self._began
        self._edges = sorted((min(moment, now), change, at) for moment, change, at in self._edges)

    def drain(self, changed: Callable[[int, int, int], None]) -> int:
        now = (self._microseconds() - self._began) // self.scan_us
        while self._edges and self._edges[0][0] < now * self.scan_us:
            moment, opening, contact = heapq.heappop(self._edges)
            self._presses[contact] -= opening
            if not self._presses[contact]:
                del self._presses[contact]
            self._read_after(moment)
        for scan, line in sorted(self._readings):
            if scan < now and (closed := self._readings.pop((scan, line))) != self._reported[line]:
                self._reported[line] = closed
                changed(scan & ticks.MASK, line, closed)
        return now & ticks.MASK

    def _read_after(self, moment: int) -> None:
        for step, line in enumerate(self._driven):
            closed = sum(1 << sense for sense in self._low_senses(line))
            if closed != self._levels[line]:
                delay = step * self.scan_us // len(self._driven)
                first_scan_to_see_it = -((delay - moment) // self.scan_us)
                self._levels[line] = self._readings[first_scan_to_see_it, line] = closed

    def _low_senses(self, line: int) -> set[int]:
        lines, senses = {line, GROUND}, {GROUND}
        for _ in self._presses:
            joined = [at for at in self._presses if at[0] in lines or at[1] in senses]
            lines.update(at[0] for at in joined)
            senses.update(at[1] for at in joined)
        return senses - {GROUND}


class ModelRibbons(ModelScanner):
    """The bridge build. A contact joins two lines, and shows from whichever of them is driven."""

    def __init__(self, microseconds: Callable[[], int], driven: tuple[int, ...]) -> None:
        super().__init__(microseconds)
        self.scan_us = 240 if driven else 2000
        self.has_diodes = False
        self._driven = [*sorted(driven or range(builds.RIBBON_LINES)), builds.BRIDGE_BUTTON_LINE]
        self._unsensed = {GROUND, *driven}

    def _low_senses(self, line: int) -> set[int]:
        if self.has_diodes or line == builds.BRIDGE_BUTTON_LINE:
            return {sense for driven, sense in self._presses if driven == line}
        bed_contacts = [at for at in self._presses if at[0] != builds.BRIDGE_BUTTON_LINE]
        low = {line, GROUND}
        for _ in bed_contacts:
            low.update(*[at for at in bed_contacts if low.intersection(at)])
        return low - self._unsensed - {line}


class ModelKnocks:
    """Implements `scoreboard.hal.Knocks`."""

    def __init__(self, microseconds: Callable[[], int]) -> None:
        self._microseconds = microseconds
        self._moments: list[int] = []

    def knock(self, in_ms: float = 0) -> None:
        heapq.heappush(self._moments, self._microseconds() + round(1000 * in_ms))

    def take(self) -> int | None:
        now = self._microseconds()
        if self._moments and self._moments[0] <= now:
            return (now - heapq.heappop(self._moments)) // 1000
        return None
