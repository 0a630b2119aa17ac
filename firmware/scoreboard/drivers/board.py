"""The Raspberry Pi Pico, and the parts that each build fits to it."""

import gc
import os
import sys
import time

import machine

from scoreboard import builds
from scoreboard.drivers.canvas import FrameCanvas
from scoreboard.drivers.claims import Claims
from scoreboard.drivers.files import FlashFiles
from scoreboard.drivers.panel import Panel
from scoreboard.drivers.scanner import MatrixScanner
from scoreboard.drivers.usb_serial import UsbSerial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.parts import Canvas, Files, Scanner, Serial


class PicoBoard:
    """Implements `parts.Board`."""

    def __init__(self) -> None:
        self.files: Files = FlashFiles()
        self.serial: Serial = UsbSerial()
        self.name = machine.unique_id().hex()
        self.platform: str = sys.platform
        self._claims = Claims()
        # Held here for as long as DMA uses their memory.
        self._panel: Panel | None = None
        self._scanner: MatrixScanner | None = None

    def fit(self, build: str) -> "tuple[Scanner | None, Canvas | None]":
        if self._panel:
            self._panel.stop(self._claims)
        self._claims.release()
        self._panel = self._scanner = None
        if build != builds.WALL:
            return None, None
        self._panel = Panel()
        self._scanner = MatrixScanner()
        self._panel.start(self._claims)
        self._scanner.start(self._claims)
        return self._scanner, FrameCanvas(self._panel)

    def ticks_ms(self) -> int:
        return time.ticks_ms()  # type: ignore[return-value]

    def random_bytes(self, count: int) -> bytes:
        return os.urandom(count)

    def collect(self) -> int:
        gc.collect()
        return gc.mem_free()
