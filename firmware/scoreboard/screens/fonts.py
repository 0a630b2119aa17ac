"""Text becomes the strips that a canvas paints."""

from . import glyphs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..parts import Canvas

    Strips = tuple[bytes, ...]

# Most of one picture's text is in the next one too.
_TEXTS_REMEMBERED = 32


class Font:
    def __init__(
        self, sheets: tuple[tuple[str, str], ...], height: int, skip: tuple[int, ...] = ()
    ) -> None:
        """`skip` lists columns to leave out of every glyph."""
        self.height = height
        self._sheets = sheets
        self._skip = skip
        self._glyphs: dict[str, Strips] = {}
        self._texts: dict[str, Strips] = {}

    def strips(self, text: str) -> "Strips":
        """The text's columns, for each band of 8 rows from the top."""
        strips = self._texts.get(text)
        if strips is None:
            if len(self._texts) >= _TEXTS_REMEMBERED:
                self._texts.clear()
            letters = [self._glyphs.get(letter) or self._learn(letter) for letter in text]
            strips = self._texts[text] = tuple(
                b"\0".join([letter[band] for letter in letters])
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
            used += 1 + len((self._glyphs.get(letter) or self._learn(letter))[0])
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
            for row in range(self.height):
                if column >> row & 1:
                    canvas.box(x, y + row * times, times, times, colour)
            x += times

    def _learn(self, letter: str) -> "Strips":
        # Only the font's own letters are remembered, so odd names cannot fill the heap.
        for letters, sheet in self._sheets:
            if letter in letters:
                place = letters.index(letter)
                rows = [line.split(" ")[place] for line in sheet.strip().split("\n")]
                columns = [x for x in range(len(rows[0])) if x not in self._skip]
                glyph = self._glyphs[letter] = tuple(
                    bytes(_column(rows[top : top + 8], x) for x in columns)
                    for top in range(0, self.height, 8)
                )
                return glyph
        plain = _plain(letter)
        glyph = self._glyphs.get(plain) or self._learn(plain)
        if "a" <= letter <= "z":
            self._glyphs[letter] = glyph
        return glyph


def _column(rows: list[str], x: int) -> int:
    bits = 0
    for y, row in enumerate(rows):
        if row[x] == "#":
            bits |= 1 << y
    return bits


def _plain(letter: str) -> str:
    if "a" <= letter <= "z":
        return letter.upper()
    for family in glyphs.LOOKALIKES.split(" "):
        if letter in family:
            return family[0]
    return "?"


SMALL = Font(glyphs.SMALL, 5)
LARGE = Font(glyphs.DIGITS, 14)
NARROW = Font(glyphs.DIGITS, 14, skip=(3, 5))
