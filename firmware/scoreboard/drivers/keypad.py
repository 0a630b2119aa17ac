"""Scans a 4x4 keypad wired straight to eight GPIOs, with no help from Python."""

from machine import Pin

from scoreboard import builds
from scoreboard.drivers import keypad_program as program
from scoreboard.drivers.claims import Claims
from scoreboard.drivers.scanner import MatrixScanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from rp2 import StateMachine


class KeypadScanner(MatrixScanner):
    """Reads as the matrix would with only its keypad fitted: 16 lines, of which 4 are rows."""

    scan_us = builds.DRIVEN_LINES * program.STEP_US

    def _make_reader(self, claims: Claims, machine: int) -> "StateMachine":
        for number in builds.KEYS_PINS:
            claims.input(number)
        reader = claims.machine(
            machine,
            program.read,
            program.HERTZ,
            out_base=Pin(program.FIRST_ROW_PIN),
            in_base=Pin(program.COLUMN_PINS[0]),
        )
        reader.put(program.FIRST_PATTERN)
        return reader
