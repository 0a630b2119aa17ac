"""Reads a Pico program's binary info: the metadata that the Pico SDK embeds in it.

The same code reads it from a UF2 image and from a running board.
"""

import struct
from collections.abc import Callable
from dataclasses import dataclass

from chalker.install.models import FLASH_START

# Called with an address and a size, and returns at most that many bytes.
Memory = Callable[[int, int], bytes]

MICROPYTHON = "MicroPython"
START_MARKER, END_MARKER = 0x7188EBF2, 0xE71AA390
ID_AND_STRING, BLOCK_DEVICE = 6, 7
PI_TAG, MICROPYTHON_TAG = 0x5052, 0x504D
NAME_ID, VERSION_ID, BOARD_ID = 0x02031C86, 0x11A9BC3A, 0xB63CFFBB

_FLASH = range(FLASH_START, FLASH_START + (16 << 20))
_HEADER_WITHIN = 1280
_MAX_ENTRIES = 512
_LONGEST_TEXT = 64


@dataclass(frozen=True)
class Program:
    """A program's binary info. A field that the program does not have is empty."""

    name: str = ""
    version: str = ""
    board: str = ""
    # The addresses of MicroPython's littlefs.
    storage: range = range(0)


def read_program(memory: Memory) -> Program:
    def read(address: int, size: int) -> bytes:
        # On a board, reading an unmapped address causes a hard fault.
        return (memory(address, size) if address in _FLASH else b"").ljust(size, b"\0")

    def text(address: int) -> str:
        raw = read(address, _LONGEST_TEXT).partition(b"\0")[0]
        return "".join(chr(byte) for byte in raw if 32 <= byte < 127)

    header = read(FLASH_START, _HEADER_WITHIN).partition(struct.pack("<I", START_MARKER))[2]
    first, end, _, marker = struct.unpack_from("<4I", header.ljust(16, b"\0"))
    count = (end - first) // 4
    if marker != END_MARKER or not 0 < count <= _MAX_ENTRIES:
        return Program()
    texts, storage = {}, range(0)
    for entry in struct.unpack(f"<{count}I", read(first, 4 * count)):
        kind, tag, key, value, size = struct.unpack("<HH3I", read(entry, 16))
        if (kind, tag) == (ID_AND_STRING, PI_TAG) and key in (NAME_ID, VERSION_ID, BOARD_ID):
            texts[key] = text(value)
        elif (kind, tag) == (BLOCK_DEVICE, MICROPYTHON_TAG) and text(key) == MICROPYTHON:
            storage = range(value, value + size)
    name, version, board = (texts.get(key, "") for key in (NAME_ID, VERSION_ID, BOARD_ID))
    return Program(name, version, board, storage)
