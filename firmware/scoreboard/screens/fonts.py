"""Text becomes the strips that a canvas paints."""

from scoreboard.screens import glyphs
from scoreboard.screens.cache import remembering

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Canvas

    Strips = tuple[bytes, ...]

_ABSENT = 255


class Font:
    """`strips(text)` gives the text's columns, for each band of 8 rows from the top."""

    def __init__(self, packed: tuple[int, str, bytes], remembered: int) -> None:
        self.height, self._letters, self._cells = packed
        self._cell = len(self._cells) // len(self._letters)
        # For each ASCII code, its place among the letters, where those come first.
        self._places = bytearray(bytes((_ABSENT,)) * 128)
        for place, code in enumerate(self._letters.encode()):
            if code < 128:
                self._places[code] = place
        self.strips = remembering(self._strips, remembered)

    def width(self, text: str) -> int:
        return len(self.strips(text)[0])

    def measure(self, text: str) -> int:
        """The width of a text that may never be drawn, found without making its strips."""
        cells = self._cells
        return max(0, sum([cells[start] + 1 for start in self._starts(text)]) - 1)

    def fit(self, text: str, width: int) -> str:
        """As much of the text's start as fits."""
        cells, used = self._cells, -1
        for count, start in enumerate(self._starts(text)):
            used += 1 + cells[start]
            if used > width:
                return text[:count].rstrip()
        return text

    def wrap(self, text: str, width: int) -> list[str]:
        lines: list[list[str]] = []
        used, gap = 0, self.measure(" ") + 2
        for word in text.split():
            span = self.measure(word)
            if lines and used + gap + span <= width:
                lines[-1].append(word)
                used += gap + span
            else:
                if span > width:
                    word = self.fit(word, width)
                    span = self.measure(word) if word else -1
                lines.append([word])
                used = span
        return [" ".join(line) for line in lines]

    def draw(self, canvas: "Canvas", text: str, x: int, y: int, colour: int) -> None:
        for strip in self.strips(text):
            canvas.strip(strip, x, y, colour)
            y += 8

    def draw_enlarged(
        self, canvas: "Canvas", text: str, x: int, y: int, colour: int, times: int
    ) -> None:
        canvas.enlarged(self.strips(text)[0], x, y, colour, times)

    def _strips(self, text: str) -> "Strips":
        cells, starts = self._cells, self._starts(text)
        top = b"\0".join([cells[at + 1 : at + 1 + cells[at]] for at in starts])
        if self.height <= 8:
            return (top,)
        return top, b"\0".join(
            [cells[at + 1 + cells[at] : at + 1 + 2 * cells[at]] for at in starts]
        )

    def _starts(self, text: str) -> list[int]:
        """Where each letter's cell is."""
        codes = text.encode().upper()
        if len(codes) == len(text):
            # Taking bytes apart is many times quicker than taking a string apart.
            places, cell, starts = self._places, self._cell, []
            for code in codes:
                starts.append(cell * places[code])
            if cell * _ABSENT not in starts:
                return starts
        starts = []
        for letter in text:
            # The panel has capitals only.
            place = self._letters.find(letter.upper() if letter <= "z" else letter)
            if place < 0:
                place = glyphs.LOOKALIKES.find(letter)
                plain = glyphs.LOOKALIKES.rfind(" ", 0, place) + 1
                place = self._letters.find("?" if place < 0 else glyphs.LOOKALIKES[plain])
            starts.append(self._cell * place)
        return starts


SMALL = Font(glyphs.SMALL, 32)
LARGE = Font(glyphs.LARGE, 8)
NARROW = Font(glyphs.NARROW, 4)
THIN = Font(glyphs.THIN, 4)
