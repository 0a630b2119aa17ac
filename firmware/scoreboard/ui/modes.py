"""A mode takes the keys and fills the screen. Modes stack, and a move closes all but play."""

from scoreboard.rules.refusal import RefusalError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.input.segments import Contact
    from scoreboard.screens.scenes import Scene
    from scoreboard.ui.console import Console


class Mode:
    # Darts thrown while the next match is set up are warm-up darts.
    IGNORES_DARTS = False
    # The dartboard's map is left aside, so every bed comes to `touch`.
    LEARNS = False
    # It was opened with the PIN, and closes if it is left alone.
    LOCKS = False

    def __init__(self, console: "Console") -> None:
        self.console = console

    def press(self, key: str) -> None:
        """May raise RefusalError, which the console shows."""
        raise NotImplementedError

    def touch(self, contact: "Contact") -> None:
        """A bed that is not in the map."""
        raise RefusalError("that segment is not in the dartboard map")

    def hear(self, scan: int, contact: "Contact", what: str) -> None:
        """All that the matrix tells its watcher."""

    def idle(self) -> None:
        """Nothing else is due. It is called after each drawing, so at least once a beat."""

    def scene(self) -> "Scene":
        raise NotImplementedError
