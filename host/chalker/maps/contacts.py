"""Poll a board for changes to its contacts."""

import time
from typing import NamedTuple

from chalker.device.connection import Connection
from chalker.maps import Contact

_POLL_SECONDS = 0.03


class ContactEvent(NamedTuple):
    """One change of a contact: "closed", "opened", "pressed" (the board counted it) or "knock"."""

    kind: str
    contact: Contact
    microseconds: int


class ContactPoller:
    """Polls a board's contacts. `closed` has those now closed, and `missed` counts lost events."""

    def __init__(self, connection: Connection) -> None:
        self.closed: set[Contact] = set()
        self.missed = 0
        self._connection = connection
        # Skip any events that the board kept for an earlier command.
        self._last: int = connection.ask("contacts", after=1 << 29)["last"]

    def poll(self, prompt: str = "", pattern: bool = False) -> list[ContactEvent]:
        """Return the new events. While there is a prompt, the panel shows it and nothing scores."""
        reply = self._connection.ask("contacts", after=self._last, prompt=prompt, pattern=pattern)
        if reply["last"] < self._last:
            self._last = 0  # The board stopped watching, or restarted.
            return []
        self.missed += reply["last"] - self._last - len(reply["events"])
        self._last = reply["last"]
        self.closed = {(line, sense) for line, sense in reply["closed"]}
        if not reply["events"]:
            time.sleep(_POLL_SECONDS)
        return [
            ContactEvent(kind, (line, sense), us) for _, kind, line, sense, us in reply["events"]
        ]
