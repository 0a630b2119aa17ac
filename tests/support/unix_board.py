"""A simulated Pico: MicroPython's unix port, with its real REPL and littlefs, behind a pty.

The pty disappears at a hard reset and returns under the same name, as a USB port does. In BOOTSEL
mode there is a folder instead, which accepts a UF2 file as the boot ROM does.
"""

import json
import os
import select
import shutil
import signal
import struct
import subprocess
import threading
import time
import tty
from contextlib import suppress
from pathlib import Path

from tests.support import uf2s
from tests.support.flash_images import files_in
from tests.support.micropython import interpreter

POWER_ON = Path(__file__).parent / "programs/power_on.py"
PICO = {
    "name": "micropython",
    "platform": "rp2",
    "version": [1, 24, 0],
    "mpy": 0x1306,
    "chip": "RP2040",
    "board": "pico",
}
HARD_RESET, BOOTSEL = 3, 4
RESET_SECONDS = 0.3


def prepare(folder, image, **identity):
    folder.mkdir(exist_ok=True)
    (folder / "flash").write_bytes(image)
    (folder / "writes").write_bytes(b"")
    (folder / "busy").write_bytes(b"0")
    (folder / "registers").write_text("{}")
    identity = PICO | identity
    (folder / "identity").write_text(json.dumps(identity))
    version = "v" + ".".join(map(str, identity["version"]))
    (folder / "program").write_bytes(uf2s.program(identity["board"], version))


def printed_at_power_on(folder, image):
    """What a board with this flash prints. Its main.py must exit."""
    prepare(folder, image)
    command = [*interpreter(), POWER_ON, folder, "main"]
    output = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=60)
    return output.stdout.decode().strip()


class UnixBoard:
    def __init__(self, folder, image, bootsel=False, first_power_on=POWER_ON, **identity):
        """`first_power_on` lets an earlier release's firmware start, with its own stand-ins."""
        self._interpreter = interpreter()
        self._power_on = first_power_on
        prepare(folder, image, **identity)
        self._folder = folder
        self.port = str(folder / "tty")
        self.drive = folder / "drive"
        self.identity = PICO | identity
        self.bytes_from_host = 0
        self._starts_in_bootsel = bootsel
        self._process = None
        # The whole flash, as of the last UF2 copy. The current littlefs is in the file `flash`.
        self._chip = bytearray(b"\xff" * (4 << 20))
        # Set this to unplug the cable, permanently, after that many more bytes from the host.
        self.bytes_until_unplugged = None
        self.returns_from_reset = True
        self._cable = None
        self._stopping = False
        self._thread = threading.Thread(target=self._serve)

    def __enter__(self):
        self._stdin, self._to_board = os.pipe()
        self._from_board, self._stdout = os.pipe()
        if self._starts_in_bootsel:
            self._show_drive()
        else:
            self._start("main")
            self._plug()
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._stopping = True
        self._thread.join()
        if self._process:
            self._process.kill()
            self._process.wait()
        self._unplug()
        for end in (self._stdin, self._to_board, self._from_board, self._stdout):
            os.close(end)

    def image(self):
        return (self._folder / "flash").read_bytes()

    def files(self):
        return files_in(self.image())

    def writes(self):
        """Every program and erase so far, as (address, bytes)."""
        with (self._folder / "writes").open("rb") as record:
            while header := record.read(8):
                address, length = struct.unpack("<II", header)
                yield address, record.read(length)

    def has_port(self):
        return os.path.exists(self.port)

    def program_id(self):
        """The interpreter's process id, which changes at each reset."""
        return self._process.pid

    def is_running_main(self):
        return (self._folder / "busy").read_bytes() == b"1"

    def _start(self, mode):
        self._last_output = b""
        self._process = subprocess.Popen(
            [*self._interpreter, "-i", self._power_on, self._folder, mode],
            stdin=self._stdin,
            stdout=self._stdout,
            stderr=self._stdout,
            env={},
        )
        self._power_on = POWER_ON

    def _plug(self):
        self._cable, self._device = os.openpty()
        tty.setraw(self._device)
        os.set_blocking(self._cable, False)
        os.symlink(os.ttyname(self._device), self.port)

    def _unplug(self):
        if self._cable is not None:
            os.unlink(self.port)
            os.close(self._cable)
            os.close(self._device)
            self._cable = None

    def _serve(self):
        while not self._stopping:
            if not self._process:
                time.sleep(0.02)
                self._accept_uf2()
                continue
            ended = self._process.poll() is not None
            ends = [end for end in (self._from_board, self._cable) if end is not None]
            ready = select.select(ends, [], [], 0.005)[0]
            if self._from_board in ready:
                data = os.read(self._from_board, 4096)
                self._last_output = (self._last_output + data)[-4:]
                self._send_to_host(data)
            elif ended:
                self._restart()
            elif ready:
                self._send_to_board(os.read(self._cable, 4096))

    def _send_to_host(self, data):
        # Like USB, wait a while for the host to read, and then drop the data.
        while data and self._cable is not None and select.select([], [self._cable], [], 2)[1]:
            with suppress(BlockingIOError):
                data = data[os.write(self._cable, data) :]

    def _send_to_board(self, data):
        self.bytes_from_host += len(data)
        if self.bytes_until_unplugged is not None:
            self.bytes_until_unplugged -= len(data)
            if self.bytes_until_unplugged <= 0:
                self._unplug()
                return
        if b"\x03" in data and self.is_running_main():
            self._process.send_signal(signal.SIGINT)
            data = data.rpartition(b"\x03")[2]
        os.write(self._to_board, data)

    def _show_drive(self):
        uf2s.make_drive(self.drive, "RP2350" if self.identity["chip"] == "RP2350" else "RPI-RP2")

    def _accept_uf2(self):
        content = b"".join(path.read_bytes() for path in self.drive.glob("*.uf2"))
        pages = uf2s.pages_for(getattr(uf2s, self.identity["chip"]), content)
        if not pages:
            return
        start, old = uf2s.STORAGE[self.identity["board"]][0], self.image()
        self._chip[start : start + len(old)] = old
        for at, page in pages.items():
            self._chip[at : at + len(page)] = page
        version = uf2s.text_at(self._chip, uf2s.VERSION_AT)
        self.identity |= {
            "board": uf2s.text_at(self._chip, uf2s.BOARD_AT),
            "version": [int(number) for number in version[1:].split(".")],
        }
        start, size = uf2s.STORAGE[self.identity["board"]]
        prepare(self._folder, self._chip[start : start + size], **self.identity)
        shutil.rmtree(self.drive)
        self._start("main")
        self._plug()

    def _restart(self):
        """Start the interpreter again. The unix port exits where a Pico would reset."""
        if self._process.returncode == BOOTSEL:
            time.sleep(RESET_SECONDS)
            self._unplug()
            self._process = None
            self._show_drive()
            return
        if self._process.returncode == HARD_RESET:
            # A pty, unlike USB, loses what it has delivered but the host has yet to read.
            time.sleep(RESET_SECONDS)
            self._unplug()
            self._start("main")
            time.sleep(RESET_SECONDS)
            if self.returns_from_reset:
                self._plug()
            return
        self._send_to_host(b"MPY: soft reboot\r\n")
        if self._last_output == b"OK\r\n":
            self._start("no-main")
            os.write(self._to_board, b"\x01")
        else:
            self._start("main")
