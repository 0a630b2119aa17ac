"""Opens a file of matches, and tells by its content whether it is a log or another program's."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

from chalker.errors import ChalkerError
from chalker.imports.columns import MOST_TITLE_ROWS, Columns, Named
from chalker.imports.converted import Converted
from chalker.imports.tables import Table, is_workbook, text_tables, workbook_tables
from chalker.logs.lines import read_line
from chalker.logs.text import read_lines
from chalker.printing import print_notice

_JSON = re.compile(r'\A\s*(\[\s*)?\{\s*"[^"]*"\s*:|"legData"')
_HINT = (
    "a sheet needs a row of headings like 'Dart 1, Dart 2, Dart 3' or 'Player 1, Legs 1, Legs 2, "
    "Player 2', or --column for each of dart1, dart2 and dart3, or name1, name2, legs1 and legs2"
)


def open_matches(path: str, named: Named, date_order: str | None) -> Iterable[str] | Converted:
    """The lines of a log, or else the file as converted. Its notes are printed."""
    if is_workbook(path):
        return _reported(path, _convert_tables(path, workbook_tables(path), named, date_order))
    rest = read_lines(path)
    head, is_log = _read_head(rest)
    lines = chain(head, rest)
    if is_log:
        return lines
    if _JSON.search("".join(head)):
        from chalker.imports.n01 import convert_n01

        return _reported(path, convert_n01(path, "".join(lines)))
    try:
        tables = text_tables(path, head)
    except ChalkerError:
        # A quotation mark may close further down. If not, reading the whole sheet says so.
        tables = text_tables(path, [line.replace('"', "") for line in head])
    if any(_find(path, table, named) for table in tables):
        return _reported(path, _convert_tables(path, text_tables(path, lines), named, date_order))
    has_moves = any(line.moves and not line.fault for line in map(read_line, head))
    if not has_moves and any(sum(len(row.cells) > 2 for row in table) > 1 for table in tables):
        print_notice(f"{path}: read as a log: {_HINT}")
    return lines


def _read_head(lines: Iterator[str]) -> tuple[list[str], bool]:
    """Read only as far as shows whether this is a log, since a pipe may be typed into."""
    head, has_game = [], False
    for raw in lines:
        head.append(raw)
        line = read_line(raw)
        if line.kind == "game" and not line.fault:
            return head, True
        if line.kind == "players" and has_game and not line.may_be_title:
            return head, True
        has_game = line.kind == "game" and not line.may_be_title
        if line.darts or len(head) > MOST_TITLE_ROWS:
            break
    return head, False


def _find(path: str, table: Table, named: Named) -> Columns | None:
    from chalker.imports.darts import find_darts
    from chalker.imports.results import find_results

    return find_darts(path, table, named) or find_results(path, table, named)


def _convert_tables(
    path: str, tables: list[Table], named: Named, date_order: str | None
) -> Converted:
    from chalker.imports.darts import convert_darts
    from chalker.imports.result_logs import convert_results

    found = [_find(path, table, named) for table in tables]
    if not any(found):
        raise ChalkerError(
            f"{path} is a workbook with no darts or results: {_HINT}. Save a log as text or CSV"
        )
    log = Converted()
    for table, columns in zip(tables, found, strict=True):
        if not columns:
            log.notes.append(table[0].problem("skipped a table of neither darts nor results"))
        elif "dart1" in columns.candidates:
            convert_darts(columns, date_order, log)
        else:
            convert_results(columns, date_order, log)
    return log


def _reported(path: str, log: Converted) -> Converted:
    for line, reason in log.notes:
        print_notice(f"{path}:{line}: {reason}")
    if not log.lines and not log.faults:
        raise ChalkerError(f"{path} holds no match")
    return log
