"""`chalker bridge`: pass darts and scores on to other software."""

import argparse
from importlib import import_module
from pathlib import Path

from chalker.bridge.targets import KINDS, json_lines
from chalker.cli.service import add_ports_option, begin_service
from chalker.errors import ChalkerError

_TARGETS = [import_module(f"chalker.bridge.targets.{kind}") for kind in KINDS]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_ports_option(parser)
    parser.add_argument(
        "--raw",
        action="store_true",
        help="other software runs the game: report only darts and buttons",
    )
    parser.add_argument(
        "--from-now", action="store_true", help="skip what has happened since the saved place"
    )
    parser.add_argument(
        "--state",
        type=Path,
        metavar="FILE",
        help="where places are saved (default: in your state folder)",
    )
    for kind in _TARGETS:
        kind.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    from platformdirs import user_state_path

    from chalker.bridge.service import Bridge
    from chalker.bridge.spool import Spool

    begin_service(options.port)
    spool = Spool(options.state or user_state_path("chalker") / "bridge.sqlite")
    targets = [target for kind in _TARGETS for target in kind.open_targets(options)] or [
        json_lines.JsonLines()
    ]
    if len({target.name for target in targets}) < len(targets):
        raise ChalkerError("the same target is given twice")
    Bridge(spool, targets, options.raw, options.from_now).run(options.port)
    return 0
