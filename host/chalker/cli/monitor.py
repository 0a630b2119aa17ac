"""`chalker monitor`: show a board's contacts as they close."""

import argparse
from functools import partial

from chalker.cli import add_port_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--pattern", action="store_true", help="show a test pattern on the LEDs")
    add_port_option(parser)


def run(options: argparse.Namespace) -> int:
    from chalker.device.connection import Connection
    from chalker.maps.contacts import ContactPoller
    from chalker.maps.monitor import watch

    say = partial(print, flush=True)
    with Connection(options.port) as connection:
        settings = connection.ask("get")["settings"]
        contacts = ContactPoller(connection)
        say("Watching the contacts. Ctrl-C stops.")
        watch(contacts, settings, options.pattern, say)
    return 0
