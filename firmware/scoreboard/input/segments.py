"""The dartboard's contacts become darts. All times are counted in scans."""

from scoreboard.ticks import MASK, between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Contact = tuple[int, int]

# A hard throw can close a neighbour too, so the board is watched for this long first.
_SETTLE_MS = 5
# The board rings after a hit.
LOCK_OUT_MS = 200
# A contact that closes again so soon after opening is chattering under a lodged dart. One that
# was busy for longer must rest for as long, up to the time that makes it stuck.
_CHATTER_MS = 100
STUCK_MS = 1000
_FEWEST_SAMPLES = 2
# So many contacts at once may be a shorted line.
_CROWD = 4
# Lines are read in turn, so a ghost can outlast the contact that it mirrors by this many scans.
_SKEW = 2


class Segments:
    """Calls `on_hit(scan, contact)` once for each dart, with the scan of its first touch.

    The contact is None if the dart cannot be told from a ghost.
    """

    def __init__(self, scan_us: int, on_hit: "Callable[[int, Contact | None], None]") -> None:
        self._on_hit = on_hit
        self._settle = 1000 * _SETTLE_MS // scan_us
        self._lock_out = 1000 * LOCK_OUT_MS // scan_us
        self._chatter = 1000 * _CHATTER_MS // scan_us
        self._stuck = 1000 * STUCK_MS // scan_us
        # Since when each contact has been closed or chattering.
        self.busy: dict[Contact, int] = {}
        self._closed_at: dict[Contact, int] = {}
        self._opened_at: dict[Contact, int] = {}
        self._watching_since: int | None = None
        # The contacts being watched, in the order that they first closed, and for how many scans.
        self.watched: list[Contact] = []
        self._samples: dict[Contact, int] = {}
        self._locked_since: int | None = None
        # By how many scans the winner must beat a rival; 0 while no ghost is suspected.
        self._lead = 0

    def closed(self, scan: int, contact: "Contact", counts: bool) -> None:
        self._closed_at[contact] = scan
        self._opened_at.pop(contact, None)
        if contact in self.busy:
            return
        self.busy[contact] = scan
        if counts and self._locked_since is None and contact not in self._samples:
            if self._watching_since is None:
                self._watching_since = scan
            self.watched.append(contact)
            self._samples[contact] = 0

    def opened(self, scan: int, contact: "Contact") -> None:
        if contact not in self._closed_at:
            return
        length = between(self._closed_at.pop(contact), scan)
        if contact in self._samples:
            self._samples[contact] += length
        if self._samples.get(contact, between(self.busy[contact], scan)) >= _FEWEST_SAMPLES:
            self._opened_at[contact] = scan
        else:
            del self.busy[contact]

    def suspect(self, senses: int, has_keys: int) -> None:
        """These sense lines are joined. With keys among them, no dart need have landed at all."""
        for _, sense in self.watched:
            if senses >> sense & 1:
                self._lead = max(self._lead, MASK if has_keys else _SKEW)

    def is_stuck(self, scan: int, contact: "Contact") -> bool:
        return between(self.busy[contact], self._opened_at.get(contact, scan)) >= self._stuck

    def advance(self, scan: int) -> None:
        """Settle whatever was due before `scan`."""
        while self._watching_since is not None:
            if between(self._watching_since, scan) < self._settle:
                break
            self._decide(self._watching_since)
        if self._locked_since is not None and between(self._locked_since, scan) >= self._lock_out:
            self._locked_since = None
        if self._opened_at and not self.watched:  # Nothing may hold a dart up.
            self._rest(scan)

    def _rest(self, scan: int) -> None:
        for contact, since in list(self._opened_at.items()):
            length = min(between(self.busy[contact], since), self._stuck)
            if between(since, scan) >= max(length, self._chatter):
                del self._opened_at[contact], self.busy[contact]

    def _decide(self, began: int) -> None:
        end = (began + self._settle) & MASK
        most, rival, best = 0, 0, None
        for contact in self.watched:
            scans = self._samples[contact]
            if contact in self._closed_at:
                scans += between(self._closed_at[contact], end)
            rival = max(rival, min(scans, most))
            if scans > most:
                most, best = scans, contact
        lead, self._lead = self._lead or _SKEW * (len(self.watched) >= _CROWD), 0
        if most >= _FEWEST_SAMPLES:
            self.watched = []
            self._locked_since = began
            # With no rival, a suspect is the ghost of contacts that were busy already.
            self._on_hit(began, None if lead and not 0 < rival < most - lead else best)
        else:
            # It was only noise, but a dart may have landed in the last scan: watch that further.
            self.watched = [held for held in self.watched if held in self._closed_at]
            self._lead = lead if self.watched else 0
        self._samples = dict.fromkeys(self.watched, 0)
        self._watching_since = end if self.watched else None
