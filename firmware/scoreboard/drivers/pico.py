"""Runs the application on a Pico, and starts it again after a fault."""

import sys
import time

import machine
import micropython

from scoreboard import builds
from scoreboard.drivers import watchdog
from scoreboard.overlays import forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from scoreboard.hal import Board
    from scoreboard.peripherals import Peripherals

_CTRL_C = 3
# Faults count as a run unless this many steps of a millisecond or more pass between them.
_HEALTHY_STEPS = 10_000
_FAULTS_TO_SET_ASIDE = 3
_FAULTS_TO_GIVE_UP = 6
# Twice a segment of the journal, which is read in one piece.
_ROOM = 8192


def run() -> None:
    """Run until Ctrl-C, safe mode or one fault too many, and leave the chip quiet."""
    board = fault = None
    wants_restart = False
    faults, was_hang = watchdog.faults()
    try:
        if was_hang:
            _record(None)
            if faults >= _FAULTS_TO_GIVE_UP:
                raise RuntimeError("it hung at every start")
        feed = watchdog.start(faults + 1)
        # Not before, since loading machine code can hang the processor too.
        from scoreboard.drivers.board import PicoBoard

        board = PicoBoard(feed)
        wants_restart = _play(board, faults, feed)
    except Exception as error:
        fault = error
    finally:
        # A second Ctrl-C must not leave the watchdog running, or DMA writing to memory that
        # Python has given up.
        micropython.kbd_intr(-1)
        if board:
            board.fit(builds.NONE)
        # Last, so that a failure to let go of the parts ends in a reset.
        faults = watchdog.stop(bool(fault))
        micropython.kbd_intr(_CTRL_C)
    if fault:
        _record(fault)
        if faults >= _FAULTS_TO_GIVE_UP:
            raise fault
    if fault or wants_restart:
        # Before MicroPython 1.27, printing to a host that sleeps with the port open never ends.
        machine.WDT(timeout=2000)
        if fault:
            sys.print_exception(fault)
        machine.soft_reset()


def _play(board: "Board", faults: int, feed: "Callable[[], None]") -> bool:
    """Gives whether to start again."""
    from scoreboard.app import App

    aside = "it crashed the board" if faults >= _FAULTS_TO_SET_ASIDE else ""
    # After a fault, people are pressing keys to wake it.
    app = App(board, aside, None if faults else _look_for_a_held_key)
    sys.modules["pack"].Pack.held.clear()
    if faults and not app.scorer.trouble:
        app.console.say("restarted after a fault: check the score")
    checking: Iterator[bool] | None = _check_own_code(app.warn)
    doubts, begun = _HEALTHY_STEPS, app.scorer.journal.match
    try:
        while True:
            feed()
            if not app.step() and not app.is_settling():
                if begun != app.scorer.journal.match:
                    # Nobody is throwing yet, so this is when a second's pause costs least.
                    begun, match = app.scorer.journal.match, app.scorer.match
                    if match and not match.count() and _is_crowded():
                        return True
                    del match
                if not (checking and next(checking)):
                    checking = None
                    time.sleep_ms(1)
                if doubts:
                    doubts -= 1
                    if not doubts:
                        watchdog.note(1)
    except Exception:
        if app.is_serving:
            watchdog.note(1)  # A host's retries, or a player's, are no sign of a bad match.
        raise


def _check_own_code(warn: "Callable[[str], None]") -> "Iterator[bool]":
    """Yields whether there is more to do."""
    yield True  # The first picture comes before the import.
    from scoreboard.drivers.firmware_check import read_through

    steps = read_through(warn)
    forget("scoreboard.drivers.firmware_check")
    yield from steps
    yield False


def _look_for_a_held_key(peripherals: "Peripherals") -> None:
    if peripherals.matrix:
        time.sleep_ms(3)  # A few scans.
        peripherals.matrix.events()
        if peripherals.matrix.closed_contacts():
            from scoreboard.drivers.safe_mode import look

            forget("scoreboard.drivers.safe_mode")
            look(peripherals)


def _is_crowded() -> bool:
    """MicroPython never moves what is on its heap, so only a restart joins the gaps."""
    try:
        bytes(_ROOM)
    except MemoryError:
        return True
    return False


def _record(fault: Exception | None) -> None:
    try:
        from scoreboard.drivers.crash_note import add

        forget("scoreboard.drivers.crash_note")
        add(fault)
    except (OSError, MemoryError):
        pass  # Starting again matters more.
