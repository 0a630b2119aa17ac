"""Read a dartboard map from a CSV file."""

import csv
import re
from collections.abc import Iterable

from chalker.errors import ChalkerError
from chalker.maps import Cells
from chalker.parsing.darts import normalize_bed
from scoreboard.features.maps.dartboards import beds_in, read_cell
from scoreboard.rules.refusal import quote

_MAX_LINES = 1000
_MAX_CHARACTERS = 50_000
_MAX_COLUMNS = 100
_BED_LIKE = re.compile(r"[SIODT][0-9]+|[0-9]+[SIODT]", re.IGNORECASE)


def _normalize_cell(cell: str) -> str:
    """Normalize a cell. An X, like a dash, marks an unused contact."""
    return "" if cell.strip().upper() == "X" else "".join(normalize_bed(cell).split())


def read_csv(name: str, lines: Iterable[str]) -> Cells:
    """Parse a map. Text above the first bed is a title; an empty row is an unused line."""
    numbered: list[tuple[int, str]] = []
    size = 0
    for number, line in enumerate(lines, 1):
        size += len(line)
        if number > _MAX_LINES or size > _MAX_CHARACTERS:
            raise ChalkerError(
                f"{name} is too long to be a map, which has at most {_MAX_LINES:,} lines and "
                f"{_MAX_CHARACTERS:,} characters"
            )
        if line.strip() and not line.lstrip().startswith(("#", "sep=")):
            numbered.append((number, line))
    text = "".join(line for _, line in numbered)
    delimiter = max(",;\t", key=text.count)
    cells: Cells = {}
    driven, has_title = 0, False
    for number, line in numbered:
        words = [_normalize_cell(word) for word in next(csv.reader([line], delimiter=delimiter))]
        row = {sense: read_cell(word) for sense, word in enumerate(words) if word.strip("-")}
        is_text = all(cell is None for cell in row.values())
        if row and not cells and is_text and not any(map(_BED_LIKE.fullmatch, words)):
            driven, has_title = 0, True
            continue
        if row and not cells and has_title and driven:
            raise ChalkerError(
                f"{name}:{number}: the empty row above could be a gap under the title or an "
                "unused line: remove the row, or the title"
            )
        for sense, cell in row.items():
            if cell is None:
                raise ChalkerError(
                    f"{name}:{number}: {quote(words[sense])} in column {sense + 1} is no bed: "
                    "write one like S20, I20, O20, D20, T20, OB or IB, or NEXT, UNDO or START"
                )
            if sense >= _MAX_COLUMNS:
                raise ChalkerError(f"{name}:{number}: a map has at most {_MAX_COLUMNS} columns")
            cells[driven, sense] = cell
        driven += 1
    if not beds_in(cells):
        raise ChalkerError(f"{name} has no beds in it: a map is CSV with cells like S20 and T19")
    return cells
