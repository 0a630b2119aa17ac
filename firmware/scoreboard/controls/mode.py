"""A mode takes the keys and fills the screen. Modes stack, and a move closes all but play."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screens.scenes import Scene
    from .console import Console


class Mode:
    # Darts thrown while the next match is set up are warm-up darts.
    IGNORES_DARTS = False

    def __init__(self, console: "Console") -> None:
        self.console = console

    def press(self, key: str) -> None:
        """May raise RefusalError, which the console shows."""
        raise NotImplementedError

    def scene(self) -> "Scene":
        raise NotImplementedError
