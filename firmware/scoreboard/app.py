"""Joins the parts and runs them. It is the same on the Pico, the unix port and the host."""

from . import builds
from .controls.console import Console
from .inputs.dartboards import beds_in, read_map
from .inputs.matrix import Matrix
from .journal.journal import Journal
from .journal.settings import Settings
from .keeper import Keeper
from .link.commands import Commands
from .link.server import Server
from .screens.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .link.watch import Watch
    from .parts import Board
    from .rules.notation import Move


class App:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._build = ""
        self._matrix: Matrix | None = None
        self._display: Display | None = None
        self._untidy = True
        self.settings = Settings(board.files)
        self.keeper = Keeper(board, Journal(board.files), self._match_changed)
        self.console = Console(self.keeper, self.settings, board.ticks_ms())
        self._commands = Commands(
            board, self.keeper, self.settings, self._apply_settings, self._watch
        )
        self._server = Server(board.serial, self._commands)
        self._apply_settings()
        self.console.power_on()
        if self.keeper.trouble or self.settings.damaged:
            self.console.say(self.keeper.trouble or "damaged settings were reset")

    def step(self) -> bool:
        """Do whatever is due, without waiting. Return whether there was anything."""
        console, matrix = self.console, self._matrix
        now = console.now = self._board.ticks_ms()
        busy = False
        self._commands.expire(now)
        if matrix:
            for event in matrix.events():
                if not self._commands.is_learning():
                    console.take(event)
                busy = True
            console.advance(now, matrix.scan, matrix.stuck_dart())
        busy |= self._server.step(now)
        if console.stale:
            self._draw()
        elif not busy:
            if self._display:
                self._display.advance(now)
                console.reading = self._display.has_more()
            self._tidy()
        return busy

    def _match_changed(self, move: "Move | None") -> None:
        # Drawn before it is written, since a write may wait for an erase.
        self.console.changed(move)
        self._draw()
        self._untidy = True

    def _draw(self) -> None:
        console = self.console
        if self._display:
            percent = int(self.settings.values["brightness"])
            percent = (percent + 3) // 4 if console.has_idled() else percent
            self._display.show(console.scene(), percent, console.now)
            console.reading = self._display.has_more()
        console.stale = False

    def _watch(self) -> "Watch":
        from .link.watch import Watch

        return Watch(self._matrix, self.console.say)

    def _tidy(self) -> None:
        """Work that would otherwise fall between a dart and its LEDs."""
        if self._untidy:
            self._untidy = False
            try:
                self.keeper.journal.tidy()
            except OSError:
                return  # The next move tries again, and says so if it cannot be saved.
            self.console.forget_closed_menus()
            self._board.collect()

    def _apply_settings(self) -> None:
        values, console = self.settings.values, self.console
        if values["build"] != self._build:
            self._build = values["build"]
            self._matrix = self._display = None
            scanner, canvas = self._board.fit(self._build)
            if canvas:
                self._display = Display(canvas)
            if scanner:
                self._matrix = Matrix(scanner)
                console.gate.restart(scanner.scan_us)
        has_scanner = builds.parts_of(self._build)[1] != builds.KEYS
        cells = read_map(values["dartboard"]) if has_scanner else {}
        darts = beds_in(cells)
        if self._matrix:
            self._matrix.use(cells if darts else {})
        self.keeper.house = self.settings.house_options()
        console.equip(darts)
