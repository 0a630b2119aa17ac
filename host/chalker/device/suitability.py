"""Whether a board can take the firmware: its chip, its MicroPython and its free flash."""

from collections.abc import Mapping
from math import ceil
from pathlib import PurePosixPath

from chalker.device.repl import Repl
from chalker.errors import ChalkerError

OLDEST_MICROPYTHON = (1, 24)
# What mpy-cross writes, and the processors that run its armv6m code, as `_mpy` numbers them.
BYTECODE_FORMAT = (6, 3)
ARM_THUMB_ARCHES = range(4, 9)

# littlefs as MicroPython sets it up on a Pico.
BLOCK_BYTES = 4096
BLOCK_POINTER_BYTES = 8
INLINE_BYTES = 512
# A folder takes two blocks, which `statvfs` counts twice.
BLOCKS_A_FOLDER = 4
# For folders that outgrow their blocks, and for the journal to go on with.
SPARE_BLOCKS = 16


def check_interpreter(repl: Repl) -> None:
    repl.run("import sys")
    name, platform, version, mpy = repl.evaluate(
        "(sys.implementation.name, sys.platform, sys.implementation.version[:2],"
        " getattr(sys.implementation, '_mpy', 0))"
    )
    board = f"the board on {repl.port}"
    if name != "micropython":
        raise ChalkerError(f"{board} runs {name!r}: put MicroPython on it first")
    if platform != "rp2":
        raise ChalkerError(f"{board} is not a Raspberry Pi Pico: its platform is {platform!r}")
    if version < OLDEST_MICROPYTHON:
        raise ChalkerError(
            f"{board} runs MicroPython {_dotted(version)}: "
            f"put {_dotted(OLDEST_MICROPYTHON)} or later on it first"
        )
    bytecode = (mpy & 0xFF, mpy >> 8 & 3)
    if bytecode != BYTECODE_FORMAT:
        raise ChalkerError(
            f"{board} runs MicroPython {_dotted(version)}, which loads bytecode format "
            f"{_dotted(bytecode)}, and this chalker writes {_dotted(BYTECODE_FORMAT)}: "
            "update chalker, or put MicroPython 1.29 on the board"
        )
    if mpy >> 10 & 0xF not in ARM_THUMB_ARCHES:
        raise ChalkerError(
            f"{board} cannot run Arm code: put the Arm image of MicroPython on it, not the RISC-V"
        )


def room_for(sizes: Mapping[str, int]) -> int:
    """The free bytes of flash needed to write files of these paths and sizes."""
    folders = {folder for path in sizes for folder in PurePosixPath(path).parents[:-1]}
    blocks = sum(
        ceil(size / (BLOCK_BYTES - BLOCK_POINTER_BYTES))
        for size in sizes.values()
        if size > INLINE_BYTES
    )
    return (blocks + len(folders) * BLOCKS_A_FOLDER + SPARE_BLOCKS) * BLOCK_BYTES


def _dotted(numbers: tuple[int, ...]) -> str:
    return ".".join(map(str, numbers))
