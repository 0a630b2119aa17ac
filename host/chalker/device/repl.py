"""Runs code on a board through MicroPython's REPL. No other module uses mpremote."""

import ast
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from chalker.device.ports import BOOTSEL_INSTRUCTIONS, open_port
from chalker.errors import ChalkerError
from scoreboard.protocol import frames

# Timeouts in seconds. A board answers in milliseconds, but an emulated one is at least 50 times
# slower, so a port that is known to be a board gets far longer than an unknown one.
QUICK_TIMEOUT = 1.0
UNKNOWN_PORT_TIMEOUT = 8.0
BOARD_TIMEOUT = 60.0
START_TIMEOUT = 300.0
READ_TIMEOUT = 0.05

INTERRUPT = b"\r\x03"
ENTER_RAW = b"\r\x01"
LEAVE_RAW = b"\r\x02"
SOFT_RESET = b"\x04"
SOFT_REBOOT = b"soft reboot"
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
PROMPT = b">>> "
TRACEBACK = b"Traceback (most recent call last):"
# A port may send data without end, so only this many of the latest bytes are kept.
LONGEST_ANSWER = 16384
_HELLO = frames.pack(frames.REQUEST, "started", "hello", "{}")
_HELLO_ANSWERED = b" started ok "


class NoPromptError(ChalkerError):
    """Nothing on the port answers as MicroPython does."""


class LinkLostError(ChalkerError):
    """The board was disconnected, or stopped answering, in the middle of the work."""


class BoardError(ChalkerError):
    """Code sent to the board raised an exception there."""


class Repl:
    """A board's console. Leaving the `with` block restarts a stopped board and closes the port."""

    def __init__(self, port: serial.Serial) -> None:
        self.port = port.port
        self._serial = _StrictPort(port)
        self._transport = _Transport(self._serial)
        self._stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with suppress(OSError):
            if self._stopped:
                self._stopped = False
                self._serial.write(INTERRUPT + LEAVE_RAW + SOFT_RESET)
                self._serial.read_until(SOFT_REBOOT, QUICK_TIMEOUT)
        with suppress(OSError):
            self._serial.close()

    def interrupt(self, timeout: float) -> None:
        """Stop the board's program and start a clean interpreter, ready for `run`."""
        started = time.monotonic()
        with self._as_link_lost():
            # Repeat the request, since a program that is stopping may swallow it.
            while True:
                self._serial.write(INTERRUPT + ENTER_RAW)
                received = self._serial.read_until(RAW_PROMPT, QUICK_TIMEOUT)
                if received.endswith(RAW_PROMPT):
                    break
                if TRACEBACK in received or PROMPT in received:
                    timeout = max(timeout, BOARD_TIMEOUT)
                if time.monotonic() - started >= timeout:
                    raise NoPromptError(
                        f"nothing on {self.port} answers as MicroPython does: check the port. "
                        f"If it is the right one, {BOOTSEL_INSTRUCTIONS}."
                    )
            self._stopped = True
            self._transport.enter_raw_repl(soft_reset=True)

    def run(self, code: str) -> bytes:
        """Run statements on the board, and return what they printed."""
        with self._as_link_lost():
            printed, traceback = self._transport.exec_raw(code)
        if traceback:
            cause = printable(traceback).splitlines()[-1]
            raise BoardError(f"the board on {self.port} reported {cause}")
        return bytes(printed)

    def evaluate(self, expression: str) -> Any:
        """Evaluate an expression on the board. The `repr` of its value must be a literal."""
        printed = self.run(f"print(repr({expression}))")
        try:
            return ast.literal_eval(printed.decode().strip())
        except (SyntaxError, ValueError) as error:
            raise BoardError(
                f"the board on {self.port} gave a garbled answer: {printed[:80]!r}"
            ) from error

    def reset(self) -> None:
        """Hard-reset the board. A USB port disappears for a moment."""
        self._restart_with("machine.reset()")

    def enter_bootsel(self) -> None:
        """Restart the board in BOOTSEL mode, in which it appears as a drive and has no port."""
        self._restart_with("machine.bootloader()")

    def _restart_with(self, call: str) -> None:
        self.run("import machine, time")
        with self._as_link_lost():
            # The pause lets the board acknowledge the command before its port goes.
            self._transport.exec_raw_no_follow(f"time.sleep_ms(20); {call}")
        self._stopped = False

    def is_idle(self) -> bool:
        """Whether the board sits at its prompt, its program having ended. Interrupts nothing."""
        with self._as_link_lost():
            self._serial.write(LEAVE_RAW)
            return self._serial.read_until(PROMPT, QUICK_TIMEOUT).endswith(PROMPT)

    def rerun_main(self, timeout: float = START_TIMEOUT) -> str | None:
        """Run `main.py` again on a stopped board.

        Return None once the firmware answers. If it exits, return its traceback (maybe empty).
        """
        printed, deadline = b"", time.monotonic() + timeout
        with self._as_link_lost():
            self._serial.write(INTERRUPT + LEAVE_RAW + SOFT_RESET)
            self._stopped = False
            self._serial.read_until(SOFT_REBOOT, BOARD_TIMEOUT)
            while PROMPT not in printed and time.monotonic() < deadline:
                printed += self._serial.read_until(PROMPT, QUICK_TIMEOUT)
                if _HELLO_ANSWERED in printed:
                    return None
                self._serial.write(_HELLO)
        return traceback_in(printed)

    @contextmanager
    def _as_link_lost(self) -> Iterator[None]:
        try:
            yield
        except (OSError, TransportError) as error:
            self._stopped = False
            raise LinkLostError(f"lost the board on {self.port}: {error}") from error


