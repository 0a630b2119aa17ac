"""`chalker games`: list the games, explain one, or print its sheet."""

import argparse
from pathlib import Path

from chalker.cli import add_port_option
from chalker.errors import ChalkerError
from chalker.logs.result import printable
from chalker.printing import print_warning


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
    from chalker.games.chosen_game import choose_game

    if options.name is None:
        if options.file is not None:
            raise ChalkerError("name the game to print, like 'chalker games NAME --print FILE'")
        terminal.list_games()
        return 0
    try:
        chosen = choose_game(options.name, options.words, options.port, print_warning)
    except ChalkerError as error:
        raise ChalkerError(printable(str(error))) from error
    if options.file is None:
        terminal.explain(chosen)
    else:
        from chalker.games.sheet import draw_sheet
        from chalker.games.sheet_files import save

        save(draw_sheet(chosen), chosen.game.TITLE, options.file)
        cards = f", with {chosen.layout_source}" if chosen.layout_source else ""
        print(printable(f"Wrote the sheet for {chosen.game.TITLE} to {options.file}{cards}."))
    if chosen.layout_source:
        for warning in card_layout.warnings(chosen.options[card_layout.CARDS], [chosen.game]):
            print_warning(warning)
    return 0
