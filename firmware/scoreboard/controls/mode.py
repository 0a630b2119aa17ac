"""A mode takes the keys and fills the screen. Modes stack, with play at the bottom."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screens.scenes import Scene
    from .console import Console


class Mode:
    # Most modes are about the match as it stood when they opened, and close when it changes.
    OUTLIVES_MOVES = False

    def __init__(self, console: "Console") -> None:
        self.console = console

    def press(self, key: str) -> None:
        """May raise RefusalError, which the console shows."""
        raise NotImplementedError

    def scene(self) -> "Scene":
        raise NotImplementedError
