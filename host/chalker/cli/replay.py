"""`chalker replay`"""

import argparse
import json
import sys
from contextlib import ExitStack
from functools import partial

from chalker.logs.referee import LocalReferee, Referee, State
from chalker.logs.replay import Replay
from chalker.logs.result import describe, printable
from chalker.logs.text import read_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a log; - is standard input")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print a JSON object for each match")
    form.add_argument("--steps", action="store_true", help="print a JSON object for each move")
    parser.add_argument(
        "--keep-going", action="store_true", help="report a refused move and go on with the next"
    )
    parser.add_argument(
        "--port",
        help="have the scoreboard at this device or pyserial URL play the moves; "
        "its own match and logs are left alone",
    )


def run(options: argparse.Namespace) -> int:
    with ExitStack() as opened:
        referee: Referee = LocalReferee()
        if options.port is not None:
            from chalker.device.connection import Connection
            from chalker.device.referees import ReplayReferee

            connection = opened.enter_context(Connection(options.port))
            referee = opened.enter_context(ReplayReferee(connection))
        status = 0
        for path in options.files:
            on_match = _print_json_match if options.json else partial(_print_match, path, referee)
            replay = Replay(
                referee,
                on_refusal=partial(_print_refusal, path),
                on_step=_print_json if options.steps else None,
                on_match=None if options.steps else on_match,
                keep_going=options.keep_going,
            )
            if not replay.run(read_lines(path)):
                status = 1
                if not options.keep_going:
                    break
        return status


def _print_refusal(path: str, line: int, reason: str) -> None:
    print(printable(f"{path}:{line}: {reason}"), file=sys.stderr)


def _print_json(state: State) -> None:
    print(json.dumps(state))


def _print_json_match(line: int, game: str, summary: State) -> None:
    _print_json(summary)


def _print_match(path: str, referee: Referee, line: int, game: str, summary: State) -> None:
    print(describe(f"{game}  ({path}, line {line})", summary, referee.sheet()), end="\n\n")
