"""`chalker status`: show the match in play on a board, and any warnings."""

import argparse
import json

from chalker.cli import add_port_option
from chalker.logs.replay import NO_MATCH
from chalker.logs.result import describe, printable
from chalker.printing import print_notice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the keys of replay --json")
    add_port_option(parser)


def run(options: argparse.Namespace) -> int:
    from chalker.device.board_name import board_label
    from chalker.device.board_referees import in_order
    from chalker.device.board_warnings import read_warnings
    from chalker.device.connection import Connection
    from chalker.league.board_codes import code_line

    with Connection(options.port) as connection:
        hello, status = connection.ask("hello"), connection.ask("status")
        sheet = connection.ask("sheet") if status["match"] and not options.json else {}
        warnings = {key: str(each) for key, each in read_warnings(connection, status).items()}
        is_fixture = status["match"] and "fixture" in status["match"]["tags"]
        code = (connection.ask("night")["night"] or {}).get("code") if is_fixture else None
    for warning in warnings.values():
        print_notice(f"chalker: {warning}")
    match, name = status["match"], hello.get("name", "")
    if options.json:
        keys = in_order(match or {"game": None, "players": [], "tags": {}, **NO_MATCH})
        if name:
            keys["board_name"] = name
        if code:
            keys["result_code"] = code
        print(json.dumps({**keys, "warnings": warnings} if warnings else keys))
    else:
        if match and name:
            match["tags"]["board"] = board_label(hello["board"], name)
        idle = printable(f"No match is in play on {name}." if name else "No match is in play.")
        print(describe(status["game"], match, sheet) if match else idle)
        if match and not match["finished"] and status.get("dartboard") in ("waiting", "paused"):
            print("  Darts do not count until START is pressed.")
        if code:
            print(code_line(code))
        if status.get("dartboard") == "raw":
            print("It is in raw mode, which 'chalker config set mode refereed' ends.")
    return 0
