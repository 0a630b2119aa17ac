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
    add_source(parser)


def run(options: argparse.Namespace) -> int:
    from chalker.season.output import save
    from chalker.season.report import render

    if options.out.suffix.lower() in (".chalk", ".pdf"):
        raise ChalkerError("the report is a web page: end its name in .html, and print that")
    with open_source(options) as (archive, selection, people, status):
        page = render(archive, selection, people, options.title, options.sheets)
    save(options.out, page, [locate(options.archive), *map(Path, options.files)])
    print(printable(f"Wrote the report to {options.out}."))
    return status


def _sheet_count(text: str) -> int | None:
    if text == "all":
        return None
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("give a number, or 'all'")
    return int(text)
