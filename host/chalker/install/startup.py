"""Waits for a board that was reset, and finds out why if its firmware does not start."""

import time
from collections.abc import Collection
from typing import Any

from chalker.device.connection import Connection, Reply, Unreachable
from chalker.device.ports import attached_ports, find_port, open_port
from chalker.device.repl import GLANCE, PROMPT, START_PATIENCE, LinkLostError, Repl
from chalker.errors import ChalkerError

# Seconds for the computer to find the port again.
PORT_PATIENCE = 20.0
PAUSE = 0.2


class StartError(ChalkerError):
    """The board is there, but the firmware is not running as it should."""


class AtPromptError(Unreachable):
    """MicroPython answered, so the firmware is not running."""


class WatchfulConnection(Connection):
    """Gives up as soon as the firmware ends, so that it can wait long for one that is only slow."""

    def _reply_to(self, tag: str, line: bytes) -> Reply | None:
        if line.startswith(PROMPT):
            raise AtPromptError(f"{self.port} went back to MicroPython's prompt")
        return super()._reply_to(tag, line)


def wait_for_port(port: str | None, others: Collection[str]) -> str:
    """`port`, or else a Pico's that is not one of the `others`, once it can be opened."""
    deadline = time.monotonic() + PORT_PATIENCE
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
    """The firmware's answer to `hello`. With no `port`, the board may return under any name."""
    started = last_seen = time.monotonic()
    patience = 2 * GLANCE
    while time.monotonic() - started < START_PATIENCE:
        time.sleep(PAUSE)
        try:
            name = find_port(port)
            serial_port = open_port(name)
        except ChalkerError as error:
            if time.monotonic() - last_seen > PORT_PATIENCE:
                raise LinkLostError(
                    f"the board did not come back after its reset: {error}"
                ) from error
            continue
        try:
            with Repl(serial_port) as repl:
                _raise_if_ended(repl)
            with WatchfulConnection(name, patience) as board:
                return board.ask("hello")
        except (LinkLostError, Unreachable):
            # A slow board needs longer than the last try gave it.
            patience = min(4 * patience, START_PATIENCE / 2)
        last_seen = time.monotonic()
    raise StartError(f"the firmware did not answer within {START_PATIENCE:.0f} seconds of a reset")


def _raise_if_ended(repl: Repl) -> None:
    if repl.is_idle():
        # What the board printed as it started has mostly gone by the time its port is back.
        traceback = repl.rerun_main()
        if traceback is None:
            return
        raise StartError(
            f"the firmware stopped as it started:\n{traceback}"
            if traceback
            else "the firmware did not start, and the board gave no reason"
        )
