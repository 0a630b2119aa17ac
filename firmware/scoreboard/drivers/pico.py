"""Runs the application on a Pico."""

import time

import micropython

from scoreboard import builds
from scoreboard.app import App
from scoreboard.drivers.board import PicoBoard

_CTRL_C = 3


def run() -> None:
    """Run until Ctrl-C or a fault, and leave the chip quiet."""
    board = PicoBoard()
    try:
        app = App(board)
        while True:
            if not app.step():
                time.sleep_ms(1)
    finally:
        # A second Ctrl-C must not leave DMA writing to memory that Python has given up.
        micropython.kbd_intr(-1)
        board.fit(builds.NONE)
        micropython.kbd_intr(_CTRL_C)
