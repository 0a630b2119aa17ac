"""A short, separate journal for raw mode's darts and buttons, which belong to no match."""

from scoreboard import ticks
from scoreboard.rules.darts import format_dart
from scoreboard.rules.refusal import RefusalError
from scoreboard.storage.entries import Entry, read_dart
from scoreboard.storage.journal import NOT_SAVED, Journal
from scoreboard.storage.pages import BUTTON, DART, LONGEST_GAP


class RawJournal(Journal):
    HOME, SEGMENTS = "/raw", "/raw/logs"
    IS_RAW = True
    _written_at: int | None = None

    def entry_for(self, what: int | str) -> Entry:
        if isinstance(what, int):
            return Entry(DART, bytes((what,)))
        return Entry(BUTTON, what.encode())

    def record(self, what: int | str, now: int, from_host: bool) -> None:
        """Record a dart or a button's name. It is on flash when this returns."""
        waited = 0 if self._written_at is None else ticks.between(self._written_at, now)
        kind, payload = self.entry_for(what)
        try:
            self.append(kind, payload, min(waited // 100, LONGEST_GAP), from_host)
        except OSError:
            raise RefusalError(NOT_SAVED)
        self._written_at = now

    def do_upkeep(self, now: int) -> None:
        """Do the upkeep that would otherwise delay a dart."""
        if self._written_at is not None:
            self._written_at = ticks.no_older(self._written_at, now, 100 * LONGEST_GAP)
        self.fold_if_full()

    def decode_entry(self, kind: int, payload: bytes) -> list[str]:
        if kind == DART:
            return ["dart", format_dart(read_dart(payload))]
        return ["button", payload.decode()] if kind == BUTTON else ["other"]
