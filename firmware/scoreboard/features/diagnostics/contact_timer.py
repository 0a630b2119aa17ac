"""How long each contact stays closed."""

from scoreboard.ticks import between

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.input.segments import Contact


class Lengths:
    def __init__(self) -> None:
        self._closed_at: dict[Contact, int] = {}

    def scans(self, scan: int, contact: "Contact", what: str) -> int:
        """Takes all that the matrix tells its watcher. It is 0 unless a contact has opened."""
        if what == "closed":
            self._closed_at[contact] = scan
        return between(self._closed_at.pop(contact, scan), scan) if what == "opened" else 0
