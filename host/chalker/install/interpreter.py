"""Puts MicroPython on a Pico through its BOOTSEL drive, and checks that it then runs."""

import struct
from collections.abc import Collection
from pathlib import Path

from chalker.device.ports import attached_ports
from chalker.device.repl import BOARD_PATIENCE, Repl, stopped
from chalker.errors import ChalkerError
from chalker.install.binary_info import Program, read_program
from chalker.install.download import official_image
from chalker.install.drives import Drive, copy_to, find_drives, mounted, wait_for_drive
from chalker.install.models import BY_BOARD, PLAIN, RP2040, RP2350, WIRELESS, Model
from chalker.install.preflight import BLOCK_BYTES
from chalker.install.progress import Watcher
from chalker.install.startup import wait_for_port
from chalker.install.uf2 import DOWNLOADS, Image


def chip_of(repl: Repl) -> str:
    repl.run("import sys")
    # A MicroPython too old to say is older than the RP2350.
    machine = repl.evaluate("getattr(sys.implementation, '_machine', '')")
    return RP2350 if RP2350 in machine else RP2040


def program_on(repl: Repl) -> Program:
    repl.run("from machine import mem8")
    return read_program(
        lambda address, size: repl.evaluate(f"bytes(mem8[{address} + n] for n in range({size}))")
    )


def image_for(program: Program, watcher: Watcher) -> Image:
    """The official image for the board that a running MicroPython was built for."""
    if program.board not in BY_BOARD:
        raise ChalkerError(
            f"chalker knows no checksum for an image for this board ({program.board or 'unnamed'}),"
            f" so it will not download one: take it from {DOWNLOADS} and give it with --image"
        )
    return official_image(BY_BOARD[program.board], watcher)


def stranded_model(repl: Repl) -> Model | None:
    """The W model whose files lie inside this board's littlefs, if any do.

    The plain image ends below them, and formatting writes only two blocks. So they are whole
    for as long as no file has been written.
    """
    chip = chip_of(repl)
    theirs, ours = WIRELESS[chip].storage, PLAIN[chip].storage
    repl.run("import rp2\nflash = rp2.Flash()\nhead = bytearray(32)")
    if repl.evaluate("flash.ioctl(4, 0)") != len(ours) // BLOCK_BYTES:
        return None
    first = (theirs.start - ours.start) // BLOCK_BYTES
    for block in (first, first + 1):
        head = repl.evaluate(f"flash.readblocks({block}, head, 0) or bytes(head)")
        if struct.unpack("<8x8s12xI", head) == (b"littlefs", len(theirs) // BLOCK_BYTES):
            return WIRELESS[chip]
    return None


def put_from_bootsel(
    drive: Drive, image: Image | None, port: str | None, is_agreed: bool, watcher: Watcher
) -> str | None:
    """Returns the port to go on with. BOOTSEL shows neither the model nor the board's files."""
    plain = PLAIN[drive.chip]
    image = image or official_image(plain, watcher)
    image.check_chip(drive.chip)
    if not (is_agreed or image.keeps(plain.storage)):
        risk = (
            f"{image.name} would erase any files that the {plain.name}'s own image left on the "
            "board, and in BOOTSEL mode they can be neither seen nor saved"
        )
        if not watcher.confirm(f"{risk}.\nIs the board new, or was this model's image on it?"):
            raise ChalkerError(
                f"{risk}.\nIf the board is new, or had this model's image, add --yes. If not, plug "
                "it in without BOOTSEL and flash again."
            )
    others = attached_ports()
    name = _copy_and_check(mounted(drive), image, port, others, watcher)
    return name if others else port


def put_from_repl(
    repl: Repl, image: Image, port: str | None, folder: Path | None, watcher: Watcher
) -> None:
    """The `repl` is closed by this."""
    watcher.stage("Restarting in BOOTSEL mode")
    other_drives = [] if folder else find_drives()
    repl.enter_bootsel()
    repl.close()
    try:
        drive = wait_for_drive(folder, other_drives)
    except ChalkerError as error:
        raise ChalkerError(
            f"{error}\nThe board is unchanged, and starts as before when switched off and on."
        ) from error
    _copy_and_check(drive, image, port, (), watcher)


def _copy_and_check(
    drive: Drive, image: Image, port: str | None, others: Collection[str], watcher: Watcher
) -> str:
    watcher.stage("Copying MicroPython", len(image.content))
    copy_to(drive, image.content, watcher.advance)
    watcher.stage("Waiting for MicroPython")
    try:
        name = wait_for_port(port, others)
    except ChalkerError as error:
        raise ChalkerError(
            f"MicroPython was copied to {drive.path}, but then: {error}\n"
            "Run `chalker doctor`, and flash again when it has been put right."
        ) from error
    with stopped(name, BOARD_PATIENCE) as repl:
        running = program_on(repl)
    if running != image.program:
        raise ChalkerError(
            f"the copy did not take: {name} runs {_in_words(running)}, and {image.name} is "
            f"{_in_words(image.program)}"
        )
    watcher.note(f"Installed {_in_words(running)}.")
    return name


def _in_words(program: Program) -> str:
    model = BY_BOARD.get(program.board)
    board = model.name if model else program.board
    return f"MicroPython {program.version}" + (f" for the {board}" if board else "")
