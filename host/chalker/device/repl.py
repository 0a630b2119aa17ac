"""MicroPython's REPL: the one place that uses mpremote, and that decides how long to wait."""

import ast
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self

import serial
from mpremote.transport import TransportError
from mpremote.transport_serial import SerialTransport

from chalker.device.ports import FROM_BOOTSEL, open_port
from chalker.errors import ChalkerError
from scoreboard.protocol import frames

# Seconds. A board answers in milliseconds, but an emulated one is 50 times slower or more, so a
# port that has shown itself to be a board is given far longer than one that has not.
GLANCE = 1.0
STRANGER_PATIENCE = 8.0
BOARD_PATIENCE = 60.0
START_PATIENCE = 300.0
READ_SLICE = 0.05

INTERRUPT = b"\r\x03"
ENTER_RAW = b"\r\x01"
LEAVE_RAW = b"\r\x02"
SOFT_RESET = b"\x04"
SOFT_REBOOT = b"soft reboot"
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
PROMPT = b">>> "
TRACEBACK = b"Traceback (most recent call last):"
# A port may talk for ever; this much of the end is kept.
LONGEST_ANSWER = 16384
_HELLO = frames.pack(frames.REQUEST, "started", "hello", "{}")
_HELLO_ANSWERED = b" started ok "


class NoPromptError(ChalkerError):
    """Nothing on the port answers as MicroPython does."""


class LinkLostError(ChalkerError):
    """The board went away, or fell silent, in the middle of the work."""


class BoardError(ChalkerError):
    """Code sent to the board raised an exception there."""


class Repl:
    """A board's console. Leaving the `with` block restarts a stopped board and closes the port."""

    def __init__(self, port: serial.Serial) -> None:
        self.port = port.port
        self._line = _Line(port)
        self._transport = _Transport(self._line)
        self._stopped = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with suppress(OSError):
            if self._stopped:
                self._stopped = False
                self._line.write(INTERRUPT + LEAVE_RAW + SOFT_RESET)
                self._line.listen(SOFT_REBOOT, GLANCE)
        with suppress(OSError):
            self._line.close()

    def interrupt(self, patience: float) -> None:
        """Stop the board's program and start a clean interpreter, ready for `run`."""
        started = time.monotonic()
        with self._link_failures():
            # Asked again and again, since a program that is stopping may swallow the request.
            while True:
                self._line.write(INTERRUPT + ENTER_RAW)
                heard = self._line.listen(RAW_PROMPT, GLANCE)
                if heard.endswith(RAW_PROMPT):
                    break
                if TRACEBACK in heard or PROMPT in heard:
                    patience = max(patience, BOARD_PATIENCE)
                if time.monotonic() - started >= patience:
                    raise NoPromptError(
                        f"nothing on {self.port} answers as MicroPython does: check the port. "
                        f"If it is the right one, {FROM_BOOTSEL}."
                    )
            self._stopped = True
            self._transport.enter_raw_repl(soft_reset=True)

    def run(self, code: str) -> bytes:
        """Run statements on the board, and return what they printed."""
        with self._link_failures():
            printed, traceback = self._transport.exec_raw(code)
        if traceback:
            cause = printable(traceback).splitlines()[-1]
            raise BoardError(f"the board on {self.port} reported {cause}")
        return bytes(printed)

    def evaluate(self, expression: str) -> Any:
        """The value on the board of an expression whose `repr` is a literal."""
        printed = self.run(f"print(repr({expression}))")
        try:
            return ast.literal_eval(printed.decode().strip())
        except (SyntaxError, ValueError) as error:
            raise BoardError(
                f"the board on {self.port} gave a garbled answer: {printed[:80]!r}"
            ) from error

    def reset(self) -> None:
        """Restart the board as power-on does. A real port vanishes for a moment."""
        self._leave_by("machine.reset()")

    def enter_bootsel(self) -> None:
        """Restart the board as if BOOTSEL were held. Its port gives way to a drive."""
        self._leave_by("machine.bootloader()")

    def _leave_by(self, call: str) -> None:
        self.run("import machine, time")
        with self._link_failures():
            # The pause lets the board acknowledge the command before its port goes.
            self._transport.exec_raw_no_follow(f"time.sleep_ms(20); {call}")
        self._stopped = False

    def is_idle(self) -> bool:
        """Whether the board sits at its prompt, its program having ended. Interrupts nothing."""
        with self._link_failures():
            self._line.write(LEAVE_RAW)
            return self._line.listen(PROMPT, GLANCE).endswith(PROMPT)

    def rerun_main(self, patience: float = START_PATIENCE) -> str | None:
        """Have a stopped board run `main.py` again. None once the firmware answers.

        Otherwise returns the traceback that it ends with, which may be empty.
        """
        printed, deadline = b"", time.monotonic() + patience
        with self._link_failures():
            self._line.write(INTERRUPT + LEAVE_RAW + SOFT_RESET)
            self._stopped = False
            self._line.listen(SOFT_REBOOT, BOARD_PATIENCE)
            while PROMPT not in printed and time.monotonic() < deadline:
                printed += self._line.listen(PROMPT, GLANCE)
                if _HELLO_ANSWERED in printed:
                    return None
                self._line.write(_HELLO)
        return traceback_in(printed)

    @contextmanager
    def _link_failures(self) -> Iterator[None]:
        try:
            yield
        except (OSError, TransportError) as error:
            self._stopped = False
            raise LinkLostError(f"lost the board on {self.port}: {error}") from error


