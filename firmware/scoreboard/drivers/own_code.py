"""Checks the firmware's pack against the CRC-32 that ends it. A flipped bit could score wrongly."""

import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

# What `crc32` gives for any bytes followed by their own CRC-32.
_WHOLE = 0x2144DF1C


def read_through(warn: "Callable[[str], None]") -> "Iterator[bool]":
    """A piece at each step, so that neither a power-on nor a dart waits for it."""
    folder = str(sys.modules["pack"].__file__).rsplit("/", 1)[0]
    piece, crc = memoryview(bytearray(512)), 0
    try:
        with open(folder + "/modules", "rb") as file:
            while size := file.readinto(piece):
                crc = crc32(piece[:size], crc)
                yield True
    except OSError:
        pass
    if crc != _WHOLE:
        warn("the firmware is damaged: run chalker flash")
