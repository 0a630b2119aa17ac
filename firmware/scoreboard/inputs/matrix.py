"""A scanner's changes become darts and key presses, in the order that they happened."""

from .. import builds
from .keys import Keys
from .segments import Segments

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..parts import Scanner
    from .segments import Contact

    # (scan, what): a key's name, a dart, or None for a segment that the map does not have.
    Event = tuple[int, str | int | None]

# What is closed this soon after scanning begins was stuck or held at power-on.
_FIRST_SCANS = 8


class Matrix:
    """`darts` is the dartboard's map, and `scan` the time up to which events have been given."""

    def __init__(self, scanner: "Scanner") -> None:
        self.darts: dict[Contact, int] = {}
        self.scan = 0
        self._scanner = scanner
        self._names = builds.key_contacts()
        self._segments = Segments(scanner.scan_us, self._hit)
        self._keys = Keys(scanner.scan_us, self._pressed)
        self._lines = [0] * builds.DRIVEN_LINES
        self._started = False
        self._events: list[Event] = []
        # Binding a method allocates, and this is wanted at every step.
        self._on_change = self._changed

    def events(self) -> "list[Event]":
        self.scan = self._scanner.drain(self._on_change)
        self._advance(self.scan)
        events = self._events
        if events:
            self._events = []
        return events

    def stuck_dart(self) -> int | None:
        stuck = self._segments.stuck
        return self.darts.get(stuck) if stuck else None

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
                part = self._segments if sense < builds.DARTBOARD_SENSE_LINES else self._keys
                if closed >> sense & 1:
                    part.closed(scan, contact, self._started)
                else:
                    part.opened(scan, contact)
            changes >>= 1
            sense += 1

    def _hit(self, scan: int, contact: "Contact") -> None:
        self._events.append((scan, self.darts.get(contact)))

    def _pressed(self, scan: int, contact: "Contact") -> None:
        if contact in self._names:
            self._events.append((scan, self._names[contact]))
