"""`--pydarts`: feed pyDarts, which reads a character for each dart or button from a serial line."""

import argparse
import sys
import threading
import time
from typing import TYPE_CHECKING

from chalker.bridge.clients.pydarts_keys import BACKUP, KEYS, PLAYER, KeyTranslator
from chalker.bridge.clients.single_board import SingleBoardTarget, require_one_port
from chalker.bridge.events import Event
from chalker.bridge.target import Target, UndeliveredError
from chalker.errors import ChalkerError

if TYPE_CHECKING:
    from chalker.bridge.clients.serial_output import PseudoTerminal, SerialPort

# How long pyDarts is busy after a key, as a multiple of --pydarts-pause. It shows a dart for 1 s, a
# new player for 2 s, and an undo for 3 s.
_BUSY_AFTER_BUTTON = {PLAYER: 1.0, BACKUP: 1.5}
_BUSY_AFTER_DART = 0.4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pydarts",
        nargs="?",
        const="",
        metavar="PORT",
        help="feed pyDarts through that serial port, or else through a pseudo-terminal",
    )
    parser.add_argument(
        "--pydarts-pause",
        type=float,
        default=3.0,
        metavar="SECONDS",
        help="how long pyDarts is deaf after a change of player (default: 3)",
    )


def open_targets(options: argparse.Namespace) -> list[Target]:
    if options.pydarts is None:
        return []
    from platformdirs import user_state_path

    from chalker.bridge.clients.serial_output import BAUD, PseudoTerminal, SerialPort

    require_one_port(options, "--pydarts")
    if options.pydarts in options.port:
        raise ChalkerError("--pydarts takes the port that leads to pyDarts, not the board's")
    if not 0 <= options.pydarts_pause <= 60:
        raise ChalkerError("--pydarts-pause is from 0 to 60 seconds")
    output = (
        SerialPort(options.pydarts)
        if options.pydarts
        else PseudoTerminal(user_state_path("chalker") / "pydarts")
    )
    lines = ["# For ~/.pydarts/pydarts.cfg, in place of what it has for these", "[SectionGlobals]"]
    lines += [] if options.pydarts else [f"serialport:{output.name.replace('%', '%%')}"]
    lines += [f"serialspeed:{BAUD}", "solo:0", "", "[SectionKeys]"]
    print(*lines, *(f"{name}:{key}" for name, key in KEYS.items()), "", sep="\n", file=sys.stderr)
    return [PyDarts(output, options.pydarts_pause)]


class PyDarts(SingleBoardTarget):
    def __init__(self, output: "SerialPort | PseudoTerminal", pause: float) -> None:
        super().__init__()
        self.name = f"pyDarts {output.name}"
        self._output = output
        self._pause = pause
        self._translator = KeyTranslator()
        self._closing = threading.Event()
        # The event being sent and its remaining presses, so that a retry repeats none.
        self._seq: int | None = None
        self._unsent: list[str] = []
        self._busy_until = 0.0

    def forward(self, event: Event) -> None:
        if event.seq != self._seq:
            self._unsent, self._seq = self._translator.presses_for(event), event.seq
        while self._unsent:
            if self._closing.is_set():
                raise UndeliveredError("the bridge is stopping")
            self._output.write(KEYS[self._unsent[0]].encode())
            self._wait_until_ready(self._unsent.pop(0))

    def close(self) -> None:
        self._closing.set()
        self._output.close()

    def _wait_until_ready(self, press: str) -> None:
        """Wait after a press that starts a turn, until pyDarts is ready for darts.

        It discards input that arrives before the turn begins, and it first shows any earlier darts.
        """
        busy_for = self._pause * _BUSY_AFTER_BUTTON.get(press, _BUSY_AFTER_DART)
        self._busy_until = max(self._busy_until, time.monotonic()) + busy_for
        if press in _BUSY_AFTER_BUTTON:
            # Wait now, not before the next dart: that dart would already be marked as sent, and
            # would be lost if the bridge were killed.
            self._closing.wait(self._busy_until - time.monotonic())
