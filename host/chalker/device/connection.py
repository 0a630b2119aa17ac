"""Sends requests to a scoreboard over the serial protocol, and retries until it answers."""

import json
import os
import secrets
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, Self

import serial

from chalker.device.ports import find_port, open_port
from chalker.device.sharing import SharedPort, open_shared
from chalker.errors import ChalkerError
from scoreboard.protocol import frames

Reply = dict[str, Any]

DEFAULT_TIMEOUT = 12.0
_FIRST_RETRY = 1.0
_READ_PAUSE = 0.002
_REOPEN_PAUSE = 0.05
_LONGEST_REPLY = 65_536
# Extra seconds for a reply that has started to arrive. There is a limit, since half a reply
# followed by noise looks the same as a slow one.
_SLOWEST_REPLY = 60.0


class Unreachable(ChalkerError):  # noqa: N818
    """No reply came."""


class Declined(ChalkerError):  # noqa: N818
    """The scoreboard replied with an error."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(str(reply.get("error", "the scoreboard declined")))
        self.code = reply.get("code")
        self.reply = reply


@contextmanager
def explaining_old_firmware(cause: str) -> Iterator[None]:
    """Turn a board's refusal of a request that it does not know into the cause and its cure."""
    try:
        yield
    except Declined as declined:
        if declined.code == "unknown-verb":
            raise ChalkerError(f"{cause}: run 'chalker flash'") from declined
        raise


def default_timeout(default: float = DEFAULT_TIMEOUT) -> float:
    """The timeout for a request in seconds: CHALKER_PATIENCE if it is set, or else the default."""
    try:
        return float(os.environ.get("CHALKER_PATIENCE", default))
    except ValueError as error:
        raise ChalkerError("CHALKER_PATIENCE must be a number of seconds") from error


class Connection:
    """A connection to a scoreboard's firmware.

    A request is retried for `patience` seconds, which is longer than a restart of the board. A
    retry has the same tag, so it takes effect only once. The first request sets the board's clock.
    """

    def __init__(self, port: str | None, patience: float | None = None) -> None:
        self.port = find_port(port)
        self.patience = default_timeout() if patience is None else patience
        # How many times the port has been opened. After reopening, it may be a different board.
        self.openings = 0
        self._serial: serial.Serial | SharedPort | None = None
        self._port()
        self._splitter = frames.LineSplitter(_LONGEST_REPLY)
        self._saw_prompt = self._has_replied = False
        # The latest lines received that were not replies, such as a traceback.
        self.other_lines: deque[bytes] = deque(maxlen=64)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._serial:
            self._serial.close()
            self._serial = None

    def ask(self, verb: str, /, **arguments: object) -> Reply:
        """Send a request and return its reply. Raises `Declined` or `Unreachable`."""
        tag = secrets.token_hex(4)
        frame = _pack_request(
            tag, verb, arguments if self._has_replied else arguments | _time_argument()
        )
        wait = arguments.get("wait")
        wait_seconds = wait / 1000 if isinstance(wait, int) else 0
        deadline = time.monotonic() + wait_seconds + self.patience
        hard_deadline = deadline + _SLOWEST_REPLY
        retry_at, pause = 0.0, _FIRST_RETRY
        while (now := time.monotonic()) < min(deadline, hard_deadline):
            try:
                if now >= retry_at:
                    self._port().write(frame)
                    retry_at, pause = now + wait_seconds + pause, pause * 1.5
                data = self._read()
            except (OSError, ChalkerError):
                self.close()
                time.sleep(_REOPEN_PAUSE)
                retry_at = 0
                continue
            for line in self._splitter.feed(data):
                if (reply := self._reply_to(tag, line)) is not None:
                    return reply
            if data and f" {tag} ".encode() in self._splitter.pending[:24]:
                # The reply has started to arrive, so keep waiting and do not resend.
                retry_at, deadline = now + pause, max(deadline, now + self.patience)
        raise Unreachable(self._explain_silence())

    def _port(self) -> serial.Serial | SharedPort:
        if self._serial is None:
            self._serial = self._open()
            self.openings += 1
        return self._serial

    def _open(self) -> serial.Serial | SharedPort:
        return open_shared(self.port) or open_port(self.port)

    def _read(self) -> bytes:
        """Return what has arrived, after a pause if that is nothing.

        A serial port's timeout stays at 0: on Windows, each change to it reconfigures the port.
        """
        data = self._port().read(_LONGEST_REPLY)
        if not data:
            time.sleep(_READ_PAUSE)
        return data

    def _reply_to(self, tag: str, line: bytes) -> Reply | None:
        """The reply in `line`, if it answers the request with this tag."""
        self._saw_prompt |= line.startswith(b">>> ")
        frame = frames.unpack(frames.REPLY, line)
        reply = _parse_object(frame[3]) if frame else None
        if reply is None:
            self.other_lines.append(line)
        if not frame or reply is None or frame[1] != tag:
            return None
        self._has_replied = True
        if frame[2] != "ok":
            raise Declined(reply)
        return reply

    def _explain_silence(self) -> str:
        if self._serial is None:
            return f"lost the scoreboard on {self.port}"
        if self._saw_prompt:
            return (
                f"{self.port} is at MicroPython's prompt and the scoreboard is not running: "
                "restart the board, or run 'chalker flash'"
            )
        return f"no scoreboard answered on {self.port}"


def set_mode(connection: Connection, is_raw: bool) -> bool:
    """Switch the board to raw or refereed mode. Return whether the mode changed."""
    mode = "raw" if is_raw else "refereed"
    if connection.ask("get")["settings"].get("mode", "refereed") == mode:
        return False
    connection.ask("set", key="mode", value=mode)
    return True


def _parse_object(text: str) -> Reply | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _time_argument() -> dict[str, object]:
    now = datetime.now()
    # A computer with no clock and no network may have the wrong date.
    return {"time": now.isoformat(timespec="seconds")} if 2025 <= now.year <= 2099 else {}


def _pack_request(tag: str, verb: str, arguments: dict[str, object]) -> bytes:
    try:
        frame = frames.pack(frames.REQUEST, tag, verb, json.dumps(arguments, ensure_ascii=False))
    except UnicodeError as error:
        raise Declined({"code": "refused", "error": "that text is not UTF-8"}) from error
    if len(frame) > frames.LONGEST_LINE:
        reason = f"too long for a scoreboard, which takes lines of {frames.LONGEST_LINE:,} bytes"
        raise Declined({"code": "refused", "error": reason})
    return frame
