"""What a display shows that is in no record: the board's night, and its settings for hints.

The board is asked only when it has been quiet, and seldom while a match is on, since it has to
load code to answer and a dart that lands meanwhile waits.
"""

import time
from collections.abc import Callable
from typing import Any

from chalker.device.connection import Connection, Declined, Unreachable

_SECONDS_BETWEEN_MATCHES = 3
_SECONDS_OF_QUIET_IN_PLAY = 15
_SECONDS_AFTER_NO_REPLY = 60
_SETTINGS = ("hints", "doubles")


class Surroundings:
    def __init__(self, connection: Connection, clock: Callable[[], float] = time.monotonic) -> None:
        self.night: dict[str, Any] | None = None
        self.settings: dict[str, str] = {}
        self._connection = connection
        self._clock = clock
        self._verbs = ["night", "get"]
        self._in_play = ""
        self._check: str | None = None
        self._due_at = self._spared_until = clock()

    def note_records(self, in_play: str) -> None:
        """`in_play` is the id of the match that is on, if one is."""
        has_begun_or_ended, self._in_play = in_play != self._in_play, in_play
        if has_begun_or_ended:
            self._due_at = self._clock()
        elif self._due_at > self._clock():
            self._put_off()

    def look_if_due(self) -> bool:
        """Return whether anything has changed."""
        if self._clock() < max(self._due_at, self._spared_until):
            return False
        before = self.night, self.settings
        if reply := self._ask("night", unless=self._check):
            self.night, self._check = reply.get("night", self.night), reply.get("check")
        if reply := self._ask("get"):
            self.settings = {
                key: text for key, text in reply["settings"].items() if key in _SETTINGS
            }
        self._put_off()
        return (self.night, self.settings) != before

    def _put_off(self) -> None:
        pause = _SECONDS_OF_QUIET_IN_PLAY if self._in_play else _SECONDS_BETWEEN_MATCHES
        self._due_at = self._clock() + pause

    def _ask(self, verb: str, **arguments: object) -> dict[str, Any] | None:
        """No trouble here may stop the records. If the board has gone, their request says so."""
        try:
            if verb in self._verbs and self._clock() >= self._spared_until:
                return self._connection.ask(verb, **arguments)
        except Declined as declined:
            if declined.code == "unknown-verb":
                self._verbs.remove(verb)
        except Unreachable:  # A board drops a reply for which its heap has no space.
            self._spared_until = self._clock() + _SECONDS_AFTER_NO_REPLY
        return None
