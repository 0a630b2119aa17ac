"""`chalker league`: run a league from its file. Each action has a function that runs it."""

import argparse
import json
from collections.abc import Callable
from datetime import date
from pathlib import Path

from chalker.cli import add_port_option, league_changes, league_sheet
from chalker.cli.league_editing import editing_league
from chalker.imports.columns import add_column_option
from chalker.league.current import current_league, is_outstanding, read_current, remarks
from chalker.league.model import ResultError
from chalker.league.table import (
    counted_score,
    fixture_table,
    league_table,
    outstanding,
    standings,
    table_notes,
)
from chalker.logs.result import printable
from chalker.parsing.dates import ORDERS
from chalker.printing import print_error, print_warning, print_warnings
from chalker.season.options import add_archive, day, typed
from chalker.season.terminal import print_table
from chalker.season.wording import count_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def add(
        name: str, summary: str, act: Callable[[argparse.Namespace], int]
    ) -> argparse.ArgumentParser:
        action = actions.add_parser(name, help=summary, formatter_class=parser.formatter_class)
        action.add_argument("file", type=Path, metavar="FILE", help="the league file")
        action.set_defaults(act=act)
        return action

    _add_new(add("new", "write a league file, with everyone meeting at home and away", _new))
    _add_result(add("result", "enter results", _result))
    table = add("table", "print the league table and the outstanding results", _table)
    fixtures = add("fixtures", "print the fixtures and their results", _fixtures)
    for action in (table, fixtures):
        action.add_argument("--json", action="store_true", help="print one JSON object a line")
    add_port_option(add("load", "put the card, teams, squads and fixtures on a board", _load))
    add("check", "check the file, and number its new fixtures and players", _check)
    league_sheet.add_actions(add)
    league_changes.add_actions(add)
    add_archive(parser, *actions.choices.values())


def _add_new(new: argparse.ArgumentParser) -> None:
    new.add_argument("--teams", required=True, type=typed, help='like "Crown, Swan, Red Lion"')
    new.add_argument("--start", required=True, type=day, metavar="DATE", help="the first night")
    new.add_argument("--name", default="", type=typed, help="the league's (default: the file's)")
    new.add_argument("--card", default="", help='like "6 singles: 501; team: 1001, 0 points"')
    for option, kind, metavar, summary in (
        ("--share", typed, "TEAMS", 'two teams of one pub, like "Crown A, Crown B"'),
        ("--skip", day, "DATE", "a week with no fixtures"),
    ):
        summary += "; may be repeated"
        new.add_argument(
            option, action="append", default=[], type=kind, metavar=metavar, help=summary
        )


def _add_result(result: argparse.ArgumentParser) -> None:
    result.add_argument(
        "what",
        nargs="+",
        metavar="WHAT",
        help='"Crown 7-5 Swan" (home first), "Swan concede to Crown", a result code, '
        "a photograph of its QR code, a CSV or .xlsx file, "
        "or the word pulled, which stores the archive's results in the file",
    )
    result.add_argument(
        "--date", type=day, help="the fixture's, if it is in doubt or still to come"
    )
    result.add_argument("--replace", action="store_true", help="replace a different result")
    result.add_argument(
        "--dates", choices=ORDERS, help="how to read a sheet's date like 06/03/2026"
    )
    add_column_option(result)


def run(options: argparse.Namespace) -> int:
    if options.archive and not options.archive.exists():
        print_warning(f"there is no archive {options.archive}, so no pulled match is counted")
    status: int = options.act(options)
    return status


def _new(options: argparse.Namespace) -> int:
    from chalker.league.new_file import create_league

    league = create_league(
        options.file,
        options.teams,
        options.start,
        options.name,
        options.card,
        tuple(options.share),
        tuple(options.skip),
    )
    first, last = league.fixtures[0].date, league.fixtures[-1].date
    fixtures = count_of(len(league.fixtures), "fixture")
    print(printable(f"Wrote {options.file}: {fixtures} from {first} to {last}."))
    print("Open it to check the card and the points, and to list each team's players.")
    return 0


def _result(options: argparse.Namespace) -> int:
    from chalker.league.entering import ResultEntry
    from chalker.league.sources import Sources

    with editing_league(options) as (file, pulled):
        entry = ResultEntry(file, pulled, options.replace)
        sources = Sources(entry, options.date, dict(options.column), options.dates)
        sources.take(options.what)
        if not entry.entered:
            raise ResultError("\nchalker: ".join(sources.refusals or ["nothing was entered"]))
    for line in sources.done:
        print(printable(line))
    print_warnings(sources.warnings + current_league(file, pulled).warnings)
    for refusal in sources.refusals:
        print_error(f"chalker: {refusal}")
    return ResultError.exit_status if sources.refusals else 0


def _table(options: argparse.Namespace) -> int:
    current = read_current(options.file, options.archive)
    league = current.league
    if options.json:
        for row in standings(league):
            counts = {key: getattr(row, key) for key in ("played", "won", "drawn", "lost")}
            scores = {"for": row.score_for, "against": row.score_against, "points": row.points}
            figures = counts | scores | {"place": row.place, "adjustment": row.adjustment}
            print(json.dumps({"team": row.team} | {k: _number(v) for k, v in figures.items()}))
    else:
        print_table(league_table(league))
        if notes := table_notes(league):
            print("", *map(printable, notes), sep="\n")
        if waiting := outstanding(league, date.today()):
            print()
            print_table(fixture_table(league, waiting, "Outstanding results"))
    print_warnings(current.warnings)
    return 0


def _fixtures(options: argparse.Namespace) -> int:
    current = read_current(options.file, options.archive)
    league = current.league
    for fixture in league.fixtures if options.json else ():
        score = counted_score(league, fixture)
        listed = {
            "date": str(fixture.date),
            "home": fixture.home,
            "away": fixture.away,
            "score": score and list(map(_number, score)),
            "number": fixture.number,
            "outstanding": is_outstanding(league, fixture, date.today()),
            "remarks": remarks(league, fixture),
        }
        print(json.dumps(listed))
    if not options.json:
        print_table(fixture_table(league, list(league.fixtures), league.name))
    print_warnings(current.warnings)
    return 0


def _check(options: argparse.Namespace) -> int:
    with editing_league(options) as (file, pulled):
        league = file.league
    counts = {
        "team": len(league.teams),
        "player": sum(len(team.players) for team in league.teams),
        "fixture": len(league.fixtures),
    }
    print(printable(f"{league.name}: {', '.join(count_of(n, noun) for noun, n in counts.items())}"))
    current = current_league(file, pulled)
    print_warnings(current.warnings)
    return ResultError.exit_status if current.warnings else 0


def _load(options: argparse.Namespace) -> int:
    from chalker.league.loading import load_league

    with editing_league(options) as (file, pulled):
        file.save()  # First, so that the board gets only numbers that the file has too.
    current = current_league(file, pulled)
    print(load_league(current.league, options.port))
    print_warnings(current.warnings)
    return 0


def _number(value: float) -> float:
    """Write a whole number in JSON as 7, not 7.0."""
    return value if value % 1 else int(value)
