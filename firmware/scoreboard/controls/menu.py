"""A list to choose from, by number or by moving through it."""

from ..screens.scenes import Listing
from .legend import BACK, CHOOSE, DOWN, MENU, UP
from .mode import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from .console import Console


class Row:
    """Choosing the row, or pressing its `key`, calls `action` with the arguments that follow."""

    def __init__(self, label: str, action: "Callable[..., Any]", *arguments: "Any") -> None:
        self.label = label
        self.action = action
        self.arguments = arguments
        self.value = ""
        self.key = ""


class Menu(Mode):
    def __init__(self, console: "Console", title: str, rows: list[Row]) -> None:
        """Rows that have no key of their own are numbered."""
        super().__init__(console)
        self.title = title
        self.rows = rows
        self.selected = 0
        for number, row in enumerate(rows[:9], 1):
            row.key = row.key or str(number)

    def press(self, key: str) -> None:
        if key in UP or key in DOWN:
            self.selected = (self.selected + (1 if key in DOWN else -1)) % len(self.rows)
        elif key in BACK or key == MENU:
            self.console.close()
        else:
            for place, row in enumerate(self.rows):
                if key == row.key or (key in CHOOSE and place == self.selected):
                    self.selected = place
                    row.action(*row.arguments)
                    return

    def scene(self) -> Listing:
        rows: list[tuple[str, ...]] = [
            ((row.key + " " + row.label).strip(), row.value) for row in self.rows
        ]
        return Listing(self.title, rows, self.selected, self.footer())

    def footer(self) -> str:
        if self.console.beat % 2 and len(self.rows) > 1:
            return "A up  B down"
        return "# choose  * back"
