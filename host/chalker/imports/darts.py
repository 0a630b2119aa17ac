"""Turns a sheet of darts, with a row for each visit, into matches of Count-Up."""

import re
from datetime import date
from typing import NamedTuple

from chalker.imports.columns import Columns, Named, find_columns, read_number
from chalker.imports.converted import Converted, Origin, as_name
from chalker.imports.row_dates import DATE_HEADINGS, RowDates
from chalker.imports.tables import Row, Table
from chalker.parsing.darts import normalize_bed
from chalker.parsing.dates import DateError
from scoreboard.rules.darts import VALUES, format_dart, read_dart
from scoreboard.rules.refusal import RefusalError, quote
from scoreboard.rules.sides import fold_case, read_name

_DART = "(darts?|throw|arrow|shot|d|pfeil|wurf|pijl)"
_DARTS = {
    f"dart{number}": f"{_DART}(no)?({number}|{word})(score)?|({number}|{ordinal}){_DART}|{ordinal}"
    for number, word, ordinal in (
        (1, "one", "1st|first"),
        (2, "two", "2nd|second"),
        (3, "three", "3rd|third"),
    )
}
_HEADINGS = {
    **_DARTS,
    "player": "(player|thrower|user)(name)?|name|who|spieler|speler",
    "total": "(visit|turn|round)?(total|score|sum|points)|total(score|points)|summe",
    **DATE_HEADINGS,
}
_BARE = {0: "MISS", 25: "OB", 50: "IB"}
_UNNAMED = "Player 1"
# Count-Up has at most this many rounds, so a longer session becomes several matches.
_MOST_ROUNDS = 99


class _Session(NamedTuple):
    """One person's rows of one date."""

    day: date | None
    name: str
    rows: list[Row]


class _Stray(NamedTuple):
    """What is known of a row whose name or date cannot be read. `name` is empty if it is bad."""

    name: str
    day: date | None
    has_bad_date: bool


def find_darts(path: str, table: Table, named: Named) -> Columns | None:
    """The table's columns, if it is a sheet of darts."""
    return find_columns(path, table, _HEADINGS, named, _DARTS)


def read_bed(cell: str) -> int | None:
    """The dart that a cell names. A bare number is a single, a bull, or 0 for a miss."""
    number = read_number(cell)
    if number is not None and number.is_integer():
        return read_dart(_BARE.get(int(number), f"S{int(number)}"))
    words = re.sub(r"[()_]", " ", cell).split()
    # `Bull (double)` names its ring last.
    spellings = (normalize_bed(" ".join(each)) for each in (words, words[::-1]))
    return next((dart for dart in map(read_dart, spellings) if dart is not None), None)


def convert_darts(columns: Columns, date_order: str | None, log: Converted) -> None:
    darts = [columns.required(role) for role in _DARTS]
    total = columns.optional("total")
    sessions, strays = _sessions(columns, darts, date_order, log)
    for session in sessions:
        stray = _stray_of(session, strays)
        for first in range(0, len(session.rows), _MOST_ROUNDS):
            part = session.rows[first : first + _MOST_ROUNDS]
            origin = Origin(*part[0].location())
            log.start_match(origin, f"count-up rounds={len(part)}", session.name, session.day)
            log.add(origin, "tag source sheet of darts")
            if stray:
                when = f" on {session.day}" if session.day else ""
                reason = f"this row may be one of {session.name}'s visits{when}"
                log.add_fault(Origin(*stray.location()), reason, ", ".join(stray.cells))
            for row in part:
                _add_visit(row, darts, total, log)


def _sessions(
    columns: Columns, darts: list[int], date_order: str | None, log: Converted
) -> tuple[list[_Session], dict[_Stray, Row]]:
    """Return the sessions, and the first row of each kind that could be put in none."""
    player = columns.optional("player")
    dates = RowDates(columns, date_order, log.notes)
    sessions: dict[object, _Session] = {}
    strays: dict[_Stray, Row] = {}
    for row in columns.data_rows(darts, log.notes):
        name, day, has_bad_date = "", None, False
        try:
            day = dates.read(row)
        except DateError as error:
            has_bad_date = True
            log.faults.append(row.problem(str(error)))
        try:
            name = _UNNAMED if player is None else read_name(as_name(row.cell(player)))
        except RefusalError as refusal:
            log.faults.append(row.problem(str(refusal)))
        if name and not has_bad_date:
            sessions.setdefault((day, fold_case(name)), _Session(day, name, [])).rows.append(row)
        else:
            strays.setdefault(_Stray(name, day, has_bad_date), row)
    return list(sessions.values()), strays


def _stray_of(session: _Session, strays: dict[_Stray, Row]) -> Row | None:
    """Find a row that may join the session once it is corrected, and so must hold it back.

    The archive would take a session that gains a visit for a new match, unless it is at the end.
    """
    for stray, row in strays.items():
        is_above_end = row.line < session.rows[-1].line
        may_share_date = is_above_end if stray.has_bad_date else stray.day == session.day
        if may_share_date and (not stray.name or fold_case(stray.name) == fold_case(session.name)):
            return row
    return None


def _add_visit(row: Row, columns: list[int], total: int | None, log: Converted) -> None:
    origin = Origin(*row.location())
    darts, fault = [], ""
    for number, cell in enumerate(map(row.cell, columns), 1):
        dart = read_bed("0" if cell.lower() in ("-", "x") else cell)
        if dart is not None:
            darts.append(dart)
        elif not fault:
            what = f"{quote(cell)} is no dart" if cell else f"dart {number} is missing"
            fault = f"{what}: write one like 20, D20, T20, 25 or 50, or 0 for a miss"
    if fault:
        log.add_fault(origin, fault, ", ".join(row.cells))
        return
    log.add(origin, " ".join(map(format_dart, darts)))
    points = sum(VALUES[dart] for dart in darts)
    if (stated := row.cell(total)) and read_number(stated) != points:
        reason = f"the total is {quote(stated)}, but the darts make {points}, which is counted"
        log.notes.append(row.problem(reason))
