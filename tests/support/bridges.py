"""Run `chalker bridge`, or another long-running command, in a subprocess."""

import json
import subprocess
import threading
import time
from queue import SimpleQueue

from tests.support.commands import COMMAND

# A timeout in seconds, which only a failing test reaches.
DEFAULT_TIMEOUT = 60


def eventually(condition):
    """Wait until `condition()` is true, and return its value."""
    deadline = time.monotonic() + DEFAULT_TIMEOUT
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


class Service:
    """A command that runs until it is stopped. `said` has the lines of its standard error."""

    def __init__(self, *arguments, **options):
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            **options,
        )
        self.said = []
        self._lines = SimpleQueue()
        self._readers = [
            threading.Thread(target=_read, args=pair, daemon=True)
            for pair in (
                (self.process.stdout, self._lines.put),
                (self.process.stderr, self.said.append),
            )
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in "".join(self.said), "".join(self.said)

    def kill(self):
        self.process.kill()
        self.ended()

    def stop(self):
        self.process.terminate()
        return self.ended()

    def ended(self):
        status = self.process.wait(DEFAULT_TIMEOUT)
        for reader in self._readers:
            reader.join()
        return status

    def says(self, words, times=1):
        """Wait until that many lines of standard error contain the words."""
        eventually(lambda: sum(words in line for line in self.said) >= times)
        return self

    def next_line(self):
        return self._lines.get(timeout=DEFAULT_TIMEOUT)

    def events_until(self, **wanted):
        """Read events up to and including the first whose fields have those values."""
        events = [json.loads(self.next_line())]
        while not wanted.items() <= events[-1].items():
            events.append(json.loads(self.next_line()))
        return events

    def events_left(self):
        return [json.loads(self._lines.get()) for _ in range(self._lines.qsize())]


def bridge(board, *arguments, **options):
    """Start a bridge, and return once it is following the board."""
    return Service("bridge", "--port", board.url, *arguments, **options).says("following")


def _read(stream, keep):
    with stream:
        for line in stream:
            keep(line)
