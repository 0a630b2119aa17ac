"""`chalker learn`"""

import argparse
import sys
from functools import partial
from queue import SimpleQueue
from threading import Thread

from chalker.cli import add_port_option
from chalker.errors import ChalkerError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)


def run(options: argparse.Namespace) -> int:
    from chalker.device.connection import Connection
    from chalker.maps.contacts import Contacts
    from chalker.maps.grid import as_setting, doubts
    from chalker.maps.walk import walk
    from scoreboard import builds
    from scoreboard.inputs.dartboards import read_map

    say = partial(print, flush=True)
    with Connection(options.port) as connection:
        build = connection.ask("hello")["build"]
        if builds.parts_of(build)[1] != builds.SCANNER:
            raise ChalkerError(f"the build '{build}' reads no dartboard: the build 'wall' does")
        contacts = Contacts(connection)
        contacts.poll()
        for line, sense in sorted(contacts.closed):
            say(f"Driven line {line} and sense line {sense} are stuck together: free that bed.")
        say("To go back, press UNDO or *, or type b and Enter here.")
        say("To pass over a dead bed, press NEXT or #, or Enter here.")
        typed: SimpleQueue[str] = SimpleQueue()
        Thread(target=_read_terminal, args=(typed,), daemon=True).start()
        learner = walk(contacts, typed, say)
        cells, known = learner.cells(), learner.recognised()
        if not cells:
            raise ChalkerError("no bed was pressed, so nothing is stored: try 'chalker monitor'")
        is_preset = known and cells == read_map(known[0])
        value = known[0] if known and is_preset else as_setting(cells)
        connection.ask("set", key="dartboard", value=value)
    for doubt in doubts(cells):
        say(f"Note: {doubt}")
    say(f"Stored {len(cells)} contacts" + (f": it is wired as {known[0]}." if known else "."))
    return 0


def _read_terminal(typed: SimpleQueue[str]) -> None:
    # Unbuffered, since a thread that holds standard input's lock would abort Python's exit.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as terminal:
        for line in terminal:
            typed.put(line.decode(errors="replace"))
