"""Waits for a board that was reset, and finds out why if its firmware does not start."""

import time
from collections.abc import Collection
from typing import Any

from chalker.device.connection import Connection, Reply, Unreachable
from chalker.device.ports import attached_ports, find_port, open_port
from chalker.device.repl import PROMPT, QUICK_TIMEOUT, START_TIMEOUT, LinkLostError, Repl
from chalker.errors import ChalkerError

# Seconds for the computer to find the port again.
PORT_TIMEOUT = 20.0
PAUSE = 0.2


class StartError(ChalkerError):
    """The board is connected, but the firmware did not start properly."""


class AtPromptError(Unreachable):
    """MicroPython answered, so the firmware is not running."""


class FailFastConnection(Connection):
    """A connection that fails as soon as MicroPython's prompt appears.

    So it can give slow firmware a long timeout, yet not wait for firmware that has exited.
    """

    def _reply_to(self, tag: str, line: bytes) -> Reply | None:
        if line.startswith(PROMPT):
            raise AtPromptError(f"{self.port} went back to MicroPython's prompt")
        return super()._reply_to(tag, line)


def wait_for_port(port: str | None, others: Collection[str]) -> str:
    """Wait until `port` can be opened, or with no port any Pico's that is not among `others`."""
    deadline = time.monotonic() + PORT_TIMEOUT
    failure = ChalkerError("no new serial port appeared")
    while time.monotonic() < deadline:
        time.sleep(PAUSE)
        for name in [port] if port else [name for name in attached_ports() if name not in others]:
            try:
                open_port(name).close()
            except ChalkerError as error:
                failure = error
            else:
                return name
    raise failure


def wait_for_hello(port: str | None) -> dict[str, Any]:
    """Wait for the firmware's reply to `hello`. With no `port`, the board may have any name."""
    started = last_seen = time.monotonic()
    timeout = 2 * QUICK_TIMEOUT
    while time.monotonic() - started < START_TIMEOUT:
        time.sleep(PAUSE)
        try:
            name = find_port(port)
            serial_port = open_port(name)
        except ChalkerError as error:
            if time.monotonic() - last_seen > PORT_TIMEOUT:
                raise LinkLostError(
                    f"the board did not come back after its reset: {error}"
                ) from error
            continue
        try:
            with Repl(serial_port) as repl:
                _raise_if_exited(repl)
            with FailFastConnection(name, timeout) as board:
                return board.ask("hello")
        except (LinkLostError, Unreachable):
            # A slow board needs longer than the last try gave it.
            timeout = min(4 * timeout, START_TIMEOUT / 2)
        last_seen = time.monotonic()
    raise StartError(f"the firmware did not answer within {START_TIMEOUT:.0f} seconds of a reset")


def _raise_if_exited(repl: Repl) -> None:
    """If the firmware has exited, run it again, and raise with its traceback if it exits again."""
    if repl.is_idle():
        # The first traceback was usually printed before the port came back, and is lost.
        traceback = repl.rerun_main()
        if traceback is None:
            return
        raise StartError(
            f"the firmware stopped as it started:\n{traceback}"
            if traceback
            else "the firmware did not start, and the board gave no reason"
        )
