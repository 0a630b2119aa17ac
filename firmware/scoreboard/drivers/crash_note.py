"""Saves tracebacks to flash for `chalker doctor`, since usually no computer is connected."""

import io
import sys

import rp2

from scoreboard import FINGERPRINT
from scoreboard.drivers.files import FlashFiles
from scoreboard.features.recovery.crash_notes import PATH, read_notes

_HANG = b"It hung, and the watchdog restarted it. A hang leaves no traceback.\n"
_MAX_BYTES = 2000


def add(fault: Exception | None) -> None:
    """Save a fault, or a hang if it is None. A repeated one is skipped, to save flash wear."""
    text = _HANG
    if fault:
        traceback = io.StringIO()
        sys.print_exception(fault, traceback)
        text = traceback.getvalue().encode()
    files = FlashFiles(rp2.Flash())
    saved = read_notes(files)
    text = ("Firmware %s\n" % FINGERPRINT).encode() + text[-_MAX_BYTES:]
    if text not in saved:
        files.replace(PATH, (saved if len(saved) + len(text) <= _MAX_BYTES else b"") + text)
