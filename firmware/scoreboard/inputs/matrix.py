"""A scanner's changes become darts and key presses, in the order that they happened."""

from .. import builds
from .keys import Keys
from .segments import Segments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..parts import Scanner
    from .segments import Contact

    # (scan, what): a key's name, a dart, or None for a segment that the map does not have.
    Event = tuple[int, str | int | None]

# What is closed this soon after scanning begins was stuck or held at power-on.
_FIRST_SCANS = 8


class Matrix:
    """`scan` is the time up to which events have been given. A `watcher` hears of every contact."""

    def __init__(self, scanner: "Scanner") -> None:
        self.watcher: Callable[[int, Contact, str], None] | None = None
        self.scan = 0
        self.scan_us = scanner.scan_us
        self._scanner = scanner
        self.use({})
        self._segments = Segments(scanner.scan_us, self._settled)
        self._keys = Keys(scanner.scan_us, self._settled)
        self._lines = [0] * builds.DRIVEN_LINES
        self._started = False
        self._events: list[Event] = []
        # Binding a method allocates, and this is wanted at every step.
        self._on_change = self._changed

    def use(self, cells: "dict[Contact, int | str]") -> None:
        """Take up a dartboard's map."""
        self._cells = cells
        self._cells.update(builds.key_contacts())

    def closed_contacts(self) -> "list[Contact]":
        lines = enumerate(self._lines)
        return [(line, sense) for line, bits in lines for sense in range(16) if bits >> sense & 1]

    def events(self) -> "list[Event]":
        self.scan = self._scanner.drain(self._on_change)
        self._advance(self.scan)
        events = self._events
        if events:
            self._events = []
        return events

    def stuck_dart(self) -> int | None:
        stuck = self._segments.stuck
        dart = self._cells.get(stuck) if stuck else None
        return dart if isinstance(dart, int) else None

    def _advance(self, scan: int) -> None:
        if scan >= _FIRST_SCANS:
            self._started = True
        self._segments.advance(scan)
        self._keys.advance(scan)

    def _changed(self, scan: int, line: int, closed: int) -> None:
        self._advance(scan)
        changes = closed ^ self._lines[line]
        self._lines[line] = closed
        sense = 0
        while changes:
            if changes & 1:
                contact = (line, sense)
                if closed >> sense & 1:
                    self._part_for(contact).closed(scan, contact, self._started)
                else:
                    # The map may have changed since it closed, so both are told.
                    self._segments.opened(scan, contact)
                    self._keys.opened(scan, contact)
                if self.watcher:
                    self.watcher(scan, contact, "closed" if closed >> sense & 1 else "opened")
            changes >>= 1
            sense += 1

    def _part_for(self, contact: "Contact") -> Segments | Keys:
        is_key = contact[1] >= builds.DARTBOARD_SENSE_LINES
        return self._keys if is_key or isinstance(self._cells.get(contact), str) else self._segments

    def _settled(self, scan: int, contact: "Contact") -> None:
        if self.watcher:
            self.watcher(scan, contact, "pressed")
        if contact in self._cells or contact[1] < builds.DARTBOARD_SENSE_LINES:
            self._events.append((scan, self._cells.get(contact)))