@contextmanager
def stopped(port: str, patience: float) -> Iterator[Repl]:
    with Repl(open_port(port)) as repl:
        repl.interrupt(patience)
        yield repl


class _Line:
    """A serial port whose reads bring all that was asked for, or raise."""

    def __init__(self, port: serial.Serial) -> None:
        port.timeout = READ_SLICE
        port.write_timeout = STRANGER_PATIENCE
        self._port = port
        self.write = port.write
        self.close = port.close

    def inWaiting(self) -> int:  # noqa: N802 (mpremote's spelling)
        return self._port.in_waiting

    def read(self, count: int) -> bytes:
        deadline = time.monotonic() + BOARD_PATIENCE
        data = b""
        while len(data) < count:
            if time.monotonic() >= deadline:
                raise TimeoutError("it stopped answering")
            data += self._port.read(count - len(data))
        return data

    def listen(self, ending: bytes, seconds: float) -> bytes:
        """What arrives up to and with `ending`, or until the time is up."""
        deadline = time.monotonic() + seconds
        heard = bytearray()
        while not heard.endswith(ending) and time.monotonic() < deadline:
            heard += self._port.read(1)
            del heard[:-LONGEST_ANSWER]
        return bytes(heard)


class _Transport(SerialTransport):  # type: ignore[misc]
    """mpremote's protocol, on a port that we opened and with our timeouts."""

    def __init__(self, line: _Line) -> None:
        # The parent would open the port itself, and hide why it could not.
        self.serial = line
        self.use_raw_paste = True

    def read_until(self, _: int, ending: bytes, *limits: object, **named: object) -> bytes:
        # Raising keeps mpremote from its own handling of a short answer, which prints it.
        heard: bytes = self.serial.listen(ending, BOARD_PATIENCE)
        if not heard.endswith(ending):
            raise TimeoutError("it stopped answering")
        return heard


def traceback_in(printed: bytes) -> str:
    """The traceback, if any, in what a board printed on its way to the prompt."""
    _, heading, rest = printed.partition(TRACEBACK)
    return printable(heading + rest.partition(b"\nMicroPython ")[0])


def printable(output: bytes) -> str:
    """A board's words, with nothing left in them that a terminal would obey."""
    text = output.decode(errors="replace")
    return "".join(letter for letter in text if letter.isprintable() or letter == "\n").strip()
