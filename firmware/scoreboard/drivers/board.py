"""The Raspberry Pi Pico, and the parts that each build fits to it."""

import gc
import os
import sys
import time

import machine
import rp2

from scoreboard import FINGERPRINT, builds
from scoreboard.drivers import watchdog
from scoreboard.drivers.canvas import FrameCanvas
from scoreboard.drivers.claims import Claims
from scoreboard.drivers.files import FlashFiles
from scoreboard.drivers.usb_serial import UsbSerial

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.drivers.buzzer import Buzzer
    from scoreboard.drivers.clock import State
    from scoreboard.drivers.panel import Panel
    from scoreboard.drivers.scanner import MatrixScanner
    from scoreboard.drivers.strips import Strips
    from scoreboard.hal import Canvas, Files, Knocks, Scanner, Serial


class _WatchedFiles(FlashFiles):
    """Replaying or restoring can outlast the watchdog, but handles a file every few seconds."""

    def __init__(self, feed: "Callable[[], object]") -> None:
        super().__init__(rp2.Flash())
        self._feed = feed

    def read(self, path: str) -> bytes:
        self._feed()
        return super().read(path)

    def remove(self, path: str) -> None:
        self._feed()
        super().remove(path)

    def rename(self, path: str, to: str) -> None:
        self._feed()
        super().rename(path, to)


class PicoBoard:
    """Implements `hal.Board`. `feed` is the watchdog's."""

    def __init__(self, feed: "Callable[[], object]") -> None:
        self.files: Files = _WatchedFiles(feed)
        self.serial: Serial = UsbSerial()
        self.name = machine.unique_id().hex()
        self.platform: str = sys.platform
        self.firmware = FINGERPRINT
        self._claims = Claims()
        # Held here for as long as DMA uses their memory.
        self._display: Panel | Strips | None = None
        self._scanner: MatrixScanner | None = None
        self._build = builds.NONE
        self._buzzer: Buzzer | None = None
        self._clock: State = (None, 0)
        years_behind = watchdog.take_kept(watchdog.CLOCK_STATE)
        if years_behind is not None:
            self._clock = (True, years_behind)

    def fit(
        self, build: str, driven: tuple[int, ...] = ()
    ) -> "tuple[Scanner | None, Canvas | None]":
        if self._display:
            self._display.stop(self._claims)
        if self._buzzer:
            self._buzzer.sound(0, 0)
        self._claims.release()
        self._display = self._scanner = self._buzzer = None
        self._build = build
        if build == builds.NONE:
            return None, None
        # Only the drivers that are fitted are loaded.
        display, source = builds.parts_of(build)
        if source == builds.RIBBONS:
            from scoreboard.drivers.ribbons import RibbonScanner

            self._scanner = RibbonScanner(driven)
            self._scanner.start(self._claims)
            return self._scanner, None
        if display == builds.HUB75:
            from scoreboard.drivers.panel import Panel

            self._display = Panel()
        else:
            from scoreboard.drivers.strips import Strips

            self._display = Strips()
        if source == builds.SCANNER:
            from scoreboard.drivers.scanner import MatrixScanner

            self._scanner = MatrixScanner()
        else:
            from scoreboard.drivers.keypad import KeypadScanner

            self._scanner = KeypadScanner()
        # In this order, since the keypad takes over a pin that the panel holds low.
        self._display.start(self._claims)
        self._scanner.start(self._claims)
        return self._scanner, FrameCanvas(self._display)

    def fit_knock_sensor(self) -> "Knocks":
        from scoreboard.drivers.knock import KnockSensor

        return KnockSensor(self._claims)

    def sound(self, hertz: int, volume: int) -> None:
        if self._build == builds.NONE:
            return
        if not self._buzzer:
            from scoreboard.drivers.buzzer import Buzzer

            number = builds.BRIDGE_BUZZER_PIN if self._build == builds.BRIDGE else builds.BUZZER_PIN
            self._buzzer = Buzzer(self._claims, number)
        self._buzzer.sound(hertz, volume)

    def time(self) -> str:
        from scoreboard.drivers.clock import read

        text, self._clock = read(self._clock, bool(self._display))
        return text

    def set_time(self, time: str) -> None:
        from scoreboard.drivers.clock import write

        self._clock = write(time, bool(self._display))

    def keep_clock(self) -> None:
        """Call this before a planned restart, through which the chip's clock goes on running."""
        if self._clock[0]:
            watchdog.keep(watchdog.CLOCK_STATE, self._clock[1])

    def ticks_ms(self) -> int:
        return time.ticks_ms()  # type: ignore[return-value]

    def random_bytes(self, count: int) -> bytes:
        return os.urandom(count)

    def collect(self) -> int:
        gc.collect()
        return gc.mem_free()
