"""Joins the parts and runs them. It is the same on the Pico, the unix port and the host."""

from scoreboard.overlays import forget
from scoreboard.peripherals import Peripherals
from scoreboard.protocol.commands import Commands
from scoreboard.protocol.server import Server
from scoreboard.scorer import Scorer
from scoreboard.settings import Settings
from scoreboard.storage.journal import Journal
from scoreboard.ui.console import Console

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.features.diagnostics.contact_monitor import Watch
    from scoreboard.hal import Board
    from scoreboard.input.matrix import Matrix
    from scoreboard.input.segments import Contact
    from scoreboard.rules.notation import Move

# The pattern lights every LED, which no score does.
_PATTERN_PERCENT = 25
_RIGS_SETTINGS = "build dartboard lines knock-sensor"
# Wanted at power-on, for a change of settings or for a moment, and then not worth their heap.
_SELDOM_USED = (
    "inputs.dartboards inputs.wiring inputs.grids inputs.learner inputs.lengths journal.declared "
    "journal.house link.watch screens.pattern controls.spectator rules.history rules.favourites "
    "rules.league_card"
)


def _check_the_flash(board: "Board") -> str:
    from scoreboard.features.recovery.littlefs_check import check

    flaw = check(board.files)
    forget("scoreboard.features.recovery.littlefs_check")
    return flaw


