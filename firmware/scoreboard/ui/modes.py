"""Modes, and the stack that holds them. A mode takes the keys and describes what to show."""

from typing import TYPE_CHECKING

from scoreboard.input.events import Event
from scoreboard.input.segments import Contact
from scoreboard.rules.refusal import RefusalError
from scoreboard.screens.scenes import Scene
from scoreboard.ui.screen import Screen

if TYPE_CHECKING:
    from scoreboard.ui.console import Console


class Mode:
    """The base class of play and of every menu."""

    # Whether darts count for nothing while it is open, as in a warm-up.
    IGNORES_DARTS = False
    # Whether it is learning a map, so that every bed comes to `touch`.
    LEARNS = False
    # Whether every opening and closing of a contact comes to `trace`.
    TRACES = False
    # Whether it was opened with the PIN, and so must close when left unattended.
    LOCKS = False

    def __init__(self, console: "Console") -> None:
        self.console = console

    def press(self, key: str) -> None:
        """Act on a key. A RefusalError that this raises is shown as a notice."""
        raise NotImplementedError

    def scene(self) -> Scene:
        raise NotImplementedError

    def touch(self, contact: Contact) -> None:
        """Act on a bed that is not in the dartboard's map."""
        raise RefusalError("that segment is not in the dartboard map")

    def trace(self, event: Event) -> None:
        pass

    def idle(self) -> None:
        """Called when nothing else is due after each drawing, and so at least once a beat."""

    def code_in_use(self) -> list[object]:
        """Objects whose code must stay loaded while this mode is open."""
        return [self]


class ModeStack:
    """The open modes. The lowest is usually play, and menus open on top of it."""

    top: Mode

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self.all: list[Mode] = []

    def depth(self) -> int:
        return len(self.all)

    def open(self, mode: Mode) -> None:
        self.all.append(mode)
        self.top = mode
        self._screen.is_stale = True

    def close(self, count: int = 1) -> None:
        """Close the top modes, but never the lowest."""
        del self.all[max(1, len(self.all) - count) :]
        self.top = self.all[-1]

    def replace_top(self, mode: Mode) -> None:
        self.all.pop()
        self.open(mode)

    def replace_all(self, mode: Mode) -> None:
        self.all = []
        self.open(mode)
