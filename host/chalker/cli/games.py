"""`chalker games`"""

import argparse
import sys
from pathlib import Path

from chalker.cli import add_port_option
from chalker.errors import ChalkerError
from chalker.logs.result import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help="a game, by any of its names (default: list them)"
    )
    parser.add_argument(
        "words", nargs="*", metavar="OPTION=VALUE", help="straight after NAME; the table follows it"
    )
    parser.add_argument(
        "--print",
        dest="file",
        type=Path,
        metavar="FILE",
        help="write a one-page sheet for the wall: PDF for .pdf, SVG for .svg, or else HTML",
    )
    add_port_option(parser)


def run(options: argparse.Namespace) -> int:
    from chalker.games import card_layout, terminal
    from chalker.games.choice import choose

    if options.name is None:
        if options.file is not None:
            raise ChalkerError("name the game to print, like 'chalker games NAME --print FILE'")
        terminal.list_games()
        return 0
    try:
        choice = choose(options.name, options.words, options.port, _warn)
    except ChalkerError as error:
        raise ChalkerError(printable(str(error))) from error
    if options.file is None:
        terminal.explain(choice)
    else:
        from chalker.games.sheet import draw_sheet
        from chalker.games.sheet_files import save

        save(draw_sheet(choice), choice.game.TITLE, options.file)
        cards = f", with {choice.source}" if choice.source else ""
        print(printable(f"Wrote the sheet for {choice.game.TITLE} to {options.file}{cards}."))
    if choice.source:
        for warning in card_layout.warnings(choice.options[card_layout.CARDS], [choice.game]):
            _warn(warning)
    return 0


def _warn(text: str) -> None:
    print(printable(f"chalker: warning: {text}"), file=sys.stderr)
