"""Poll a board for what a display needs but no record carries: its night and display settings.

The board has to load code to answer, which delays any dart that lands meanwhile. So it is polled
only when no records are arriving, and rarely during a match.
"""

import time
from collections.abc import Callable
from typing import Any

from chalker.device.connection import Connection, Declined, Unreachable

_SECONDS_BETWEEN_MATCHES = 3
_SECONDS_OF_QUIET_IN_PLAY = 15
_SECONDS_AFTER_NO_REPLY = 60
_SETTINGS = ("hints", "doubles", "average")


class BoardPoller:
    """Keeps the latest `night` and `settings` of one board."""

    def __init__(self, connection: Connection, clock: Callable[[], float] = time.monotonic) -> None:
        self.night: dict[str, Any] | None = None
        self.settings: dict[str, str] = {}
        self._connection = connection
        self._clock = clock
        self._supported_verbs = ["night", "get"]
        self._match_id = ""
        self._night_checksum: str | None = None
        self._settings_checksum = ""
        self._due_at = self._back_off_until = clock()

    def note_records(self, match_id: str) -> None:
        """Reschedule the next poll, because records have arrived.

        `match_id` is the id of the match in play, or "" if there is none. The start or end of a
        match makes a poll due at once. Any other record postpones it.
        """
        has_begun_or_ended, self._match_id = match_id != self._match_id, match_id
        if has_begun_or_ended:
            self._due_at = self._clock()
        elif self._due_at > self._clock():
            self._postpone()

    def poll_if_due(self) -> bool:
        """Poll the board if it is time to. Return whether the night or the settings changed."""
        if self._clock() < max(self._due_at, self._back_off_until):
            return False
        before = self.night, self.settings
        if reply := self._ask("night", unless=self._night_checksum):
            self.night, self._night_checksum = reply.get("night", self.night), reply.get("check")
        reply = self._ask("get", unless=self._settings_checksum)
        if reply and "settings" in reply:
            self._settings_checksum = reply.get("check", "")
            self.settings = {
                key: text for key, text in reply["settings"].items() if key in _SETTINGS
            }
        self._postpone()
        return (self.night, self.settings) != before

    def _postpone(self) -> None:
        pause = _SECONDS_OF_QUIET_IN_PLAY if self._match_id else _SECONDS_BETWEEN_MATCHES
        self._due_at = self._clock() + pause

    def _ask(self, verb: str, **arguments: object) -> dict[str, Any] | None:
        """Return the reply, or None on any failure, since polling must not interrupt the records.

        If the board has gone, the next request for records finds that out.
        """
        try:
            if verb in self._supported_verbs and self._clock() >= self._back_off_until:
                return self._connection.ask(verb, **arguments)
        except Declined as declined:
            if declined.code == "unknown-verb":
                self._supported_verbs.remove(verb)
        except Unreachable:  # A board sends no reply if it is out of memory.
            self._back_off_until = self._clock() + _SECONDS_AFTER_NO_REPLY
        return None
