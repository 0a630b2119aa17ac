"""The command-line options that `logs`, `stats` and `report` share."""

import argparse
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import NamedTuple

from chalker.errors import ChalkerError
from chalker.imports.columns import add_column_option
from chalker.logs.result import printable
from chalker.parsing.dates import ORDERS, DateError, read_date
from chalker.printing import print_warning
from chalker.season import checks, ledger, nights, opening
from chalker.season.archive import Archive, locate
from chalker.season.filing import Clerk
from chalker.season.intake import Intake, read_files
from chalker.season.names import find_person
from chalker.season.selection import Selection, select
from chalker.season.wording import count_of


class Season(NamedTuple):
    archive: Archive
    selection: Selection
    # Those named with --player.
    people: list[str]
    status: int = 0


def typed(text: str) -> str:
    """Normalise a command-line argument in the same way as text in a log."""
    return unicodedata.normalize("NFC", text.encode(errors="replace").decode())


def day(text: str) -> date:
    try:
        return read_date(text)
    except DateError as error:
        raise argparse.ArgumentTypeError(printable(str(error))) from error


def add_archive(parser: argparse.ArgumentParser, *actions: argparse.ArgumentParser) -> None:
    for each in (parser, *actions):
        each.add_argument(
            "--archive",
            type=Path,
            metavar="FILE",
            default=None if each is parser else argparse.SUPPRESS,
            help="the archive (default: CHALKER_ARCHIVE, or else the one in your data folder)",
        )


def add_filters(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("filters")
    group.add_argument(
        "--player", action="append", default=[], type=typed, metavar="NAME", help="may be repeated"
    )
    group.add_argument("--game", type=typed, help="such as cricket, 501 or 'x01 in=double'")
    group.add_argument("--event", type=typed, help="its whole name, in any letter case")
    for names, dest in ((("--from", "--since"), "first"), (("--to", "--until"), "last")):
        group.add_argument(*names, dest=dest, type=day, metavar="DATE", help=f"the {dest} day")


def add_reading(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--keep-going", action="store_true", help="count a match without its refused lines"
    )
    parser.add_argument("--dates", choices=ORDERS, help="how to read a date like 06/03/2026")
    add_column_option(parser)


def add_player_table(parser: argparse.ArgumentParser) -> None:
    """Add --singles and --min-games, which are None unless they are given."""
    group = parser.add_argument_group("players' tables")
    group.add_argument(
        "--singles", action=argparse.BooleanOptionalAction, help="count singles only"
    )
    group.add_argument(
        "--min-games", type=_game_count, metavar="N", help="leave out those who have played fewer"
    )


def _game_count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("give a whole number, 0 or more")
    return int(text)


def add_source(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="logs to use instead of the archive; - is stdin"
    )
    add_archive(parser)
    add_reading(parser)
    add_filters(parser)
    add_player_table(parser)


def chosen(archive: Archive, options: argparse.Namespace, status: int = 0) -> Season:
    if options.first and options.last and options.first > options.last:
        raise ChalkerError(f"--from {options.first} is after --to {options.last}")
    selection = select(options.game, options.event, options.first, options.last)
    people = [find_person(archive, name) for name in options.player]
    return Season(archive, selection, people, status)


@contextmanager
def open_source(options: argparse.Namespace, counts_bots: bool = False) -> Iterator[Season]:
    """Open the archive, or a temporary one that is made from the files on the command line.

    With `counts_bots`, the files' matches between bots alone are counted too.
    """
    if not options.files:
        if options.keep_going or options.dates:
            raise ChalkerError("--keep-going and --dates go with files, or with 'logs import'")
        if options.column:
            raise ChalkerError("--column goes with files, or with 'logs import'")
        with opening.for_reading(locate(options.archive)) as archive:
            season = chosen(archive, options)
            _warn_of_uncounted(season)
            _warn_of_doubts(season)
            yield season
        return
    logs = read_files(options.files, dict(options.column), options.dates)
    with opening.for_writing(None) as archive:
        clerk = Clerk(archive, keep_going=options.keep_going, date_order=options.dates)
        intake = Intake(clerk, is_kept=False)
        intake.take_files(logs)
        if counts_bots:
            ledger.count_bots(archive)
        yield chosen(archive, options, intake.status)


def _warn_of_doubts(season: Season) -> None:
    archive, selection = season.archive, season.selection
    doubts = checks.about_fixtures(archive, nights.all_nights(archive), "match {}".format)
    for doubt in doubts:
        named = selection.numbered(doubt.numbers)
        if archive.execute(f"SELECT 1 FROM matches WHERE {named.where}", named.values).fetchone():
            print_warning(doubt.text)


def _warn_of_uncounted(season: Season) -> None:
    selection = season.selection.also("trouble != '' AND NOT counted")
    selection = selection.also("NOT (SELECT void FROM logs WHERE number = matches.number)")
    query = f"SELECT count(*) FROM matches WHERE {selection.where}"
    if count := season.archive.execute(query, selection.values).fetchone()[0]:
        print_warning(
            f"{count_of(count, 'match')} with a refused line left out; see 'chalker logs list'"
        )
