"""The matrix's contacts, for a host that monitors or learns them."""

from .. import ticks
from .requests import DeclinedError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..inputs.matrix import Matrix
    from ..inputs.segments import Contact
    from .requests import Reply, Request

_LAPSE_MS = 3000
_EVENTS_KEPT = 32


class Watch:
    """While there is a `prompt`, the contacts are the host's and count for nothing in the match."""

    def __init__(self, matrix: "Matrix | None", say: "Callable[[str], None]") -> None:
        if not matrix:
            raise DeclinedError("refused", "this build reads no contacts: choose one that does")
        self.prompt = ""
        self._matrix = matrix
        self._say = say
        self._asked_at = self._said_at = 0
        self._last = 0
        self._events: list[tuple[int, str, int, int, int]] = []
        self._closed_at: dict[Contact, int] = {}
        matrix.watcher = self._note

    def answer(self, request: "Request") -> "Reply":
        now = self._asked_at = request.arrived
        after, prompt = request.number("after"), (request.optional_text("prompt") or "")[:80]
        # A notice fades, so it is said again now and then.
        if prompt != self.prompt or (prompt and ticks.between(self._said_at, now) > 1000):
            self.prompt, self._said_at = prompt, now
            self._say(prompt)
        return {
            "last": self._last,
            "closed": self._matrix.closed_contacts(),
            "events": [event for event in self._events if event[0] > after],
        }

    def has_lapsed(self, now: int) -> bool:
        lapsed = ticks.between(self._asked_at, now) > _LAPSE_MS
        if lapsed:
            self._matrix.watcher = None
        return lapsed

    def _note(self, scan: int, contact: "Contact", what: str) -> None:
        scans = 0
        if what == "closed":
            self._closed_at[contact] = scan
        elif what == "opened":
            scans = ticks.between(self._closed_at.pop(contact, scan), scan)
        self._last += 1
        self._events.append(
            (self._last, what, contact[0], contact[1], scans * self._matrix.scan_us)
        )
        del self._events[:-_EVENTS_KEPT]
