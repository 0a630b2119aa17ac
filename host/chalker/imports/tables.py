"""Reads tables of text from CSV, Markdown and .xlsx files."""

import csv
import os
import re
import warnings
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from chalker.errors import ChalkerError
from chalker.logs.lines import plain
from chalker.logs.text import read_lines

_SEPARATORS = ",;\t|"
_SAMPLE_LINES = 200
_MOST_COLUMNS = 200
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:\s]+")


class Problem(NamedTuple):
    """Something to tell the user about a line of a file."""

    line: int
    reason: str


class Row(NamedTuple):
    """A row that is not empty. `sheet` names its worksheet, if the workbook has several."""

    line: int
    cells: list[str]
    sheet: str = ""

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def location(self) -> tuple[int, str]:
        """The row's line, and the prefix that names its worksheet in a message."""
        return self.line, f"worksheet {self.sheet}: " if self.sheet else ""

    def problem(self, reason: str) -> Problem:
        line, prefix = self.location()
        return Problem(line, prefix + reason)


Table = list[Row]


def read_tables(path: str) -> list[Table]:
    """A file's tables: one for CSV, or one for each worksheet or Markdown table."""
    return workbook_tables(path) if is_workbook(path) else text_tables(path, read_lines(path))


def is_workbook(path: str) -> bool:
    # A pipe can be read only once, so it is always taken for text.
    if path == "-" or not os.path.isfile(path):
        return False
    try:
        with open(path, "rb") as file:
            start = file.read(4)
    except OSError as error:
        raise ChalkerError(f"cannot read {path}: {error.strerror}") from error
    return start == b"PK\3\4"


def workbook_tables(path: str) -> list[Table]:
    import openpyxl

    tables = []
    try:
        # openpyxl warns of the styles and extensions that it skips.
        with open(path, "rb") as file, warnings.catch_warnings(action="ignore"):
            sheets = openpyxl.load_workbook(file, read_only=True, data_only=True).worksheets
            for sheet in sheets:
                sheet.reset_dimensions()  # Some programs misstate them.
                rows = enumerate(sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True), 1)
                tables.append(_table(rows, sheet.title if len(sheets) > 1 else ""))
    except Exception as error:  # openpyxl has no exception of its own for a damaged file.
        raise ChalkerError(
            f"{path} is not a text file but a workbook or a document that cannot be read: "
            "save it as plain text, CSV or .xlsx"
        ) from error
    return [table for table in tables if table]


def text_tables(path: str, source: Iterable[str]) -> list[Table]:
    lines = list(source)
    tables = _markdown_tables(lines) if is_markdown(lines) else []
    return [table for table in tables or [_csv_table(path, lines)] if table]


def is_markdown(lines: list[str]) -> bool:
    return any(map(_MARKDOWN_RULE.fullmatch, lines))


def _markdown_tables(lines: list[str]) -> list[Table]:
    from markdown_it import MarkdownIt

    tables: list[list[tuple[int, list[str]]]] = []
    is_in_cell = False
    for token in MarkdownIt().enable("table").parse("".join(lines)):
        if token.type == "table_open":
            tables.append([])
        elif token.type == "tr_open" and token.map:
            tables[-1].append((token.map[0] + 1, []))
        elif is_in_cell:
            tables[-1][-1][1].append("".join(part.content for part in token.children or ()))
        is_in_cell = token.type in ("th_open", "td_open")
    return [_table(rows) for rows in tables]


def _csv_table(path: str, lines: list[str]) -> Table:
    sample = re.sub(r'"[^"\n]*"', "", "".join(lines[:_SAMPLE_LINES]))
    separator = max(_SEPARATORS, key=sample.count)
    # Skipping spaces lets a quote open after `, `.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = []
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line:
                # A cell may hold line breaks, but a stray quote must not swallow the rows below.
                spanned = lines[line - 1 : reader.line_num]
                list(csv.reader(spanned, delimiter=separator, skipinitialspace=True, strict=True))
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise ChalkerError(f"{path}:{line}: a quotation mark is not closed") from error
    return _table(rows)


def _table(rows: Iterable[tuple[int, Iterable[object]]], sheet: str = "") -> Table:
    table = []
    for line, values in rows:
        cells = ["" if value is None else _text(value) for value in values]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            table.append(Row(line, cells, sheet))
    return table


def _text(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    text = str(value)
    return " ".join((text if text.isascii() else plain(text)).split())
