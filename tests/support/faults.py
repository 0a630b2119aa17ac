"""Firmware with a fault put in."""

from chalker.build.bytecode import PACKAGE, compile_firmware, for_a_board
from chalker.build.layout import FOLDERS, placed_in
from chalker.install.firmware import fresh_files

_SOUNDS = "ui/sounds.py"


def firmware_with(name, source):
    return fresh_files() | placed_in(FOLDERS[0], compile_firmware() | {name: source})


def firmware_that(does, when, helpers=b""):
    """`when` is a condition on the `game` and on the `move`, which is None as a match resumes."""
    fault = f"def tune_for(move, game):\n    if {when}:\n        {does}\n    return ()\n"
    return firmware_with(
        "scoreboard/" + _SOUNDS, f"{for_a_board(PACKAGE / _SOUNDS)}\n{fault}".encode() + helpers
    )


def with_a_bit_flipped():
    """It loads and runs, and one of its messages is misspelt."""
    files, path = fresh_files(), FOLDERS[0] + "/modules"
    return files | {path: files[path].replace(b"nothing to undo", b"nothing to undn")}
