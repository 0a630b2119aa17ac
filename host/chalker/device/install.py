"""Puts the firmware on a board so that, cut off at any point, the old or the new one starts."""

from chalker.device.bytecode import compile_firmware
from chalker.device.layout import FOLDERS, MAIN, loader_for, placed_in


def fresh_files() -> dict[str, bytes]:
    """What a first flash leaves on a board, by absolute path."""
    return placed_in(FOLDERS[0], compile_firmware()) | {MAIN: loader_for(FOLDERS[0])}
