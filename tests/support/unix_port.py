"""Fixtures that run the compiled firmware on MicroPython's unix port."""

import socket

import pytest

from chalker.build.bytecode import HOST_ARCH, compile_firmware
from tests.support.commands import Served
from tests.support.micropython import PROGRAMS, interpreter
from tests.support.wall import Wall


@pytest.fixture(scope="session")
def bytecode(tmp_path_factory):
    """The environment in which the unix port imports the firmware's .mpy files."""
    folder = tmp_path_factory.mktemp("bytecode")
    for name, code in compile_firmware(HOST_ARCH).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(code)
    return {"MICROPYPATH": str(folder)}


class UnixBoard(Served):
    def __init__(self, image, environment):
        image.write_bytes(Wall().chip.buffer)
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        self.command = [*interpreter(), PROGRAMS / "serve.py", image, str(port)]
        self.environment = environment
        self.power_on()

    def power_on(self):
        self.start(self.command, env=self.environment)


@pytest.fixture
def board(tmp_path, bytecode):
    running = UnixBoard(tmp_path / "flash.img", bytecode)
    yield running
    running.kill()
