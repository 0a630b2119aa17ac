"""`chalker report`: write a season as one printable web page."""

import argparse
from pathlib import Path

from chalker.errors import ChalkerError
from chalker.logs.result import printable
from chalker.season.archive import locate
from chalker.season.options import add_source, open_source, typed

_DEFAULT_SHEETS = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="FILE.html", help="the page")
    parser.add_argument("--title", type=typed, help="default: the event, if there is only one")
    parser.add_argument(
        "--sheets",
        type=_sheet_count,
        default=_DEFAULT_SHEETS,
        metavar="N",
        help=f"how many of the latest matches get a sheet, or 'all' (default: {_DEFAULT_SHEETS})",
    )
    parser.add_argument("--league", type=Path, metavar="FILE", help="show this league's tables")
    add_source(parser)


def run(options: argparse.Namespace) -> int:
    from chalker.cli.league_sheet import league_to_show
    from chalker.league.players import players_table
    from chalker.league.table import league_table, table_notes
    from chalker.season.output import save
    from chalker.season.report import LeagueTables, render

    if options.out.suffix.lower() in (".chalk", ".pdf"):
        raise ChalkerError("the report is a web page: end its name in .html, and print that")
    title, tables, sources = options.title, None, [locate(options.archive), *options.files]
    if options.league:
        league = league_to_show(options.league, options)
        tables = LeagueTables(league_table(league), table_notes(league), players_table(league))
        title = title or league.name
        sources.append(options.league)
    rules = bool(options.singles), options.min_games or 0
    with open_source(options) as (archive, selection, people, status):
        page = render(archive, selection, people, title, options.sheets, tables, *rules)
    save(options.out, page, list(map(Path, sources)))
    print(printable(f"Wrote the report to {options.out}."))
    return status


def _sheet_count(text: str) -> int | None:
    if text == "all":
        return None
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("give a number, or 'all'")
    return int(text)
