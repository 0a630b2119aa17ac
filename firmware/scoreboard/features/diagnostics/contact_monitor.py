"""The matrix's contacts, for a host that monitors or learns them."""

from scoreboard import ticks
from scoreboard.features.diagnostics.contact_timer import Lengths
from scoreboard.protocol.request import DeclinedError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.input.matrix import Matrix
    from scoreboard.input.segments import Contact
    from scoreboard.peripherals import Peripherals
    from scoreboard.protocol.request import Reply, Request

_LAPSE_MS = 3000
_EVENTS_KEPT = 32


class Watch:
    """While there is a `prompt`, the contacts are the host's and count for nothing in the match."""

    def __init__(
        self,
        peripherals: "Peripherals",
        say: "Callable[[str], None]",
        show_pattern: "Callable[[bool], None]",
    ) -> None:
        self.prompt = ""
        self._peripherals = peripherals
        self._say = say
        self._show_pattern = show_pattern
        self._wants_pattern = False
        self._asked_at = self._said_at = 0
        self._last = 0
        self._events: list[tuple[int, str, int, int, int]] = []
        self._lengths = Lengths()

    def answer(self, request: "Request") -> "Reply":
        closed = self._matrix().closed_contacts()
        now = self._asked_at = request.arrived
        after, prompt = request.number("after"), (request.optional_text("prompt") or "")[:80]
        # A notice fades, so it is said again now and then.
        if prompt != self.prompt or (prompt and ticks.between(self._said_at, now) > 1000):
            self.prompt, self._said_at = prompt, now
            self._say(prompt)
        self._want_pattern(request.arguments.get("pattern") is True)
        return {
            "last": self._last,
            "closed": closed,
            "events": [event for event in self._events if event[0] > after],
        }

    def has_lapsed(self, now: int) -> bool:
        lapsed = ticks.between(self._asked_at, now) > _LAPSE_MS
        if lapsed:
            self._want_pattern(False)
        return lapsed

    def hear(self, scan: int, contact: "Contact", what: str) -> None:
        microseconds = self._lengths.scans(scan, contact, what) * self._matrix().scan_us
        self._last += 1
        self._events.append((self._last, what, contact[0], contact[1], microseconds))
        del self._events[:-_EVENTS_KEPT]

    def _want_pattern(self, is_wanted: bool) -> None:
        if is_wanted or self._wants_pattern:
            self._show_pattern(is_wanted)
        self._wants_pattern = is_wanted

    def _matrix(self) -> "Matrix":
        if not self._peripherals.matrix:
            raise DeclinedError("refused", "this build reads no contacts: choose one that does")
        return self._peripherals.matrix
