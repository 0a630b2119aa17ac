"""Each person's bests and recent averages, and the files that store them.

There is a row for each person and variant: `[name, variant, match, cell, ...]`, where `match` is
the first journal record of their latest match. A cell is `[measure, best, mean, weight, latest]`.
That match's figure, `latest`, is kept apart from the rest so that an undo or a fix can replace it.
Storing a match twice changes nothing, so a power cut between two files is mended at power-on.
A row with no cells says that its match was cleared, and must not be stored again.

Rows are spread over a few small files, since a fragmented heap cannot read a large one.
"""

import json
from binascii import crc32
from collections import namedtuple
from collections.abc import Iterator
from typing import Any

from scoreboard.features.files.checked_file import cell_types, load, save
from scoreboard.features.stats.figures import is_better
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import fold_case
from scoreboard.scorer import Scorer
from scoreboard.storage.paths import BESTS, BESTS_FILES

# The name under which everyone who plays alone without giving a name shares their bests.
SOLO_GUEST = "Guest"
_MAX_FILE_BYTES = 1800
# When a new match is averaged in, all earlier ones weigh as this many at most.
_MAX_WEIGHT = 4
_NAME = 0
_VARIANT = 1
_MATCH = 2
_CELLS = 3

# A person's best figure and recent average in one measure.
Form = namedtuple("Form", ("best", "recent"))
# A figure to store. If `value` is None, nothing is stored and the form is only looked up.
Entry = namedtuple("Entry", ("name", "variant", "measure", "value"))


def store_match(scorer: Scorer, entries: list[Entry]) -> list[Form | None]:
    """Store the figures of the match in play, in place of any that it had before.

    Return each entry's form before this match. A failure is left as the scorer's notice.
    """
    journal = scorer.journal
    forms: list[Form | None] = [None] * len(entries)
    places = [_file_for(entry) for entry in entries]
    for number in range(BESTS_FILES):
        if number not in places and str(journal.match).encode() not in journal.read(BESTS % number):
            continue
        stored = _load(scorer, number)
        rows = _without_match(stored, journal.match)
        for index, entry in enumerate(entries):
            if places[index] == number:
                cleared = _find(stored, entry.name, entry.variant)
                if cleared[_MATCH:] != [journal.match]:
                    forms[index] = _enter(rows, entry, journal.match)
                elif cleared not in rows:
                    rows.append(cleared)
        _trim(rows, scorer)
        if len(rows) != len(stored) or any(row not in stored for row in rows):
            try:
                save(journal.files, BESTS % number, rows or None)
            except RefusalError as refusal:
                scorer.notice = str(refusal)
    return forms


def people_with_bests(scorer: Scorer, most: int, after: str = "") -> list[str]:
    """Return up to `most` names in alphabetical order, starting after the name `after`."""
    names, start = {}, fold_case(after)
    for row in _all_rows(scorer):
        if (key := fold_case(row[_NAME])) > start:
            names[key] = row[_NAME]
            if len(names) > most:
                del names[max(names)]
    return [names[key] for key in sorted(names)]


def variants_played(scorer: Scorer, name: str) -> list[str]:
    """Return the variants in which that person has a best, the latest played first."""
    played = [(-row[_MATCH], row[_VARIANT]) for row in _all_rows(scorer) if _is_of(row, name)]
    return [variant for _, variant in sorted(played)]


def forms_of(scorer: Scorer, name: str, variant: str) -> list[tuple[str, Form]]:
    """Return each measure that the person has in that variant, with their form in it."""
    cells = _find(_all_rows(scorer), name, variant)[_CELLS:]
    return [(cell[0], _form(_folded(cell))) for cell in cells]


def clear_bests(scorer: Scorer, name: str) -> None:
    """Forget a person's bests. A match that is not over may set new ones."""
    for number in range(BESTS_FILES):
        stored, rows = _load(scorer, number), []
        for row in stored:
            if not _is_of(row, name):
                rows.append(row)
            elif row[_MATCH] == scorer.journal.match and scorer.finished_at():
                rows.append(row[:_CELLS])
        if rows != stored:
            save(scorer.journal.files, BESTS % number, rows or None)


