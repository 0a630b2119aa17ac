"""Ask a scoreboard something, and keep asking until it answers."""

import json
import os
import secrets
import time
from collections import deque
from datetime import datetime
from typing import Any, Self

import serial

from chalker.device.ports import find_port, open_port
from chalker.device.sharing import SharedPort, open_shared
from chalker.errors import ChalkerError
from scoreboard.protocol import frames

Reply = dict[str, Any]

PATIENCE = 12.0
_FIRST_RETRY = 1.0
_POLL = 0.05
_LONGEST_REPLY = 65_536
# Seconds. Half a reply and then noise looks like a reply that is still on its way.
_SLOWEST_REPLY = 60.0


class Unreachable(ChalkerError):  # noqa: N818
    """No reply came."""


class Declined(ChalkerError):  # noqa: N818
    """The scoreboard replied with an error."""

    def __init__(self, reply: Reply) -> None:
        super().__init__(str(reply.get("error", "the scoreboard declined")))
        self.code = reply.get("code")
        self.reply = reply


def usual_patience(otherwise: float = PATIENCE) -> float:
    try:
        return float(os.environ.get("CHALKER_PATIENCE", otherwise))
    except ValueError as error:
        raise ChalkerError("CHALKER_PATIENCE must be a number of seconds") from error


class Connection:
    """A request is sent again under the same tag, which the protocol makes safe, for `patience`
    seconds. That outlasts a restart of the board. The first request sets the board's clock."""

    def __init__(self, port: str | None, patience: float | None = None) -> None:
        self.port = find_port(port)
        self.patience = usual_patience() if patience is None else patience
        # How often the port has been opened. After the first, another board may be there.
        self.openings = 0
        self._serial: serial.Serial | SharedPort | None = None
        self._port()
        self._splitter = frames.LineSplitter(_LONGEST_REPLY)
        self._saw_prompt = self._is_answered = False
        # The last lines heard that were not replies, such as a traceback.
        self.chatter: deque[bytes] = deque(maxlen=64)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._serial:
            self._serial.close()
            self._serial = None

    def ask(self, verb: str, /, **arguments: object) -> Reply:
        tag = secrets.token_hex(4)
        frame = _request(tag, verb, arguments if self._is_answered else arguments | _time_now())
        wait = arguments.get("wait")
        waiting = wait / 1000 if isinstance(wait, int) else 0
        deadline = time.monotonic() + waiting + self.patience
        latest = deadline + _SLOWEST_REPLY
        retry_at, pause = 0.0, _FIRST_RETRY
        while (now := time.monotonic()) < min(deadline, latest):
            try:
                if now >= retry_at:
                    self._port().write(frame)
                    retry_at, pause = now + waiting + pause, pause * 1.5
                data = self._read()
            except (OSError, ChalkerError):
                self.close()
                time.sleep(_POLL)
                retry_at = 0
                continue
            for line in self._splitter.feed(data):
                if (reply := self._reply_to(tag, line)) is not None:
                    return reply
            if data and f" {tag} ".encode() in self._splitter.pending[:24]:
                # The reply is on its way, however slowly.
                retry_at, deadline = now + pause, max(deadline, now + self.patience)
        raise Unreachable(self._why_silent())

    def _port(self) -> serial.Serial | SharedPort:
        if self._serial is None:
            self._serial = self._open()
            self.openings += 1
        return self._serial

    def _open(self) -> serial.Serial | SharedPort:
        return open_shared(self.port) or open_port(self.port)

    def _read(self) -> bytes:
        port = self._port()
        port.timeout = _POLL
        first = port.read(1)
        port.timeout = 0
        return first + port.read(_LONGEST_REPLY) if first else b""

    def _reply_to(self, tag: str, line: bytes) -> Reply | None:
        self._saw_prompt |= line.startswith(b">>> ")
        frame = frames.unpack(frames.REPLY, line)
        reply = _as_object(frame[3]) if frame else None
        if reply is None:
            self.chatter.append(line)
        if not frame or reply is None or frame[1] != tag:
            return None
        self._is_answered = True
        if frame[2] != "ok":
            raise Declined(reply)
        return reply

    def _why_silent(self) -> str:
        if self._serial is None:
            return f"lost the scoreboard on {self.port}"
        if self._saw_prompt:
            return (
                f"{self.port} is at MicroPython's prompt and the scoreboard is not running: "
                "restart the board, or run 'chalker flash'"
            )
        return f"no scoreboard answered on {self.port}"


def set_mode(connection: Connection, is_raw: bool) -> bool:
    """Return whether that changed it."""
    mode = "raw" if is_raw else "refereed"
    if connection.ask("get")["settings"].get("mode", "refereed") == mode:
        return False
    connection.ask("set", key="mode", value=mode)
    return True


def _as_object(text: str) -> Reply | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _time_now() -> dict[str, object]:
    now = datetime.now()
    # A small computer with no network may not know the time either.
    return {"time": now.isoformat(timespec="seconds")} if 2025 <= now.year <= 2099 else {}


def _request(tag: str, verb: str, arguments: dict[str, object]) -> bytes:
    try:
        frame = frames.pack(frames.REQUEST, tag, verb, json.dumps(arguments, ensure_ascii=False))
    except UnicodeError as error:
        raise Declined({"code": "refused", "error": "that text is not UTF-8"}) from error
    if len(frame) > frames.LONGEST_LINE:
        reason = f"too long for a scoreboard, which takes lines of {frames.LONGEST_LINE:,} bytes"
        raise Declined({"code": "refused", "error": reason})
    return frame
