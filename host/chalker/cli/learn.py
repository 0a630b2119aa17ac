"""`chalker learn`: work out a dartboard's wiring, one bed at a time."""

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
    from chalker.maps.contacts import ContactPoller
    from chalker.maps.learning import LearningSession
    from chalker.maps.monitor import describe_stuck
    from chalker.maps.settings import input_of
    from scoreboard import builds

    say = partial(print, flush=True)
    with Connection(options.port) as connection:
        build = connection.ask("hello")["build"]
        input_kind = input_of(build)
        if input_kind not in (builds.SCANNER, builds.RIBBONS):
            raise ChalkerError(f"the build '{build}' reads no dartboard: 'wall' and 'bridge' do")
        contacts = ContactPoller(connection)
        # A prompt makes the bridge build scan all its lines, but only from its next scan. So poll a
        # few times before looking for stuck contacts.
        for _ in range(3):
            contacts.poll("learning")
        for fault in describe_stuck(contacts.closed, _stuck_bed):
            say(f"Note: {fault}.")
        if input_kind == builds.RIBBONS and contacts.closed:
            say("Waiting until nothing is stuck, since other beds would be misread. Ctrl-C stops.")
            while contacts.closed:
                contacts.poll("learning")
        say("To go back, press UNDO or *, or type b and Enter here.")
        say("To pass over a dead bed, press NEXT or #, or Enter here.")
        typed: SimpleQueue[str] = SimpleQueue()
        Thread(target=_read_terminal, args=(typed,), daemon=True).start()
        session = LearningSession(input_kind, say)
        session.run(contacts, typed)
        cells, known = session.learner.cells(), session.learner.recognised
        if not cells:
            raise ChalkerError("no bed was pressed, so nothing is stored: try 'chalker monitor'")
        settings = session.settings()
        connection.ask("set", settings=settings)
    for warning in session.learner.warnings():
        say(f"Note: {warning}")
    if "lines" in settings:
        say("GPIO {} drive, and {} are sensed.".format(*settings["lines"].split(" / ")))
    say(f"Stored {len(cells)} contacts" + (f": it is wired as {known}." if known else "."))
    return 0


def _stuck_bed(contact: tuple[int, int]) -> str:
    return f"driven line {contact[0]} and sense line {contact[1]} are stuck together: free that bed"


def _read_terminal(typed: SimpleQueue[str]) -> None:
    # Unbuffered, since a thread that holds standard input's lock would abort Python's exit.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as terminal:
        for line in terminal:
            typed.put(line.decode(errors="replace"))