class App:
    """`aside` says why the match on flash is not to be resumed.

    `on_fitted` is called once the keys can be read, before anything of the journal is.
    `is_serving` is true while a key, a dart or a request is being dealt with.
    """

    def __init__(
        self,
        board: "Board",
        aside: str = "",
        on_fitted: "Callable[[Peripherals], None] | None" = None,
    ) -> None:
        self._board = board
        self._peripherals = Peripherals(board)
        self._untidy = True
        self._hurried = 0
        self._wiring: list[str] = []
        self._learning = self.is_serving = False
        self._load(aside, on_fitted, _check_the_flash(board))
        self._server = Server(board.serial, self._commands)

    def warn(self, flaw: str) -> None:
        """The panel has it until someone comes, and `status` until the next power-on."""
        self._commands.flaw = flaw
        self.console.say(flaw, True)

    def _load(
        self,
        aside: str = "",
        on_fitted: "Callable[[Peripherals], None] | None" = None,
        flaw: str = "",
    ) -> None:
        """Take up what is on flash."""
        board = self._board
        try:
            is_restoring = bool(board.files.read("/restoring"))
        except OSError:
            is_restoring = True
        if is_restoring:
            from scoreboard.features.backup.restoring import settle_at_start

            flaw = settle_at_start(board.files) or flaw
        self.settings = Settings(board.files)
        self.settings.on_change = self._apply_settings
        beds = self._peripherals.fit(self.settings.values, self._learning)
        if on_fitted:
            on_fitted(self._peripherals)
        self.scorer = Scorer(board, Journal(board.files), self._match_changed, aside)
        self.console = Console(self.scorer, self.settings, self._peripherals)
        self._commands = Commands(board, self.scorer, self.settings, self._new_watch, self.console)
        self._apply_settings(beds)
        self.console.power_on()
        trouble = self.scorer.trouble or self._peripherals.trouble
        if self.console.raw and self.console.raw.journal.damaged:
            trouble = trouble or "the raw log is damaged"
        if flaw:
            self.warn(flaw)
        if self.scorer.trouble or (not flaw and (trouble or self.settings.damaged)):
            self.console.say(trouble or "damaged settings were reset", bool(flaw))

    def step(self) -> bool:
        """Do whatever is due, without waiting. Return whether there was anything."""
        # An idle step must take no heap, or collections would fall due at any moment. MicroPython
        # puts a function's frame there if it has more than a few variables, so these stay small.
        if self._commands.backups and self._commands.backups.is_committed:
            self._reload()
        console = self.console
        now = console.now = self._board.ticks_ms()
        self._commands.expire(now)
        if self._learning != (self._commands.is_learning() or console.mode.LEARNS):
            self._learning = not self._learning
            self._fit()
        matrix = self._peripherals.matrix
        events = matrix.events() if matrix else None
        busy = bool(events)
        # While a dart settles, only every fourth step does the rest, so that it is seen sooner.
        self._hurried = (self._hurried + 1) & 3 if not busy and self.is_settling() else 0
        if self._hurried:
            return False
        self.is_serving = True
        while events and not self._commands.is_learning():
            console.take(events.pop(0))
        self._advance(matrix)
        busy |= self._server.step(now)
        self.is_serving = False
        if console.buzzer.tune:
            # By now the move that it marks is on flash.
            console.buzzer.advance(self._board.ticks_ms())
        if console.stale:
            self._draw()
        else:  # Even if busy, since noise on the port may never stop.
            if self._peripherals.display:
                self._peripherals.display.advance(now)
                console.reading = self._peripherals.display.has_more()
            # An erase would draw a note out.
            if self._untidy and not (busy or console.buzzer.tune):
                self._tidy()
        return busy

    def _reload(self) -> None:
        # The heap may not hold two matches.
        del self.scorer, self.console, self._commands, self._server.commands
        self._board.sound(0, 0)
        if self._peripherals.matrix:
            self._peripherals.matrix.watcher = None  # So that the new console is fitted to it.
        self._load()
        self._server.commands = self._commands

    def is_settling(self) -> bool:
        """Whether a dart has touched and is about to count, so that this is no time to sleep."""
        return bool(self._peripherals.matrix and self._peripherals.matrix.is_settling())

    def _advance(self, matrix: "Matrix | None") -> None:
        if matrix and matrix is self._peripherals.matrix:  # A setting may have started another.
            self.console.advance(self.console.now, matrix.scan, matrix.stuck_dart())

    def _match_changed(self, move: "Move | None") -> None:
        # Drawn before it is written, since a write may wait for an erase.
        self.console.changed(move)
        self._draw()

    def _draw(self) -> None:
        console, display = self.console, self._peripherals.display
        if display:
            percent = int(self.settings.values["brightness"])
            if console.shows_pattern:
                percent = min(percent, _PATTERN_PERCENT)
            display.set_brightness((percent + 3) // 4 if console.has_idled() else percent)
            if console.shows_pattern:
                display.show_pattern(console.beat)
            else:
                display.show(console.scene(), console.now)
            console.reading = display.has_more()
        console.stale = False
        self._untidy = True

    def _new_watch(self) -> "Watch":
        from scoreboard.features.diagnostics.contact_monitor import Watch

        return Watch(self._peripherals, self.console.say, self.console.show_pattern)

    def _heard(self, scan: int, contact: "Contact", what: str) -> None:
        if self._commands.watch:
            self._commands.watch.hear(scan, contact, what)
        self.console.mode.hear(scan, contact, what)

    def _tidy(self) -> None:
        """Work that would otherwise fall between a dart and its LEDs."""
        self._untidy = False
        try:
            self.scorer.do_upkeep()
            if self.console.raw:
                self.console.raw.journal.idle(self.console.now)
        except OSError:
            return  # The next move tries again, and says so if it cannot be saved.
        if self.scorer.notice and not self.console.notice:
            self.console.say(self.scorer.notice)
            self.scorer.notice = ""
        if self._peripherals.display and self.scorer.match:
            self._peripherals.display.get_ready(self.scorer.match.game)
        self.console.idle()
        if self._untidy:
            return  # A bot has moved.
        if not self.console.has_idled(2):  # The invitation would be loaded again at every beat.
            self.console.forget_unused()
            for name in _SELDOM_USED.split():
                forget("scoreboard." + name)
        self._board.collect()

    def _apply_settings(self, beds: "dict[Contact, int] | None" = None) -> None:
        if beds is None:
            self.scorer.journal.list_segments()  # Some may have made room for the change.
        self.scorer.house = self.settings.house_options()
        # A map read anew would be strewn among the menus, and stay there until the next change.
        wiring = [self.settings.values[key] for key in _RIGS_SETTINGS.split()]
        is_fitted = beds is None and wiring == self._wiring
        self._wiring, self._untidy = wiring, True
        self.console.equip(None if is_fitted else self._fit(beds))

    def _fit(self, beds: "dict[Contact, int] | None" = None) -> "dict[Contact, int]":
        """Given `beds`, the rig has been fitted already."""
        self._untidy = True
        if beds is None:
            beds = self._peripherals.fit(self.settings.values, self._learning)
        matrix = self._peripherals.matrix
        if matrix and not matrix.watcher:
            matrix.watcher = self._heard
            self.console.gate.restart(matrix.scan_us)
        return beds
