"""Wires the firmware together and runs it. It is the same on the Pico, the unix port and a host."""

from collections.abc import Callable

from scoreboard import overlays
from scoreboard.hal import Board
from scoreboard.input.events import Event
from scoreboard.input.gate import OPEN
from scoreboard.input.matrix import Matrix
from scoreboard.peripherals import Peripherals
from scoreboard.protocol.dispatcher import Dispatcher
from scoreboard.protocol.server import Server
from scoreboard.restart import RestartPlanner
from scoreboard.rules.refusal import RefusalError
from scoreboard.scorer import Scorer
from scoreboard.screens.cache import clear_caches
from scoreboard.settings import Settings
from scoreboard.ui.console import Console
from scoreboard.ui.drawing import draw
from scoreboard.ui.routing import route
from scoreboard.ui.screen import STAYS


class App:
    """The scoreboard. Whoever owns the board calls `step` over and over.

    `skip_reason` is a reason not to resume the match on flash. `on_fitted` is called as soon as
    the keys can be read, before the journal is opened. `kept_state` is the `restart_state` of the
    app that ran before a planned restart.
    """

    def __init__(
        self,
        board: Board,
        skip_reason: str = "",
        on_fitted: Callable[[Peripherals], None] | None = None,
        kept_state: int | None = None,
    ) -> None:
        self._board = board
        self._peripherals = Peripherals(board)
        self._planner = RestartPlanner()
        self._events: list[Event] = []
        self._needs_upkeep = True
        self._skipped_steps = 0
        # True while a key, a dart or a request is being handled.
        self.is_serving = False
        # A number once a restart is wanted. Calling `step` again cancels it.
        self.restart_state: int | None = None
        self._load(overlays.find("check_littlefs")(board.files), skip_reason, on_fitted)
        self._server = Server(board.serial, self._dispatcher)
        if kept_state is not None:
            self._planner.restore_state(self.console, kept_state)

    def step(self) -> bool:
        """Handle one event, one request or the idle work, and return whether there is more to do.

        It never waits. An idle step must not allocate, or a collection could fall due at any
        moment. MicroPython allocates the frame of a function with more than a few variables, so
        the functions on that path stay small.
        """
        self.restart_state = None
        if not self._read_input():
            return False
        self.console.screen.now = self._board.ticks_ms()
        is_busy = self.is_serving = True
        if self.console.deferred:
            self._call_deferred()
        elif self._events:
            route(self.console, self._events.pop(0))
        elif not self._take_request():
            is_busy = self.is_serving = False
            self._idle_if_due()
        self.console.catch_up()
        if self.console.screen.is_stale:
            draw(self.console)
            self._needs_upkeep = True
        # A move is drawn first, since a write may wait for an erase, and acknowledged only after.
        refusal = self._save() if self.scorer.unsaved else None
        if self.console.buzzer.tune:
            self.console.buzzer.advance(self._board.ticks_ms())
        is_busy |= self._server.send_reply(refusal)
        self.is_serving = False
        return is_busy

    def is_settling(self) -> bool:
        """Whether a dart has touched and is about to count, so that this is no time to sleep."""
        return bool(self._peripherals.matrix and self._peripherals.matrix.is_settling())

    def warn(self, flaw: str) -> None:
        """Report damage: on the display until someone comes, and in `status` until a restart."""
        self._dispatcher.flaw = flaw
        self.console.screen.say(flaw, STAYS)

    def _load(
        self,
        flaw: str = "",
        skip_reason: str = "",
        on_fitted: Callable[[Peripherals], None] | None = None,
    ) -> None:
        """Read the settings and the match from flash, and build all that depends on them."""
        board, peripherals = self._board, self._peripherals
        flaw = overlays.find("finish_any_restore")(board.files) or flaw
        self.settings = Settings(board.files)
        peripherals.fit(self.settings)
        if on_fitted:
            on_fitted(peripherals)
        # Found before the unloading, so that its module is not loaded twice.
        show_first_screen = overlays.find("show_first_screen")
        overlays.unload_features(board)
        scorer = self.scorer = Scorer(board, self.settings, skip_reason)
        self.console = Console(scorer, peripherals)
        self._dispatcher = Dispatcher(scorer, peripherals)
        self._dispatcher.flaw = flaw
        show_first_screen(self.console, flaw)

    def _reload(self) -> None:
        """Start again from the files that a restore has put on flash."""
        # Delete these first, since the heap may not hold two matches.
        del self.scorer, self.console, self._dispatcher, self._server.dispatcher
        self._board.sound(0, 0)
        self._peripherals.gate.enter(OPEN)
        self._load()
        self._server.dispatcher = self._dispatcher

    def _read_input(self) -> bool:
        """Return whether the step goes on. While a dart settles, only every fourth step does."""
        if not self._skipped_steps:
            self._check_host_sessions()
        matrix = self._peripherals.matrix
        if matrix and not self._events:
            self._poll(matrix)
            # Polling more often sees the dart sooner.
            if not self._events and matrix.is_settling():
                self._skipped_steps = (self._skipped_steps + 1) & 3
                return not self._skipped_steps
        self._skipped_steps = 0
        return True

    def _check_host_sessions(self) -> None:
        """Act on a restore, the end of a host's session, or the start or end of learning a map."""
        if self._dispatcher.needs_reload:
            self._reload()
        self._dispatcher.expire_sessions(self._board.ticks_ms())
        is_learning = self._dispatcher.is_learning() or self.console.modes.top.LEARNS
        if is_learning != self._peripherals.is_learning:
            self._peripherals.is_learning = is_learning
            self._peripherals.fit(self.settings)

    def _poll(self, matrix: Matrix) -> None:
        monitor, mode = self._dispatcher.monitor, self.console.modes.top
        matrix.is_traced = bool(monitor) or mode.TRACES
        self._events = matrix.take_events() or self._events
        while matrix.trace:
            if monitor:
                monitor.trace(matrix.trace[0])
            mode.trace(matrix.trace.pop(0))
        if monitor and self._dispatcher.is_learning():
            self._events.clear()  # The contacts are the host's, and count for nothing.

    def _take_request(self) -> bool:
        """Let time pass, and act on a host's request. Return whether there was anything."""
        console = self.console
        console.advance()
        is_busy = self._server.take_request(console.screen.now)
        while self._dispatcher.to_show:
            console.call_hook(*self._dispatcher.to_show.pop(0))
        return is_busy

    def _call_deferred(self) -> None:
        # What is to be shown meanwhile is drawn first, since a hook may take a second to load.
        if not self.console.screen.is_stale:
            clear_caches()
            self._unload_unused()
            self.console.call_hook(*self.console.deferred.pop(0))

    def _unload_unused(self) -> int | None:
        """Return the bytes of heap that are then free."""
        overlays.unload_unused(self.console.code_in_use() + self._dispatcher.code_in_use())
        return self._board.collect()

    def _idle_if_due(self) -> None:
        # A flash erase stops the CPU, which would prolong the buzzer's note.
        is_free = not (self.console.screen.is_stale or self.console.buzzer.tune)
        is_due = self._needs_upkeep or overlays.has_loaded_more()
        if is_free and is_due and not self._server.is_sending:
            self._do_idle_work()

    def _save(self) -> RefusalError | None:
        try:
            self.scorer.save()
        except RefusalError as refusal:
            # A host is told in its reply, and anyone else on the display.
            self.console.catch_up()
            if not self._server.has_reply():
                self.console.screen.say(str(refusal))
            draw(self.console)
            return refusal
        return None

    def _do_idle_work(self) -> None:
        """Do what would otherwise fall between a dart and its LEDs, and free unused memory."""
        self._needs_upkeep = False
        try:
            self.scorer.do_upkeep()
        except MemoryError:
            pass  # A large menu is open. It is tried again at the next idle moment.
        except OSError:
            pass  # The next move tries again, and says so if it cannot be saved.
        console = self.console
        console.prepare_layouts()
        free = self._unload_unused()
        is_busy = self._server.is_busy(console.screen.now) or self._dispatcher.is_transferring()
        if free and not (is_busy or self.is_settling()) and self._planner.is_due(console, free):
            self._server.end_waits()
            self.restart_state = self._planner.state_to_keep(console)
        else:
            is_playing = bool(console.play.asker) and console.modes.depth() == 1
            overlays.choose_gc_threshold(is_playing, free)
            console.idle()
            if is_playing:
                overlays.fill_small_gaps()
