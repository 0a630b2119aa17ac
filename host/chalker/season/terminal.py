"""Prints tables as plain columns, so that no name is read as markup or cut short."""

import sys

from rich.cells import cell_len

from chalker.logs.result import printable
from chalker.season.tables import Table


def print_heading(text: str, style: str = "bold") -> None:
    if not sys.stdout.isatty():
        print(printable(text))
        return
    from rich.console import Console

    Console().out(printable(text), style=style, highlight=False)


def print_table(table: Table) -> None:
    rows = [[printable(cell) for cell in row] for row in (table.headings, *table.rows)]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for place, (cell, width) in enumerate(zip(row, widths, strict=True)):
            gap = " " * (width - cell_len(cell))
            cells.append(cell + gap if place in table.words else gap + cell)
        lines.append("  ".join(cells).rstrip())
    if table.title:
        print_heading(table.title)
    print_heading(lines[0], "dim")
    print(*lines[1:], sep="\n")


def print_tables(tables: list[Table]) -> None:
    """Print the tables that have rows, with a blank line between them."""
    for place, table in enumerate(table for table in tables if table.rows):
        if place:
            print()
        print_table(table)
