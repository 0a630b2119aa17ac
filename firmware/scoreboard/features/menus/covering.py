"""Opens one large menu over another, when the heap may not hold the code of both."""

from typing import TYPE_CHECKING, Any

from scoreboard import overlays
from scoreboard.screens.scenes import Notice, Scene
from scoreboard.ui.legend import BACK
from scoreboard.ui.modes import Mode

if TYPE_CHECKING:
    from scoreboard.features.menus.menu import Menu

# The largest menus take 30 KB with those that they open, and loading needs more than that.
_ROOM_FOR_A_MENU = 44 * 1024


def open_over(menu: "Menu", remake: tuple[Any, ...], *call: Any) -> None:
    """Call a hook that opens another menu over this one, which is unloaded first if room is short.

    `remake` is the name of a hook that makes this menu again, and any further arguments.
    """
    console = menu.console
    free = console.scorer.board.collect()
    if free and free < _ROOM_FOR_A_MENU:
        console.modes.replace_top(_Placeholder(menu, remake))
        console.defer(*call)
    else:
        console.call_hook(*call)


class _Placeholder(Mode):
    """Holds an unloaded menu's place, and makes the menu again when it is back on top."""

    def __init__(self, menu: "Menu", remake: tuple[Any, ...]) -> None:
        super().__init__(menu.console)
        self.IGNORES_DARTS, self.LOCKS = menu.IGNORES_DARTS, menu.LOCKS
        self._remake, self._selected = remake, menu.selected

    def press(self, key: str) -> None:
        if key in BACK:
            self.console.modes.close()

    def scene(self) -> Scene:
        return Notice("one moment")

    def idle(self) -> None:
        menu = overlays.find(self._remake[0])(self.console, *self._remake[1:])
        menu.selected = max(0, min(self._selected, len(menu.rows) - 1))
        self.console.modes.replace_top(menu)
