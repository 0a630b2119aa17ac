"""A 64x32 HUB75 panel of 1/16 scan in eight colours, refreshed by PIO and DMA alone."""

from array import array

import micropython
from machine import Pin
from micropython import const
from uctypes import addressof

from scoreboard.drivers import panel_program as program
from scoreboard.drivers.resources import Resources, tx_request

# A Pico W's radio takes the first state machine of this PIO block.
_MACHINE = const(5)
# The index of A in the pins.
_FIRST_ROW_PIN = const(6)
_WIDTH = const(64)
# Each row address lights a row in the top half and one in the bottom half.
_ROWS = const(16)
_PIXEL_WORDS = const(_WIDTH // 4)
_ROW_WORDS = const(1 + _PIXEL_WORDS + 1)
_FRAME_WORDS = const(_ROWS * _ROW_WORDS)


class Panel:
    """The panel's driver. Call `stop` before releasing its resources.

    `pins` are R1, G1, B1, R2, G2, B2, then A to E, then CLK, LAT and OE.
    """

    width = _WIDTH
    height = 2 * _ROWS

    def __init__(self, pins: tuple[int, ...]) -> None:
        self._pins = pins
        self._front = _blank_frame()
        self._back = _blank_frame()
        # DMA reads this between frames, so a new picture never starts in the middle of one.
        self._next_frame = array("I", [addressof(self._front)])
        self.set_brightness(100)

    def start(self, resources: Resources) -> None:
        self._take_pins(resources)
        # An FM6126A stays dark until its two registers are written. Other chips treat this
        # as two rows of pixels.
        self._clock_in(0xFFFE, latched_for=11)
        self._clock_in(0x0200, latched_for=12)
        machine = resources.machine(
            _MACHINE,
            program.refresh,
            program.HERTZ,
            out_base=self._colours[0],
            set_base=Pin(self._pins[_FIRST_ROW_PIN]),
            sideset_base=self._clock,
        )
        self._feeder = resources.repeat(
            self._front, machine, _FRAME_WORDS, tx_request(_MACHINE), self._next_frame
        )
        machine.active(True)

    def stop(self, resources: Resources) -> None:
        """Blank the panel and clear its registers, so that it stays dark with its pins released."""
        self._take_pins(resources)
        self._clock_in(0, latched_for=0)
        self._latch(1)
        self._latch(0)

    def show(self, pixels: bytearray) -> None:
        """Take a colour byte for each pixel, row by row, and show it from the next refresh."""
        frame = self._back
        start = addressof(frame)
        # After two pictures within one refresh, DMA may still be reading the frame to be reused.
        while start <= self._feeder.read < start + 4 * _FRAME_WORDS:
            pass
        _pack(pixels, frame)  # type: ignore[arg-type]
        self._next_frame[0] = start
        self._front, self._back = frame, self._front

    def set_brightness(self, percent: int) -> None:
        timing = program.timing(min(max(percent, 0), 100))
        for index in range(_ROW_WORDS - 1, _FRAME_WORDS, _ROW_WORDS):
            self._front[index] = self._back[index] = timing

    def _take_pins(self, resources: Resources) -> None:
        clock, latch, blank = self._pins[-3:]
        resources.output(blank, 1, pull_when_released=Pin.PULL_UP)
        self._latch = resources.output(latch, 0)
        self._clock = resources.output(clock, 0)
        self._colours = [resources.output(number, 0) for number in self._pins[:_FIRST_ROW_PIN]]
        for number in self._pins[_FIRST_ROW_PIN:-3]:
            resources.output(number, 0)

    def _clock_in(self, pattern: int, latched_for: int) -> None:
        """Repeat 16 bits along a row on every colour line, latching over the last few clocks."""
        clock = self._clock
        level = None
        for column in range(_WIDTH):
            bit = pattern >> column % 16 & 1
            if bit != level:
                level = bit
                for colour in self._colours:
                    colour(bit)
            if column == _WIDTH - latched_for:
                self._latch(1)
            clock(1)
            clock(0)
        self._latch(0)


def _blank_frame() -> array:
    frame = array("I", bytes(4 * _FRAME_WORDS))
    for row in range(_ROWS):
        frame[row * _ROW_WORDS] = program.header(row, _WIDTH)
    return frame


@micropython.viper
def _pack(pixels: ptr32, frame: ptr32) -> object:
    """Put each pixel of the top half in a byte with the one below it, four at a time."""
    top = 0
    for row in range(_ROWS):
        at = row * _ROW_WORDS + 1
        for word in range(_PIXEL_WORDS):
            frame[at + word] = pixels[top] | pixels[top + _ROWS * _PIXEL_WORDS] << 3
            top += 1
    return None
