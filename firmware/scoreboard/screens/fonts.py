"""Text becomes the strips that a canvas paints."""

from . import glyphs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..parts import Canvas

    Strips = tuple[bytes, ...]

# Most of one picture's text is in the next one too.
_TEXTS_REMEMBERED = 32
_INK = ord("#")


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
            top = y
            while column:
                if column & 1:
                    canvas.box(x, top, times, times, colour)
                column >>= 1
                top += times
            x += times

    def _learn(self, letter: str) -> "Strips":
        # Only the font's own letters are remembered, so odd names cannot fill the heap.
        for letters, sheet in self._sheets:
            if letter in letters:
                glyph = self._glyphs[letter] = self._read(sheet.encode(), letters.index(letter))
                return glyph
        plain = _plain(letter)
        glyph = self._glyphs.get(plain) or self._learn(plain)
        if "a" <= letter <= "z":
            self._glyphs[letter] = glyph
        return glyph

    def _read(self, sheet: bytes, place: int) -> "Strips":
        """Read one picture where it lies: splitting the sheet would delay a dart by 30 ms."""
        stride = sheet.find(b"\n", 1)
        left = 1
        for _ in range(place):
            left = sheet.find(b" ", left) + 1
        right = min(sheet.find(b" ", left) % len(sheet), stride)
        strips = []
        for top in range(0, self.height, 8):
            columns = bytearray()
            for x in range(left, right):
                if x - left not in self._skip:
                    bits = 0
                    for y in range(min(8, self.height - top)):
                        if sheet[(top + y) * stride + x] == _INK:
                            bits |= 1 << y
                    columns.append(bits)
            strips.append(bytes(columns))
        return tuple(strips)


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
THIN = Font(glyphs.DIGITS, 14, skip=(1, 3, 5, 7))
