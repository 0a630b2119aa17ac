"""Write the players' rule book from the games' own declarations: write_rule_book.py FILE"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

from chalker.games.card_layout import layout_rows
from chalker.games.names import other_names
from chalker.games.rule_book import (
    option_rows,
    page_of,
    preamble,
    shared_rules,
    sides_of,
    summary_of,
)
from chalker.games.tables.reference import reference_table
from scoreboard.games.common.cards import DEFAULT_LAYOUT
from scoreboard.rules import catalogue
from scoreboard.rules.game import Game

_OPENING = """\
<!-- Written by `make docs` from the games' docstrings and host/chalker/games/preamble.md. -->

# The rule book

`chalker games NAME` shows a game's page in a terminal, with its table for the options you give,
and `--print FILE` makes [a sheet for the wall](commands.md#games). Each picture shows the game's
screens with two sides, and under them with eight where the game takes so many."""


def book() -> str:
    layout = "\n\n".join(map(_table, layout_rows(DEFAULT_LAYOUT)))
    common = preamble().replace("{layout}", layout).strip()
    headings = re.findall(r"^## (.*)$", common, re.MULTILINE)
    contents = [f"Common rules: {', '.join(map(_link, headings))}."]
    pages = []
    for _, family, names in catalogue.families():
        games = [catalogue.load(name) for name in names]
        heading = (_link(family.capitalize()), "Sides", "In short", "Also called")
        contents.append(_table([heading, *map(_entry, games)]))
        pages += [f"## {family.capitalize()}", *map(_page, games)]
    return "\n\n".join([_OPENING, "## Contents", *contents, common, *pages]) + "\n"


def _entry(game: type[Game]) -> tuple[str, ...]:
    others = ", ".join(f"`{name}`" for name in other_names(game))
    return f"[{game.TITLE}](#{game.NAME})", sides_of(game), summary_of(game), others


def _page(game: type[Game]) -> str:
    page = page_of(game)
    # Give every game the anchor #NAME, whatever its title.
    parts = [] if _anchor(game.TITLE) == game.NAME else [f'<a id="{game.NAME}"></a>']
    names = ", ".join(f"`{name}`" for name in (game.NAME, *other_names(game)))
    see = "".join(f" See also {_link(heading)}." for heading in shared_rules(game))
    parts += [
        f"### {game.TITLE}",
        f"{names}: for {sides_of(game)} sides.{see}",
        f"![The screens of {game.TITLE}](../pictures/games/{game.NAME}.png)",
        page.rules,
    ]
    if game.OPTIONS:
        parts.append(_table(option_rows(game)))
    parts += _tables(game)
    if page.decisions:
        parts += ["**House decisions**", "\n".join(f"- {each}" for each in page.decisions)]
    return "\n\n".join([*parts, "**Sample log**", f"```text\n{page.sample}\n```"])


def _tables(game: type[Game]) -> Iterator[str]:
    """The table for the default options, and then what each other choice changes in it."""
    defaults = _rows(game.NAME)
    if not defaults:
        return
    yield _table(defaults)
    for option in game.OPTIONS:
        for word in option.words:
            rows = _rows(f"{game.NAME} {option.name}={word}")
            if rows == defaults:
                continue
            if [row[0] for row in rows] == [row[0] for row in defaults]:
                yield f"With `{option.name}={word}`, these rows differ:"
                yield _table([rows[0], *(row for row in rows[1:] if row not in defaults)])
            else:
                yield f"With `{option.name}={word}`, the table is:"
                yield _table(rows)


def _rows(words: str) -> list[tuple[str, ...]]:
    game, options = catalogue.read_game(words)
    return [tuple(map(_escaped, row)) for row in reference_table(game, options)]


def _table(rows: list[tuple[str, ...]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def _escaped(text: str) -> str:
    return re.sub(r"[\\*_`<\[]", r"\\\g<0>", text)


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _link(heading: str) -> str:
    return f"[{heading}](#{_anchor(heading)})"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.parse_args().file.write_text(book(), "utf-8", newline="\n")
