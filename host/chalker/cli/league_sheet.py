"""`chalker league sheet` and `chalker league players`."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path

from chalker.errors import ChalkerError
from chalker.league.current import read_current
from chalker.league.model import League
from chalker.league.players import player_standings, players_table
from chalker.logs.result import printable
from chalker.printing import print_warnings
from chalker.season.archive import locate
from chalker.season.options import add_player_table, day
from chalker.season.terminal import print_table


def add_actions(add: Callable[..., argparse.ArgumentParser]) -> None:
    players = add("players", "print the players' table", _players)
    players.add_argument("--json", action="store_true", help="print one JSON object a line")
    sheet = add("sheet", "write the week on one page, as HTML or PDF", _sheet)
    sheet.add_argument("--out", required=True, type=Path, metavar="FILE", help=".html or .pdf")
    sheet.add_argument(
        "--date", type=day, help="the day from which fixtures are to come (default: today)"
    )
    for action in (players, sheet):
        add_player_table(action)


def league_to_show(path: Path, options: argparse.Namespace) -> League:
    """Return the current league, with the options' rules for its players' table, and warn."""
    league, warnings = read_current(path, options.archive)
    print_warnings(warnings)
    rules = league.player_table
    if options.singles is not None:
        rules = replace(rules, is_singles_only=options.singles)
    if options.min_games is not None:
        rules = replace(rules, min_games=options.min_games)
    return replace(league, player_table=rules)


def _players(options: argparse.Namespace) -> int:
    league = league_to_show(options.file, options)
    if options.json:
        for row in player_standings(league):
            print(json.dumps(asdict(row) | {"played": row.played}))
    elif (table := players_table(league)).rows:
        print_table(table)
    else:
        print(f"{table.title}: nobody yet. A result that is only a score names no players.")
    return 0


def _sheet(options: argparse.Namespace) -> int:
    from chalker.league.sheet import weekly_sheet
    from chalker.league.sheet_files import to_html, to_pdf
    from chalker.season.output import save

    render = {".html": to_html, ".htm": to_html, ".pdf": to_pdf}.get(options.out.suffix.lower())
    if not render:
        raise ChalkerError("the sheet is a web page or a PDF: end its name in .html or .pdf")
    sheet = weekly_sheet(league_to_show(options.file, options), options.date or date.today())
    save(options.out, render(sheet), [options.file, locate(options.archive)])
    print(printable(f"Wrote the sheet to {options.out}."))
    return 0
