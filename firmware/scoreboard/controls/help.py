"""The keypad's legend, a page at a time."""

from ..screens.scenes import Listing
from .legend import DOWN, HELP, HELP_ROWS
from .mode import Mode

_ROWS_A_PAGE = 4


class Help(Mode):
    first = 0

    def press(self, key: str) -> None:
        self.first += _ROWS_A_PAGE
        if (key != HELP and key not in DOWN) or self.first >= len(HELP_ROWS):
            self.console.close()

    def scene(self) -> Listing:
        rows: list[tuple[str, ...]] = list(HELP_ROWS[self.first : self.first + _ROWS_A_PAGE])
        return Listing("", rows, None, "C more  * back")
