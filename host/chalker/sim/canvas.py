"""The firmware's canvas on CPython: the same pixels, kept for a terminal or a picture."""


class PixelCanvas:
    """Implements `scoreboard.hal.Canvas`. `shown` has a colour byte for each pixel, row by row."""

    def __init__(self, width: int = 64, height: int = 32) -> None:
        self.width = width
        self.height = height
        self.shown = bytes(width * height)
        self.brightness = 100
        self._pixels = bytearray(width * height)

    def clear(self) -> None:
        self._pixels = bytearray(self.width * self.height)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        if left >= right:
            return
        run = bytes([colour]) * (right - left)
        for row in range(max(y, 0), min(y + height, self.height)):
            self._pixels[row * self.width + left : row * self.width + right] = run

    def strip(self, columns: bytes, x: int, y: int, colour: int) -> None:
        rows = range(max(y, 0), min(y + 8, self.height))
        for column in range(max(x, 0), min(x + len(columns), self.width)):
            bits = columns[column - x]
            for row in rows:
                if bits >> (row - y) & 1:
                    self._pixels[row * self.width + column] = colour

    def enlarged(self, columns: bytes, x: int, y: int, colour: int, times: int) -> None:
        for column, bits in enumerate(columns):
            for row in range(bits.bit_length()):
                if bits >> row & 1:
                    self.box(x + times * column, y + times * row, times, times, colour)

    def show(self) -> None:
        self.shown = bytes(self._pixels)

    def set_brightness(self, percent: int) -> None:
        self.brightness = percent
