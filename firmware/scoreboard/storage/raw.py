"""Raw mode's darts and buttons. They have a short journal of their own, apart from any match."""

from scoreboard import ticks
from scoreboard.rules.darts import format_dart
from scoreboard.rules.refusal import RefusalError
from scoreboard.storage.entries import read_dart
from scoreboard.storage.journal import NOT_SAVED, Journal
from scoreboard.storage.pages import BUTTON, DART, LONGEST_GAP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.storage.entries import Entry


class RawJournal(Journal):
    HOME, SEGMENTS = "/raw", "/raw/logs"
    # Each holds about 600 darts.
    MOST_SEGMENTS = 8
    _written_at: int | None = None

    def entry_for(self, what: int | str) -> "Entry":
        return (DART, bytes((what,))) if isinstance(what, int) else (BUTTON, what.encode())

    def note(self, what: int | str, now: int, from_host: bool) -> None:
        """A dart, or a button's name. It is on flash when this returns."""
        waited = 0 if self._written_at is None else ticks.between(self._written_at, now)
        kind, payload = self.entry_for(what)
        try:
            self.append(kind, payload, min(waited // 100, LONGEST_GAP), from_host)
        except OSError:
            raise RefusalError(NOT_SAVED)
        self._written_at = now

    def idle(self, now: int) -> None:
        if self._written_at is not None:
            self._written_at = ticks.no_older(self._written_at, now, 100 * LONGEST_GAP)
        self.fold_if_full()

    def in_words(self, kind: int, payload: bytes) -> list[str]:
        if kind == DART:
            return ["dart", format_dart(read_dart(payload))]
        return ["button", payload.decode()] if kind == BUTTON else ["other"]
