"""Keeps faults on flash for `chalker doctor`: a wall has no computer listening."""

import io
import sys

import rp2

from scoreboard import FINGERPRINT
from scoreboard.drivers.files import FlashFiles
from scoreboard.features.recovery.crash_notes import PATH, read_notes

_HANG = b"It hung, and the watchdog restarted it. A hang leaves no traceback.\n"
_MOST_BYTES = 2000


def add(fault: Exception | None) -> None:
    """None is a hang. A fault that is there already costs no wear."""
    text = _HANG
    if fault:
        traceback = io.StringIO()
        sys.print_exception(fault, traceback)
        text = traceback.getvalue().encode()
    files = FlashFiles(rp2.Flash())
    held = read_notes(files)
    text = ("Firmware %s\n" % FINGERPRINT).encode() + text[-_MOST_BYTES:]
    if text not in held:
        files.replace(PATH, (held if len(held) + len(text) <= _MOST_BYTES else b"") + text)