def _file_for(entry: Entry) -> int:
    return (crc32(fold_case(entry.name + entry.variant)) & 0xFFFF) % BESTS_FILES


def _all_rows(scorer: Scorer) -> Iterator[list[Any]]:
    # After a power cut, a file may still have the figures of a match that an undo has reopened.
    reopened = scorer.journal.match if scorer.match and not scorer.finished_at() else 0
    for number in range(BESTS_FILES):
        yield from _without_match(_load(scorer, number), reopened)


def _is_of(row: list[Any], name: str) -> bool:
    return fold_case(row[_NAME]) == fold_case(name)


def _find(rows: "list[Any] | Iterator[Any]", name: str, variant: str) -> list[Any]:
    """Return the person's row for that variant, or an empty list."""
    for row in rows:
        if row[_VARIANT] == variant and _is_of(row, name):
            return row
    return []


def _without_match(rows: list[Any], match: int) -> list[Any]:
    """Return copies of the rows without that match's figures, except any that are left empty."""
    kept = []
    for row in rows:
        cells = row[_CELLS:]
        if row[_MATCH] == match:
            cells = [cell[:-1] + [None] for cell in cells if cell[3]]
        if cells:
            kept.append(row[:_CELLS] + cells)
    return kept


def _enter(rows: list[Any], entry: Entry, match: int) -> Form | None:
    """Put an entry in its row, and return the form that it is to be compared with."""
    row = _find(rows, entry.name, entry.variant) or [entry.name, entry.variant, match]
    cells = row[_CELLS:] if row[_MATCH] == match else [_folded(cell) for cell in row[_CELLS:]]
    matching = [cell for cell in cells if cell[0] == entry.measure]
    cell = matching[0] if matching else [entry.measure, 0, 0, 0, None]
    if entry.value is not None:
        if not row[_CELLS:]:
            rows.append(row)
        if not matching:
            cells.append(cell)
        cell[-1] = entry.value
        row[_MATCH:] = [match] + cells
    return _form(cell) if cell[3] else None


def _folded(cell: list[Any]) -> list[Any]:
    """Return a copy of a cell, with its latest figure counted in. The mean is in tenths."""
    measure, best, mean, weight, latest = cell
    if latest is not None:
        if not weight or is_better(measure, latest, best):
            best = latest
        mean = (mean * weight + 10 * latest + weight // 2) // (weight + 1)
        weight = min(weight + 1, _MAX_WEIGHT)
    return [measure, best, mean, weight, None]


def _form(cell: list[Any]) -> Form:
    return Form(cell[1], (cell[2] + 5) // 10)


def _trim(rows: list[Any], scorer: Scorer) -> None:
    """Drop rows until they fit a file: visitors' before regulars', and the longest unplayed."""
    regulars = [fold_case(name) for name in scorer.settings.regulars() + [SOLO_GUEST]]

    def worth(row: list[Any]) -> tuple[bool, int]:
        return row[_MATCH] == scorer.journal.match or fold_case(row[_NAME]) in regulars, row[_MATCH]

    while sum(len(json.dumps(row).encode()) + 2 for row in rows) > _MAX_FILE_BYTES:
        rows.remove(min(rows, key=worth))


def _load(scorer: Scorer, number: int) -> list[Any]:
    try:
        return load(scorer.journal.files, BESTS % number, _is_valid) or []
    except RefusalError as refusal:
        scorer.notice, scorer.is_house_damaged = str(refusal), True
        return []


def _is_valid(rows: Any) -> bool:
    if type(rows) is not list:
        return False
    for row in rows:
        if cell_types(row)[:_CELLS] != [str, str, int]:
            return False
        for cell in row[_CELLS:]:
            types = cell_types(cell)
            if types[:-1] != [str, int, int, int] or cell[3] < 0:
                return False
            if types[-1] is not int and cell[-1] is not None:
                return False
    return True
