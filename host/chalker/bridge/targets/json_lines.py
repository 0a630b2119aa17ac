"""`--json`: print each event as a line of JSON."""

import argparse
import os
import sys

from chalker.bridge.events import Event
from chalker.bridge.target import FinishedError, Target, UndeliveredError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="print each event, as is done with no other target"
    )


def open_targets(options: argparse.Namespace) -> list[Target]:
    return [JsonLines()] if options.json else []


class JsonLines(Target):
    name = "standard output"

    def __init__(self) -> None:
        # The rest of a line that was only partly written, as when the disk is full.
        self._unwritten = b""

    def send(self, event: Event) -> None:
        self._unwritten = self._unwritten or (event.as_json() + "\n").encode()
        try:
            # Bypass sys.stdout's buffer: a write blocked there would hold its lock, and stop the
            # bridge from exiting.
            while self._unwritten:
                self._unwritten = self._unwritten[os.write(sys.stdout.fileno(), self._unwritten) :]
        except BrokenPipeError as error:
            raise FinishedError from error
        except OSError as error:
            raise UndeliveredError(error.strerror) from error
