"""Buttons' and keys' contacts become presses. All times are counted in scans."""

from scoreboard.ticks import between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.input.segments import Contact

CLASH = (-1, -1)
_PRESS_MS = 8
_RELEASE_MS = 25
# No finger follows another so soon: it is a palm, a shorted line or a ghost.
_TOGETHER_MS = 40
# Ghosts hide some of a palm's keys, so after one the wait is this many times as long.
_AFTER_A_PALM = 6


class Keys:
    """Calls `on_press(scan, contact)` once for each press, however it bounces or is held.

    A key counts only if it goes down alone, and well after `jostled`. Any other is given as CLASH.
    """

    def __init__(self, scan_us: int, on_press: "Callable[[int, Contact], None]") -> None:
        self._on_press = on_press
        self._press = 1000 * _PRESS_MS // scan_us
        self._release = 1000 * _RELEASE_MS // scan_us
        self._together = 1000 * _TOGETHER_MS // scan_us
        self._waits = 1
        self.jostled = -self._together
        self._down: set[Contact] = set()
        # (scan, contact) for each key whose contact disagrees with `_down`, oldest first.
        self.changing: list[tuple[int, Contact]] = []

    def closed(self, scan: int, contact: "Contact", counts: bool) -> None:
        if counts:
            self._changed(scan, contact, contact not in self._down)
        else:
            self._down.add(contact)
            self._changed(scan, contact, False)

    def opened(self, scan: int, contact: "Contact") -> None:
        self._changed(scan, contact, contact in self._down)

    def advance(self, scan: int) -> None:
        """Settle whatever was due before `scan`."""
        for since, contact in list(self.changing):
            down = contact in self._down
            if between(since, scan) >= (self._release if down else self._press):
                self.changing.remove((since, contact))
                if down:
                    self._down.remove(contact)
                else:
                    self._down.add(contact)
                    calm = between(self.jostled, since + self._press) - self._press
                    is_alone = calm >= self._waits * self._together
                    self.jostled = since
                    for _, other in self.changing:
                        is_alone &= other in self._down
                    self._waits = 1 if is_alone else _AFTER_A_PALM
                    self._on_press(since, contact if is_alone else CLASH)

    def _changed(self, scan: int, contact: "Contact", disagrees: bool) -> None:
        self.changing = [pair for pair in self.changing if pair[1] != contact]
        if disagrees:
            self.changing.append((scan, contact))
