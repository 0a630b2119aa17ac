"""Reads each row's date, from one column or from three."""

import re
from datetime import date

from chalker.errors import ChalkerError
from chalker.imports.columns import Columns, read_number
from chalker.imports.tables import Problem, Row
from chalker.parsing.dates import DateError, read_date

DATE_HEADINGS = {
    "date": "(match|game|fixture|session)?date(played|time|andtime)?|timestamp|playedon|when|datum",
    "year": "year|season|yyyy",
    "month": "month|mm",
    "day": "day|dd",
}
_PARTS = ("year", "month", "day")
_MONTHS = 12
_YEAR_LAST = re.compile(r"(?<![0-9])([0-9]{1,2})[-./] ?([0-9]{1,2})[-./] ?[0-9]{2}")


class RowDates:
    """The dates of one table. `order` is like `dmy`, or None to let the other rows decide."""

    def __init__(self, columns: Columns, order: str | None, notes: list[Problem]) -> None:
        self._path = columns.path
        self._notes = notes
        if columns.has("date"):
            self._columns = [columns.required("date")]
        elif columns.has(*_PARTS):
            self._columns = [columns.required(role) for role in _PARTS]
        elif columns.has("day") and any(
            re.search("[0-9]{4}", row.cell(columns.required("day"))) for row in columns.rows
        ):
            # It holds whole dates, and not weekdays.
            self._columns = [columns.required("day")]
        else:
            self._columns = []
        self._order = "ymd" if len(self._columns) > 1 else order or self._usual_order(columns.rows)
        self._latest: date | None = None
        # The line of the latest date, if that could not be read.
        self._bad_line = 0
        self._has_repeated = False

    def read(self, row: Row) -> date | None:
        """The row's date, or else the one above it. Raises `DateError` if it cannot be read."""
        text = self._text(row)
        if text:
            self._bad_line = row.line
            try:
                self._latest, self._bad_line = read_date(text, self._order), 0
            except DateError as error:
                if not error.is_ambiguous:
                    raise
                line, reason = row.problem(f"{error}, or give --dates dmy or --dates mdy")
                raise ChalkerError(f"{self._path}:{line}: {reason}") from error
        elif self._bad_line:
            raise DateError(f"this row takes its date from line {self._bad_line}: correct that")
        elif self._latest and not self._has_repeated:
            self._has_repeated = True
            self._notes.append(row.problem("rows with no date, like this, take the date above"))
        return self._latest

    def _text(self, row: Row) -> str:
        cells = [row.cell(column) for column in self._columns]
        if len(cells) > 1:
            cells = [f"{number:g}" if (number := read_number(cell)) else cell for cell in cells]
        return " ".join(cells).strip()

    def _usual_order(self, rows: list[Row]) -> str | None:
        """The order that dates like 13/03/2026 show the sheet to be in, if they agree."""
        shown = set()
        for row in rows:
            if found := _YEAR_LAST.search(self._text(row)):
                first, second = int(found[1]), int(found[2])
                if first > _MONTHS >= second:
                    shown.add("dmy")
                elif second > _MONTHS >= first:
                    shown.add("mdy")
        return shown.pop() if len(shown) == 1 else None
