"""Reads a sheet of results: a row for each match, with two names, their scores and a date."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from chalker.errors import ChalkerError
from chalker.imports.columns import Columns, Named, find_columns, read_number
from chalker.imports.row_dates import DATE_HEADINGS, RowDates
from chalker.imports.tables import Problem, Row, Table, read_tables
from chalker.parsing.dates import DateError
from scoreboard.rules.refusal import quote

_NAME = "(player|team|name|side|p|spieler|speler)(name)?"
_SCORE = "(legs?(won)?|score|result|points|pts|games)"


def _side_headings(marks: str, other_name: str, other_scores: str) -> tuple[str, str]:
    side = f"({_NAME})?({marks})({_NAME})?"
    return (
        f"(?!.$){side}|{other_name}",
        f"{side}s?{_SCORE}|{_SCORE}{side}|{_SCORE}?({other_scores})",
    )


_FIRST = _side_headings("1|a|one|home|heim|winner", "first", "for|won|hs")
_SECOND = _side_headings(
    "2|b|two|away|gast|loser|visitors?|opponent|opp", "second", "against|lost|as"
)
_HEADINGS = {
    "name1": _FIRST[0],
    "name2": _SECOND[0],
    "legs1": _FIRST[1],
    "legs2": _SECOND[1],
    "player": _NAME,
    "score": f"(final|match)?{_SCORE}|ergebnis",
    **DATE_HEADINGS,
}
_ESSENTIAL = ("name1", "name2", "legs1", "legs2", "player", "score")
_SCORE_SIGN = re.compile(r"\s*[-:\u2013\u2014\u2212]\s*")
_NOT_PLAYED = re.compile(r"(?i)[-\u2013\u2014 ]*|vs?\.?|tb[acd]|n/?a|p|p-p|postponed")


class ResultRow(NamedTuple):
    """One row's result. The home side, or the first named, comes first. Scores may be halves."""

    row: Row
    names: tuple[str, str]
    scores: tuple[float, float]
    day: date | None


class Results(NamedTuple):
    """A sheet's results, the rows that cannot be read, and notes on rows that hold no result."""

    results: list[ResultRow]
    faults: list[Problem]
    notes: list[Problem]


def read_results(path: str, named: Named | None = None, date_order: str | None = None) -> Results:
    """Read a file of results. `named` is from `--column`, and `date_order` from `--dates`."""
    sheet = Results([], [], [])
    found = [find_results(path, table, named or {}) for table in read_tables(path)]
    if not any(found):
        raise ChalkerError(
            f"{path} has no row of headings like 'Home, Home score, Away score, Away': add one, "
            "or name the columns name1, name2, legs1 and legs2 with --column"
        )
    for columns in filter(None, found):
        add_results(columns, date_order, sheet)
    return sheet


def find_results(path: str, table: Table, named: Named) -> Columns | None:
    """The table's columns, if it is a sheet of results."""
    columns = find_columns(path, table, _HEADINGS, named, _ESSENTIAL)
    if not columns:
        return None
    found = columns.candidates
    # In `Player, Legs, Legs, Player` and `Player, Opponent`, a plain heading fills each gap.
    for plain, pair in (("player", ("name1", "name2")), ("score", ("legs1", "legs2"))):
        gaps = [role for role in pair if not found[role] and role not in named]
        spellings = {columns.heading.cell(at).lower() for at in found[plain]}
        if len(found[plain]) == len(gaps) and len(spellings) == 1:
            found.update({role: [at] for role, at in zip(gaps, found[plain], strict=True)})
    # `Winner` beside `Player 1` and `Player 2` is a further column.
    for role in ("name1", "name2"):
        others = [at for at in found[role] if not _names_outcome(columns.heading.cell(at))]
        found[role] = others or found[role]
    if named.get("score"):
        found["legs1"] = found["legs2"] = []
    return columns if any(map(columns.has, ("name1", "name2", "legs1", "legs2"))) else None


def _names_outcome(heading: str) -> bool:
    return heading.lower().startswith(("winner", "loser"))


def add_results(columns: Columns, date_order: str | None, sheet: Results) -> None:
    names = [columns.required("name1"), columns.required("name2")]
    if columns.has("score") and not (columns.has("legs1") or columns.has("legs2")):
        scores = [columns.required("score")]
    else:
        scores = [columns.required("legs1"), columns.required("legs2")]
    dates = RowDates(columns, date_order, sheet.notes)
    for row in columns.data_rows(names + scores, sheet.notes):
        cells = [row.cell(column) for column in scores]
        first, second = map(row.cell, names)
        if all(map(_NOT_PLAYED.fullmatch, cells)):
            with suppress(DateError):
                dates.read(row)  # The rows below may take this date.
            sheet.notes.append(row.problem("skipped a match that has no score"))
            continue
        try:
            day = dates.read(row)
            if not (first and second):
                raise ValueError("a name is missing")
            sheet.results.append(ResultRow(row, (first, second), _read_scores(cells), day))
        except ValueError as error:
            sheet.faults.append(row.problem(str(error)))


def _read_scores(cells: list[str]) -> tuple[float, float]:
    if len(cells) == 1:
        if len(parts := _SCORE_SIGN.split(cells[0])) != 2:
            raise ValueError(
                f"{quote(cells[0])} is no score like 3-1. If a spreadsheet made it a date, "
                "format the column as text. For two columns, name legs1 and legs2 with --column"
            )
        cells = parts
    scores = []
    for cell in cells:
        # Tournament planners mark the winner's score with a star.
        if (score := read_number(cell.rstrip("*"))) is None:
            raise ValueError(f"{quote(cell)} is no score" if cell else "one score is missing")
        scores.append(score)
    return scores[0], scores[1]
