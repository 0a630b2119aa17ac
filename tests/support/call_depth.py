"""Measures how deeply the firmware's calls nest, since a Pico's stack is small."""

from pathlib import Path

import scoreboard

FIRMWARE = str(Path(scoreboard.__file__).parent)
# `main.py` and `run` come first, a fix by keys adds one, and some calls take more than others.
MOST_CALLS = 25


class Deepest:
    def __init__(self):
        self.calls = []
        self._stack = []

    def __call__(self, frame, event, _):
        if frame.f_code.co_filename.startswith(FIRMWARE):
            if event == "call":
                self._stack.append(frame.f_code.co_name)
                if len(self._stack) > len(self.calls):
                    self.calls = list(self._stack)
            elif event == "return":
                self._stack.pop()