@contextmanager
def stopped(port: str, timeout: float) -> Iterator[Repl]:
    """Open a port and stop the board's program, which restarts when the block ends."""
    with Repl(open_port(port)) as repl:
        repl.interrupt(timeout)
        yield repl


class _StrictPort:
    """A serial port whose `read` returns all the bytes that were asked for, or raises."""

    def __init__(self, port: serial.Serial) -> None:
        port.timeout = READ_TIMEOUT
        port.write_timeout = UNKNOWN_PORT_TIMEOUT
        self._port = port
        self.write = port.write
        self.close = port.close

    def inWaiting(self) -> int:  # noqa: N802 (the name that mpremote calls)
        return self._port.in_waiting

    def read(self, count: int) -> bytes:
        deadline = time.monotonic() + BOARD_TIMEOUT
        data = b""
        while len(data) < count:
            if time.monotonic() >= deadline:
                raise TimeoutError("it stopped answering")
            data += self._port.read(count - len(data))
        return data

    def read_until(self, ending: bytes, seconds: float) -> bytes:
        """Read up to and including `ending`, or until the time is up."""
        deadline = time.monotonic() + seconds
        received = bytearray()
        while not received.endswith(ending) and time.monotonic() < deadline:
            received += self._port.read(1)
            del received[:-LONGEST_ANSWER]
        return bytes(received)


class _Transport(SerialTransport):  # type: ignore[misc]
    """mpremote's protocol, on a port that we opened and with our timeouts."""

    def __init__(self, port: _StrictPort) -> None:
        # The parent would open the port itself, and hide why it could not.
        self.serial = port
        self.use_raw_paste = True

    def read_until(self, _: int, ending: bytes, *limits: object, **named: object) -> bytes:
        # Raise, since mpremote would print an incomplete answer.
        received: bytes = self.serial.read_until(ending, BOARD_TIMEOUT)
        if not received.endswith(ending):
            raise TimeoutError("it stopped answering")
        return received


def traceback_in(printed: bytes) -> str:
    """The traceback in a board's output, or an empty string."""
    _, heading, rest = printed.partition(TRACEBACK)
    return printable(heading + rest.partition(b"\nMicroPython ")[0])


def printable(output: bytes) -> str:
    """Decode a board's output, and remove control characters other than newlines."""
    text = output.decode(errors="replace")
    return "".join(char for char in text if char.isprintable() or char == "\n").strip()
