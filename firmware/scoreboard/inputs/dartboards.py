"""A dartboard's map: which bed joins which driven line to which sense line.

It is a preset's name, or rows of beds and buttons: a row for each driven line, `/` between rows,
and `-` where there is no contact.
"""

from .. import builds
from ..rules.darts import read_dart, spell_dart
from ..rules.modules import forget
from ..rules.refusal import RefusalError, quote

NO_DARTBOARD = "none"
# A dartboard's own buttons share its ribbons.
BUTTONS = ("next", "undo", "start")


def read_map(text: str) -> dict[tuple[int, int], int | str]:
    """The dart, or the button's name, at each (driven line, sense line)."""
    if text == NO_DARTBOARD:
        return {}
    rows = _rows(_presets().get(text, text))
    if len(rows) == 1 and len(rows[0]) <= 1:
        names = ", ".join(sorted(_presets()))
        raise RefusalError("dartboard takes none, %s or a map, not %s" % (names, quote(text)))
    if len(rows) > builds.DRIVEN_LINES or max(map(len, rows)) > builds.DARTBOARD_SENSE_LINES:
        limits = (builds.DRIVEN_LINES, builds.DARTBOARD_SENSE_LINES)
        raise RefusalError("a map has at most %d rows of %d beds" % limits)
    cells = {}
    for line, row in enumerate(rows):
        for sense, word in enumerate(row):
            if word != "-":
                cell = read_cell(word)
                if cell is None:
                    raise RefusalError("%s in row %d is no bed" % (quote(word), line + 1))
                cells[line, sense] = cell
    return cells


def read_cell(word: str) -> int | str | None:
    return word.lower() if word.lower() in BUTTONS else read_dart(word)


def spell_cell(cell: int | str) -> str:
    return spell_dart(cell) if isinstance(cell, int) else cell.upper()


def beds_in(cells: dict[tuple[int, int], int | str]) -> dict[tuple[int, int], int]:
    """A map without its buttons."""
    return {contact: cell for contact, cell in cells.items() if isinstance(cell, int)}


def read_dartboard(text: str) -> dict[tuple[int, int], int]:
    return beds_in(read_map(text))


def tidy_dartboard(text: str) -> str:
    """Check a map, and spell it as it is stored."""
    cells = read_map(text)
    if text == NO_DARTBOARD or text in _presets():
        return text
    return " / ".join(
        " ".join(
            spell_cell(cells[line, sense]) if word != "-" else word
            for sense, word in enumerate(row)
        )
        for line, row in enumerate(_rows(text))
    )


def _presets() -> dict[str, str]:
    from .presets import PRESETS

    forget("scoreboard.inputs.presets")
    return PRESETS


def _rows(text: str) -> list[list[str]]:
    return [row.split() for row in text.split("/")]
