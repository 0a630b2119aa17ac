"""Joins the parts and runs them. It is the same on the Pico, the unix port and the host."""

from . import builds, ticks
from .controls.console import Console
from .inputs.dartboards import read_dartboard
from .inputs.matrix import Matrix
from .journal.journal import Journal
from .journal.settings import Settings
from .keeper import Keeper
from .link.commands import Commands
from .link.server import Server

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .parts import Board, Canvas
    from .rules.notation import Move
    from .screens.compact.reel import Reel
    from .screens.scenes import Scene


def _layout(canvas: "Canvas") -> "Callable[[Canvas, Scene], Reel | None]":
    """Only the layout for the display that is fitted is loaded."""
    if canvas.width == 64:
        from .screens import wall

        return wall.draw
    from .screens import compact

    return compact.draw


class App:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._build = ""
        self._matrix: Matrix | None = None
        self._canvas: Canvas | None = None
        # What a small display has still to show of the scene, and when it began.
        self._reel: Reel | None = None
        self._drawn_at = 0
        self._untidy = True
        self.settings = Settings(board.files)
        self.keeper = Keeper(board, Journal(board.files), self._match_changed)
        self.console = Console(self.keeper, self.settings, board.ticks_ms())
        self._commands = Commands(board, self.keeper, self.settings, self._apply_settings)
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
        if matrix:
            for event in matrix.events():
                console.take(event)
                busy = True
            console.advance(now, matrix.scan, matrix.stuck_dart())
        busy |= self._server.step(now)
        if console.stale:
            self._draw()
        elif not busy:
            if self._reel and not self._reel.play(ticks.between(self._drawn_at, now)):
                self._reel, console.reading = None, False
            self._tidy(now)
        return busy

    def _match_changed(self, move: "Move | None") -> None:
        # Drawn before it is written, since a write may wait for an erase.
        self.console.changed(move)
        self._draw()
        self._untidy = True

    def _draw(self) -> None:
        console = self.console
        self._reel = self._lay_out(self._canvas, console.scene()) if self._canvas else None
        self._drawn_at = console.now
        console.stale, console.reading = False, self._reel is not None

    def _tidy(self, now: int) -> None:
        """Work that would otherwise fall between a dart and its LEDs."""
        self._commands.forget_idle_replay(now)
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
            self._matrix = self._canvas = None
            scanner, self._canvas = self._board.fit(self._build)
            if self._canvas:
                self._lay_out = _layout(self._canvas)
            if scanner:
                self._matrix = Matrix(scanner)
                console.gate.restart(scanner.scan_us)
        has_scanner = builds.parts_of(self._build)[1] != builds.KEYS
        darts = read_dartboard(values["dartboard"]) if has_scanner else {}
        if self._matrix:
            self._matrix.darts = darts
        if self._canvas:
            self._canvas.set_brightness(int(values["brightness"]))
        self.keeper.house = self.settings.house_options()
        console.equip(darts)
