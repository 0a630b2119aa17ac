"""Text becomes the strips that a canvas paints."""

from . import glyphs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..parts import Canvas

    Strips = tuple[bytes, ...]


class Font:
    """Most of one picture's text is in the next one too, so `remembered` texts are kept."""

    def __init__(self, packed: tuple[int, str, bytes], remembered: int) -> None:
        self.height, self._letters, self._cells = packed
        self._cell = len(self._cells) // len(self._letters)
        self._remembered = remembered
        self._texts: dict[str, Strips] = {}

    def strips(self, text: str) -> "Strips":
        """The text's columns, for each band of 8 rows from the top."""
        strips = self._texts.get(text)
        if strips is None:
            if len(self._texts) >= self._remembered:
                self._texts.clear()
            cells, starts = self._cells, [self._start(letter) for letter in text]
            strips = self._texts[text] = tuple(
                b"\0".join(
                    [
                        cells[at + 1 + band * cells[at] : at + 1 + (band + 1) * cells[at]]
                        for at in starts
                    ]
                )
                for band in range((self.height + 7) // 8)
            )
        return strips

    def width(self, text: str) -> int:
        return len(self.strips(text)[0])

    def fit(self, text: str, width: int) -> str:
        """As much of the text's start as fits."""
        if self.width(text) <= width:
            return text
        used = -1
        for count, letter in enumerate(text):
            used += 1 + self._cells[self._start(letter)]
            if used > width:
                return text[:count].rstrip()
        return text

    def wrap(self, text: str, width: int) -> list[str]:
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(lines[-1] + " " + word) <= width:
                lines[-1] += " " + word
            else:
                lines.append(self.fit(word, width))
        return lines

    def draw(self, canvas: "Canvas", text: str, x: int, y: int, colour: int) -> None:
        for strip in self.strips(text):
            canvas.strip(strip, x, y, colour)
            y += 8

    def draw_enlarged(
        self, canvas: "Canvas", text: str, x: int, y: int, colour: int, times: int
    ) -> None:
        for column in self.strips(text)[0]:
            top = y
            while column:
                if column & 1:
                    canvas.box(x, top, times, times, colour)
                column >>= 1
                top += times
            x += times

    def _start(self, letter: str) -> int:
        """Where the letter's cell is. The panel has capitals only."""
        place = self._letters.find(letter.upper() if letter <= "z" else letter)
        return self._cell * (place if place >= 0 else self._letters.find(_plain(letter)))


def _plain(letter: str) -> str:
    place = glyphs.LOOKALIKES.find(letter)
    return "?" if place < 0 else glyphs.LOOKALIKES[glyphs.LOOKALIKES.rfind(" ", 0, place) + 1]


SMALL = Font(glyphs.SMALL, 32)
LARGE = Font(glyphs.LARGE, 4)
NARROW = Font(glyphs.NARROW, 4)
THIN = Font(glyphs.THIN, 4)
