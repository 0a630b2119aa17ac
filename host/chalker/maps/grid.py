"""A map as a grid, in the board's setting and in a CSV file."""

import csv
import re
from collections import Counter
from collections.abc import Iterable

from chalker.errors import ChalkerError
from scoreboard import builds
from scoreboard.inputs.dartboards import read_cell, spell_cell
from scoreboard.rules.darts import DOUBLE, INNER, INNER_BULL, OUTER, SINGLE, TREBLE
from scoreboard.rules.refusal import quote

Contact = tuple[int, int]
Cells = dict[Contact, int | str]

_MOST_LINES = 1000
_BED_LIKE = re.compile(r"[SIODT][0-9]+|[0-9]+[SIODT]", re.IGNORECASE)


def size_of(cells: Cells) -> tuple[int, int]:
    """(driven lines, sense lines)"""
    return 1 + max(line for line, _ in cells), 1 + max(sense for _, sense in cells)


def fits(cells: Cells) -> bool:
    lines, senses = size_of(cells)
    return lines <= builds.DRIVEN_LINES and senses <= builds.DARTBOARD_SENSE_LINES


def turned(cells: Cells) -> Cells:
    return {(sense, line): cell for (line, sense), cell in cells.items()}


def rows_of(cells: Cells, nothing: str) -> list[list[str]]:
    lines, senses = size_of(cells)
    words = {contact: spell_cell(cell) for contact, cell in cells.items()}
    return [[words.get((line, sense), nothing) for sense in range(senses)] for line in range(lines)]


def as_setting(cells: Cells) -> str:
    # The closing stroke keeps a map of one bed from being read as a preset's name.
    return " / ".join(" ".join(row) for row in rows_of(cells, "-")) + " /" * (len(cells) == 1)


def read_csv(name: str, lines: Iterable[str]) -> Cells:
    """Text above the first bed is a title. An empty row is a line with nothing on it."""
    numbered: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        if number > _MOST_LINES:
            raise ChalkerError(f"{name} is too long to be a map")
        if line.strip() and not line.lstrip().startswith(("#", "sep=")):
            numbered.append((number, line))
    text = "".join(line for _, line in numbered)
    delimiter = max(",;\t", key=text.count)
    cells: Cells = {}
    driven, has_title = 0, False
    for number, line in numbered:
        words = ["".join(word.split()) for word in next(csv.reader([line], delimiter=delimiter))]
        read = {sense: read_cell(word) for sense, word in enumerate(words) if word.strip("-")}
        is_text = all(cell is None for cell in read.values())
        if read and not cells and is_text and not any(map(_BED_LIKE.fullmatch, words)):
            driven, has_title = 0, True
            continue
        if read and not cells and has_title and driven:
            raise ChalkerError(
                f"{name}:{number}: the empty row above could be a gap under the title or an "
                "unused line: remove the row, or the title"
            )
        for sense, cell in read.items():
            if cell is None:
                raise ChalkerError(
                    f"{name}:{number}: {quote(words[sense])} in column {sense + 1} is no bed: "
                    "write one like S20, I20, O20, D20, T20, OB or IB, or NEXT, UNDO or START"
                )
            cells[driven, sense] = cell
        driven += 1
    if not cells:
        raise ChalkerError(f"{name} has no beds in it: a map is CSV with cells like S20 and T19")
    return cells


def doubts(cells: Cells) -> list[str]:
    """What is odd about a map, though it can be used."""
    counts = Counter(cells.values())
    missing = [INNER_BULL] * (INNER_BULL not in counts)
    for number in range(1, 21):
        single, inner, outer = (ring << 5 | number for ring in (SINGLE, INNER, OUTER))
        singles = [inner, outer] if inner in counts or outer in counts else [single]
        beds = [*singles, DOUBLE << 5 | number, TREBLE << 5 | number]
        missing += [bed for bed in beds if bed not in counts]
    # Inner and outer singles that are both written S make each S come twice.
    repeated = [
        cell
        for cell, count in counts.items()
        if count > 1 + (isinstance(cell, int) and cell >> 5 == SINGLE)
    ]
    return [
        f"{what}: {' '.join(map(spell_cell, beds))}"
        for what, beds in (("no contact scores", missing), ("on more than one contact", repeated))
        if beds
    ]
