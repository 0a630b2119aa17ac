"""`chalker config`"""

import argparse
import sys

from chalker.cli import add_port_option
from chalker.errors import ChalkerError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", dest="action", metavar="ACTION", required=True)
    formatter = parser.formatter_class
    get = actions.add_parser("get", help="print one setting, or all", formatter_class=formatter)
    get.add_argument("key", nargs="?", metavar="KEY", help="the setting (default: all of them)")
    change = actions.add_parser("set", help="change a setting", formatter_class=formatter)
    change.add_argument("key", metavar="KEY", help="the setting, such as brightness")
    change.add_argument("value", metavar="VALUE", help="its new value")
    add_port_option(parser, get, change)


def run(options: argparse.Namespace) -> int:
    from chalker.device.connection import Connection
    from chalker.games import card_layout

    key = options.key and options.key.lower().replace("_", "-")
    with Connection(options.port) as connection:
        if options.action == "set":
            is_layout = key == card_layout.CARDS
            value = card_layout.respell(options.value) if is_layout else options.value
            connection.ask("set", key=key, value=value)
            for warning in card_layout.warnings(value) if is_layout else ():
                print(f"chalker: warning: {warning}", file=sys.stderr)
            return 0
        settings = connection.ask("get")["settings"]
    if key is None:
        for name, value in sorted(settings.items()):
            print(f"{name} = {value}")
    elif key in settings:
        print(settings[key])
    else:
        raise ChalkerError(f"no setting {options.key!r}: there are {', '.join(sorted(settings))}")
    return 0
