"""Draws a picture in memory, a colour byte a pixel, and hands it to a display."""

import framebuf
import micropython

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Display(Protocol):
        width: int
        height: int

        def show(self, pixels: bytearray) -> None: ...

        def set_brightness(self, percent: int) -> None: ...


class FrameCanvas:
    """Implements `parts.Canvas`."""

    def __init__(self, display: "Display") -> None:
        self.width = display.width
        self.height = display.height
        self._display = display
        self._pixels = bytearray(self.width * self.height)
        self._frame = framebuf.FrameBuffer(self._pixels, self.width, self.height, framebuf.GS8)

    def clear(self) -> None:
        self._frame.fill(0)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self._frame.fill_rect(x, y, width, height, colour)

    def strip(self, columns: bytes, x: int, y: int, colour: int) -> None:
        if -8 < y < self.height:
            _paint(self._pixels, self.width, self.height, columns, len(columns), x, y, colour)  # type: ignore[arg-type]

    def show(self) -> None:
        self._display.show(self._pixels)

    def set_brightness(self, percent: int) -> None:
        self._display.set_brightness(percent)


# Viper checks no bounds, and has no name for the type `None`.
@micropython.viper
def _paint(
    pixels: ptr8, width: int, height: int, columns: ptr8, end: int, x: int, y: int, colour: int
) -> object:
    visible = (1 << height - y) - 1 if height - y < 8 else 0xFF
    rows_above = 0 - y if y < 0 else 0
    corner = (y + rows_above) * width + x
    column = 0 - x if x < 0 else 0
    if end > width - x:
        end = width - x
    while column < end:
        bits = (columns[column] & visible) >> rows_above
        at = corner + column
        while bits:
            if bits & 1:
                pixels[at] = colour
            bits >>= 1
            at += width
        column += 1
    return None
