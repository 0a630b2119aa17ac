"""Whether a board can take the firmware: its chip, its MicroPython and its free flash."""

from collections.abc import Mapping
from math import ceil
from pathlib import PurePosixPath

from chalker.device.ports import BOOTSEL_INSTRUCTIONS
from chalker.device.repl import Repl
from chalker.errors import ChalkerError

OLDEST_MICROPYTHON = (1, 24)
# The bytecode format that mpy-cross writes, and the architectures that can run its armv6m code,
# as they are numbered in `sys.implementation._mpy`.
BYTECODE_FORMAT = (6, 3)
ARM_THUMB_ARCHES = range(4, 9)

# littlefs as MicroPython sets it up on a Pico.
BLOCK_BYTES = 4096
BLOCK_POINTER_BYTES = 8
INLINE_BYTES = 512
# A folder takes two blocks, which `statvfs` counts twice.
BLOCKS_PER_FOLDER = 4
# For folders that outgrow their blocks, and for the journal's next records.
SPARE_BLOCKS = 16

_BY_FLASHING = "with `chalker flash --micropython`"


class UnsuitableError(ChalkerError):
    """The board cannot run the firmware. `remedy` says what the user can do about it."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause}: {remedy}")
        self.cause, self.remedy = cause, remedy


def check_is_pico(repl: Repl) -> None:
    repl.run("import sys")
    name, platform = repl.evaluate("(sys.implementation.name, sys.platform)")
    board = f"the board on {repl.port}"
    if name != "micropython":
        raise UnsuitableError(f"{board} runs {name!r}, not MicroPython", BOOTSEL_INSTRUCTIONS)
    if platform != "rp2":
        raise UnsuitableError(
            f"{board} is not a Raspberry Pi Pico: its platform is {platform!r}",
            "use a Pico or a Pico 2",
        )


def check_interpreter(repl: Repl) -> None:
    check_is_pico(repl)
    version, mpy = repl.evaluate(
        "(sys.implementation.version[:2], getattr(sys.implementation, '_mpy', 0))"
    )
    board = f"the board on {repl.port}"
    if version < OLDEST_MICROPYTHON:
        raise UnsuitableError(
            f"{board} runs MicroPython {format_version(version)}",
            f"put {format_version(OLDEST_MICROPYTHON)} or later on it {_BY_FLASHING}",
        )
    bytecode = (mpy & 0xFF, mpy >> 8 & 3)
    if bytecode != BYTECODE_FORMAT:
        raise UnsuitableError(
            f"{board} runs MicroPython {format_version(version)}, which loads bytecode format "
            f"{format_version(bytecode)}, "
            f"and this chalker writes {format_version(BYTECODE_FORMAT)}",
            f"update chalker, or put MicroPython 1.29 on the board {_BY_FLASHING}",
        )
    if mpy >> 10 & 0xF not in ARM_THUMB_ARCHES:
        raise UnsuitableError(
            f"{board} cannot run Arm code",
            f"put the Arm image of MicroPython on it, not the RISC-V, {_BY_FLASHING}",
        )


def space_for(sizes: Mapping[str, int], spare: int = SPARE_BLOCKS) -> int:
    """The free bytes of flash needed to write files of these paths and sizes."""
    folders = {folder for path in sizes for folder in PurePosixPath(path).parents[:-1]}
    blocks = sum(map(blocks_for, sizes.values()))
    return (blocks + len(folders) * BLOCKS_PER_FOLDER + spare) * BLOCK_BYTES


def blocks_for(size: int) -> int:
    """The blocks that a file takes. A small one is stored inside its folder's block."""
    if size <= INLINE_BYTES:
        return 0
    # The first block has no pointer.
    return 1 + ceil((size - BLOCK_BYTES) / (BLOCK_BYTES - BLOCK_POINTER_BYTES))


def format_version(numbers: tuple[int, ...]) -> str:
    return ".".join(map(str, numbers))
