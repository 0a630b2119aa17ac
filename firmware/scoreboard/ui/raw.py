"""Raw mode: other software runs the game, and darts and buttons are only written down for it."""

from scoreboard.rules.darts import MISS, format_dart
from scoreboard.screens.scenes import Listing
from scoreboard.storage.raw import RawJournal
from scoreboard.ui import legend
from scoreboard.ui.modes import Mode
from scoreboard.ui.sounds import HIT, NO_SCORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.ui.console import Console


class Raw(Mode):
    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.journal = RawJournal(console.peripherals.board.files)
        self._latest: list[str] = []

    def note(self, what: int | str, from_host: bool = False) -> None:
        self.journal.note(what, self.console.now, from_host)
        self._latest = self._latest[-2:] + [format_dart(what) if isinstance(what, int) else what]
        self.console.say("")
        self.console.buzzer.play(HIT if isinstance(what, int) and what != MISS else NO_SCORE)

    def press(self, key: str) -> None:
        if key in legend.BUTTONS:
            self.note(MISS if key == legend.MISS_BUTTON else key)
        elif key == legend.MENU:
            from scoreboard.features.menus.keys import open_settings

            open_settings(self.console)

    def scene(self) -> Listing:
        rows: list[tuple[str, ...]] = [(words,) for words in self._latest or ["no game here"]]
        return Listing("raw mode", rows, None, "D settings")
