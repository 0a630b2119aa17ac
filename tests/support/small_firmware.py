"""A small firmware that prints its name, and helpers to install it on a `UnixBoard`."""

import random
from contextlib import contextmanager

import serial

from chalker.build.layout import MAIN, loader_for, placed_in
from chalker.device.repl import BOARD_TIMEOUT, Repl
from chalker.device.volume import Volume
from chalker.install.firmware import install, remove_unused, upload_bytes
from tests.support.flash_images import BLOCK_BYTES

RECORDS = {
    "/settings.json": b'{"build": "wall"}',
    "/journal/tail": b"\x01\x02\x03",
    "/logs/1": random.Random(1).randbytes(5000),
}
STRANGER = b"print('blink')\n" + b"# padding\n" * 400


def firmware(name):
    """The modules. They print `name` only if all are intact and from the same release."""
    return {
        "scoreboard/__init__.py": f"NAME = {name!r}\n".encode(),
        "scoreboard/drivers/__init__.py": b"",
        "scoreboard/drivers/pico.py": (
            "import scoreboard\n"
            "from scoreboard import long\n"
            "def run():\n"
            f"    assert scoreboard.NAME == long.NAME == {name!r}\n"
            f"    print({name!r})\n"
        ).encode(),
        "scoreboard/long.py": b"# padding\n" * 700 + f"NAME = {name!r}\n".encode(),
        "scoreboard/same.py": b"# the same in each release\n" * 20,
    }


def padded(modules, blocks):
    """The modules with incompressible padding, so that they take at least so many blocks."""
    missing = blocks * BLOCK_BYTES - upload_bytes(modules)
    return modules | {"padding.mpy": random.Random(blocks).randbytes(max(missing, 0))}


def installed(name, folder):
    """The files that a board has once that firmware is installed in `folder`."""
    return placed_in(folder, firmware(name)) | {MAIN: loader_for(folder)}


@contextmanager
def volume_of(board):
    with Repl(serial.Serial(board.port)) as repl:
        repl.interrupt(BOARD_TIMEOUT)
        yield Volume(repl)


def update(board, modules):
    with volume_of(board) as volume:
        result = install(volume, modules, lambda count: None)
        remove_unused(volume)
    return result
