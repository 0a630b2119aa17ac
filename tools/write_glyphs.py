"""Pack the fonts into the firmware's `glyphs.py`, so that the board has nothing to parse."""

import sys
from pathlib import Path

from glyph_art import DIGITS, FIGURES, LOOKALIKES, SMALL

BYTES_PER_LINE = 22
LETTERS_PER_LINE = 15


def packed(name: str, sheets: tuple[tuple[str, str], ...], skip: tuple[int, ...] = ()) -> str:
    """Return a font's source code, leaving the columns in `skip` out of every glyph."""
    letters, glyphs = "", []
    for characters, sheet in sheets:
        rows = [line.split(" ") for line in sheet.strip().split("\n")]
        letters += characters
        for picture in zip(*rows, strict=True):
            columns = [x for x in range(len(picture[0])) if x not in skip]
            bands = [picture[top : top + 8] for top in range(0, len(picture), 8)]
            bits = [
                sum((row[x] == "#") << y for y, row in enumerate(band))
                for band in bands
                for x in columns
            ]
            glyphs.append(bytes([len(columns), *bits]))
    cell = max(map(len, glyphs))
    cells = b"".join(glyph.ljust(cell, b"\0") for glyph in glyphs)
    lines = [
        'b"' + "".join(f"\\x{byte:02x}" for byte in cells[start : start + BYTES_PER_LINE]) + '"'
        for start in range(0, len(cells), BYTES_PER_LINE)
    ]
    return (
        f"{name} = (\n    {len(rows)},\n{as_literals(letters)},\n    "
        + "\n    ".join(lines)
        + ",\n)\n"
    )


def as_literals(text: str) -> str:
    pieces = [
        text[start : start + LETTERS_PER_LINE] for start in range(0, len(text), LETTERS_PER_LINE)
    ]
    return "\n".join(f"    {piece!a}" for piece in pieces)


def module() -> str:
    return "\n".join(
        [
            '"""Written by tools/write_glyphs.py from tools/glyph_art.py: do not edit.\n\n'
            "A font is its height, its letters, and a cell for each: the width, then\n"
            'the columns of each band of 8 rows.\n"""\n\n# fmt: off',
            packed("SMALL", SMALL),
            packed("LARGE", DIGITS),
            packed("NARROW", DIGITS, skip=(3, 5)),
            packed("THIN", DIGITS, skip=(1, 3, 5, 7)),
            f"LOOKALIKES = (\n{as_literals(LOOKALIKES)}\n)\n",
        ]
    )


def compact_module() -> str:
    """Return the small display's fonts, which are separate so that no other build loads them."""
    return "\n".join(
        [
            '"""Written by tools/write_glyphs.py from tools/glyph_art.py: do not edit."""\n\n'
            "# fmt: off",
            packed("TALL", FIGURES),
            packed("SLIM", FIGURES, skip=(2,)),
        ]
    )


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_text(module(), encoding="utf-8")
    (path.parent / "compact").mkdir(exist_ok=True)
    (path.parent / "compact" / path.name).write_text(compact_module(), encoding="utf-8")
