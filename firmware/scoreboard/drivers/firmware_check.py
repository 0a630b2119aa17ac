"""Checks the firmware's pack against the CRC-32 that ends it. A flipped bit could score wrongly."""

import gc
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

# What `crc32` gives for any bytes followed by their own CRC-32.
_WHOLE = 0x2144DF1C
# Every step leaves garbage, so many small ones would bring on a collection during a move.
_PIECE_BYTES = 4096


def read_through(warn: "Callable[[str], None]") -> "Iterator[bool]":
    """A piece at each step, so that neither a power-on nor a dart waits for it."""
    # If the pack were opened again and closed, newer littlefs would count its blocks twice.
    file = sys.modules["pack"].Pack.file
    piece, at, crc = bytearray(_PIECE_BYTES), 0, 0
    gc.collect()  # Now, and not during the first move.
    try:
        # An import between two steps moves the file's position.
        while file.seek(at) == at and (size := file.readinto(piece)):
            at, crc = at + size, crc32(piece if size == _PIECE_BYTES else piece[:size], crc)
            yield True
    except OSError:
        pass
    if crc != _WHOLE:
        warn("the firmware is damaged: run chalker flash")
