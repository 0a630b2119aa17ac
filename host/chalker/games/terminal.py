"""The list of games, and one game's page, for a terminal or a pipe."""

import sys
from collections.abc import Iterator

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from chalker.games.card_layout import CARDS, layout_rows
from chalker.games.chosen_game import ChosenGame
from chalker.games.names import other_names
from chalker.games.rule_book import (
    option_rows,
    page_of,
    shared_rules,
    sides_of,
    summary_of,
    to_plain_text,
)
from chalker.games.tables.reference import reference_table
from scoreboard.rules import catalogue
from scoreboard.rules.game import Game

_MAX_WIDTH = 100


def list_games() -> None:
    console = _console()
    for _, family, names in catalogue.families():
        rows: list[tuple[str, ...]] = [(family.capitalize(), "Sides", "")]
        for game in map(catalogue.load, names):
            others = other_names(game)
            also = f" Also called {', '.join(others)}." if others else ""
            rows.append((game.NAME, sides_of(game), summary_of(game) + also))
        table = _table(rows)
        table.columns[0].min_width = max(map(len, catalogue.game_names()))
        table.columns[1].min_width = len("1 to 8")
        if not console.is_terminal:
            # One line a game, for grep.
            console.width = 1000
        _show(console, table)
        print()
    print("'chalker games NAME' explains one; add --print FILE for a sheet for the wall.")


def explain(chosen: ChosenGame) -> None:
    game, page, console = chosen.game, page_of(chosen.game), _console()

    def section(heading: str, *parts: RenderableType) -> None:
        print()
        _show(console, Text(heading, "bold underline"), *parts)

    names = ", ".join([game.NAME, *other_names(game)])
    _show(console, Text.assemble((game.TITLE, "bold"), f" ({names}), for {sides_of(game)} sides"))
    if words := chosen.option_words(defaults=False):
        _show(console, f"With {' '.join(words)}")
    _show(console, "", game.HELP)
    section("Rules", *_prose(page.rules))
    for heading, text in shared_rules(game).items():
        section(heading, *_prose(text))
    if game.OPTIONS:
        section("Options", *_options(game))
    if rows := reference_table(game, chosen.options):
        section("Table", _table(rows))
    if chosen.layout_source:
        first, second = map(_table, layout_rows(chosen.options[CARDS]))
        section("Cards", f"This is {chosen.layout_source}.", "", first, "", second)
    if page.decisions:
        section(
            "House decisions",
            *(_hanging_indent("• ", to_plain_text(each)) for each in page.decisions),
        )
    section("Sample log")
    # Neither wrapped nor indented, so that it can be pasted.
    print(page.sample)


def _console() -> Console:
    console = Console(highlight=False, markup=False, emoji=False)
    console.width = min(console.width, _MAX_WIDTH)
    return console


def _options(game: type[Game]) -> Iterator[RenderableType]:
    """Yield the options as a list, since a table's four columns would be too narrow."""
    _, *rows = option_rows(game)
    width = max(len(row[0]) for row in rows)
    for *cells, meaning in rows:
        name, values, default = (cell.replace("`", "") for cell in cells)
        yield _hanging_indent(
            name.ljust(width), f"{values} (default: {default})\n{to_plain_text(meaning)}"
        )


def _prose(markdown: str) -> Iterator[RenderableType]:
    for index, block in enumerate(markdown.split("\n\n")):
        if index:
            yield ""
        if block.startswith("|"):
            headings, _, *rows = (line.strip("| ").split(" | ") for line in block.splitlines())
            yield _table([tuple(map(to_plain_text, row)) for row in (headings, *rows)])
        else:
            for line in to_plain_text(block).splitlines():
                yield _hanging_indent("• ", line[2:]) if line.startswith("• ") else line


def _hanging_indent(label: str, text: str) -> Table:
    grid = Table.grid()
    grid.add_column(width=len(label), no_wrap=True, style="bold")
    grid.add_column(overflow="fold")
    grid.add_row(label, text)
    return grid


def _table(rows: list[tuple[str, ...]]) -> Table:
    table = Table(box=None, pad_edge=False, header_style="bold")
    for index, heading in enumerate(rows[0]):
        is_short = max(len(row[index]) for row in rows) <= 24
        table.add_column(heading, overflow="fold", no_wrap=is_short)
    for row in rows[1:]:
        table.add_row(*row)
    return table


def _show(console: Console, *parts: RenderableType) -> None:
    """Print without trailing spaces, and with ASCII suits and bullets if the output needs them."""
    text = ""
    for part in parts:
        with console.capture() as captured:
            console.print(part)
        lines = captured.get().strip("\n").split("\n")
        text += "".join(line.rstrip() + "\n" for line in lines)
    if not sys.stdout.encoding.lower().startswith("utf"):
        text = text.translate(str.maketrans("♠♣♥♦•", "SCHD-"))
    sys.stdout.write(text)
