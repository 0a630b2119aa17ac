"""Whether a dart in the board counts just now. All times are counted in scans."""

from scoreboard.ticks import between

OPEN = "open"
WAITING = "waiting"  # for START, before play
PAUSED = "paused"  # by HOLD, until START
PULLING = "pulling"  # a turn is over, and its darts are being pulled
STATES = (OPEN, WAITING, PAUSED, PULLING)

# So soon after a hold has ended, NEXT means that hold and not three misses for the next player:
# a key pressed twice, or pressed from habit just as the quiet time ran out.
_SECOND_PRESS_MS = 1000
_LATE_PRESS_MS = 4000


class Gate:
    """`quiet_ms` of no contact ends a hold for pulling; with 0 only NEXT does."""

    def __init__(self) -> None:
        self.state = OPEN
        self._scan_us = 1000
        self.quiet_ms = 0
        self._now = self._since = 0
        self._grace_ms = 0

    def restart(self, scan_us: int) -> None:
        """A scanner has started, and counts from 0."""
        self._scan_us = scan_us
        self._now = self._since = 0

    def advance(self, scan: int) -> None:
        self._now = scan
        if self.state == PULLING:
            if self.quiet_ms and self._has_waited(self.quiet_ms):
                self._open(_LATE_PRESS_MS)
        elif self._grace_ms and self._has_waited(self._grace_ms):
            self._grace_ms = 0

    def admits_dart(self) -> bool:
        """Called for every hit. One that does not count starts the quiet time again."""
        self._since = self._now
        self._grace_ms = 0
        return self.state == OPEN

    def enter(self, state: str) -> None:
        self.state = state
        self._since = self._now
        self._grace_ms = 0

    def lately_held(self) -> bool:
        return self.state == PULLING or self._grace_ms > 0

    def disturb(self) -> None:
        """Somebody is busy at the board, so the quiet time starts again."""
        if self.state == PULLING:
            self._since = self._now

    def start(self, between_turns: bool) -> None:
        """The pause may have come in a hold, whose NEXT is still to be pressed."""
        self._open(_LATE_PRESS_MS if between_turns else 0)

    def end_hold(self) -> None:
        self._open(_SECOND_PRESS_MS)

    def _open(self, grace_ms: int) -> None:
        self.enter(OPEN)
        self._grace_ms = grace_ms

    def _has_waited(self, ms: int) -> bool:
        waited = between(self._since, self._now)
        # Events are dated from their first touch, which may be a moment before `_since`.
        return 1000 * ms // self._scan_us <= waited < 1 << 29
