"""`--dascr`: keep a game of dascr-board in step with the board."""

import argparse

from chalker.bridge.clients.single_board import require_one_port
from chalker.bridge.target import Target


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--dascr", metavar="URL", help="a game of dascr-board, as http://HOST:8000/api/game/ID"
    )


def open_targets(options: argparse.Namespace) -> list[Target]:
    if options.dascr is None:
        return []
    from chalker.bridge.clients.dascr_sync import DascrTarget

    require_one_port(options, "--dascr")
    return [DascrTarget(options.dascr)]
