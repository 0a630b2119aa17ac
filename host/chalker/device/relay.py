"""Hold a board's port, and carry lines between it and every `chalker` command that wants it.

The protocol keeps no connection state and each reply echoes its request's tag, so every caller can
simply be given every line.
"""

import os
import selectors
import socket
import threading
import time
from contextlib import suppress
from typing import IO

import serial

from chalker.device import sharing
from chalker.device.connection import Connection
from chalker.device.ports import open_port
from chalker.errors import ChalkerError
from chalker.files import claim
from scoreboard.protocol import frames

_RETRY_SECONDS = 0.25
_STOP_SECONDS = 2
_CHUNK = 65_536


class Relay:
    """If another process holds the port already, this one waits to take over from it."""

    def __init__(self, port: str) -> None:
        self._name = port
        self._port: serial.Serial | None = None
        self._trouble = ""
        self._replies = frames.LineSplitter(_CHUNK)
        self._callers: dict[socket.socket, frames.LineSplitter] = {}
        self._borrower: socket.socket | None = None
        self._lock: IO[bytes] | None = None
        self._listener: socket.socket | None = None
        self._selector = selectors.DefaultSelector()
        self._stopping, self._stopped = threading.Event(), threading.Event()
        self._tried_at = -_RETRY_SECONDS
        if sharing.CAN_SHARE:
            self._path = sharing.socket_path(port)
            self._claim()

    @property
    def is_lent(self) -> bool:
        return self._borrower is not None

    def stop(self) -> None:
        self._stopping.set()

    def wait(self) -> None:
        """Until a relay that was told to stop has let go, so that another can take its place."""
        self._stopped.wait(_STOP_SECONDS)

    def run(self) -> None:
        try:
            while sharing.CAN_SHARE and not self._stopping.is_set():
                if not self._port and time.monotonic() - self._tried_at >= _RETRY_SECONDS:
                    self._reach()
                for key, _ in self._selector.select(_RETRY_SECONDS):
                    key.data(key.fileobj)
        finally:
            self._let_go("")
            self._release()
            self._stopped.set()

    def _claim(self) -> None:
        folder = self._path.parent
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            if not sharing.is_private(folder):
                raise ChalkerError(f"{folder} is open to other users: remove it")
            lock = self._path.with_suffix(".lock").open("wb")
            if not claim(lock):
                lock.close()
                return
            self._path.unlink(missing_ok=True)
            self._lock, self._listener = lock, socket.socket(socket.AF_UNIX)
            self._listener.bind(str(self._path))
            self._path.chmod(0o600)
        except OSError as error:
            raise ChalkerError(f"cannot share {self._name} through {folder}: {error}") from error
        self._listener.listen()
        self._selector.register(self._listener, selectors.EVENT_READ, self._greet)

    def _release(self) -> None:
        for caller in list(self._callers):
            self._drop(caller)
        if self._listener and self._lock:
            self._selector.unregister(self._listener)
            self._path.unlink(missing_ok=True)
            self._listener.close()
            self._lock.close()
        self._listener = self._lock = None

    def _reach(self) -> None:
        self._tried_at = time.monotonic()
        if self._borrower:
            return
        # A link such as /dev/serial/by-id/... may lead somewhere else after a replug.
        if (path := sharing.socket_path(self._name)) != self._path:
            self._release()
            self._path = path
        if not self._listener:
            self._claim()
        if self._listener:
            try:
                self._port = open_port(self._name)
            except ChalkerError as error:
                self._trouble = str(error)
            else:
                self._selector.register(self._port, selectors.EVENT_READ, self._hear_board)

    def _let_go(self, why: str) -> None:
        """Callers are dropped, so that they know that another board may be there next."""
        port, self._port, self._trouble = self._port, None, why
        for caller in [each for each in self._callers if each is not self._borrower]:
            self._drop(caller)
        if port:
            self._selector.unregister(port)
            with suppress(OSError):
                port.close()

    def _greet(self, listener: socket.socket) -> None:
        caller = listener.accept()[0]
        caller.setblocking(False)
        if not self._port:
            self._reach()  # The board may have come back since the last try.
        self._callers[caller] = frames.LineSplitter(frames.LONGEST_LINE)
        self._selector.register(caller, selectors.EVENT_READ, self._hear_caller)
        self._tell(caller, sharing.WELCOME if self._port else os.fsencode(self._trouble))

    def _hear_board(self, port: serial.Serial) -> None:
        if port is not self._port:
            return
        try:
            lines = self._replies.feed(port.read(_CHUNK))
        except OSError:
            self._let_go(f"lost the scoreboard on {self._name}")
            return
        for caller in list(self._callers) if lines else ():
            self._tell(caller, b"\n".join(lines))

    def _hear_caller(self, caller: socket.socket) -> None:
        if caller not in self._callers:
            return
        data = b""
        with suppress(OSError):
            data = caller.recv(_CHUNK)
        if not data:
            self._drop(caller)
            return
        for line in self._callers[caller].feed(data):
            if line == sharing.LET_GO:
                self._lend(caller)
            elif self._port and frames.unpack(frames.REQUEST, line):
                try:
                    self._port.write(b"\n" + line + b"\n")
                except OSError:
                    self._let_go(f"lost the scoreboard on {self._name}")

    def _lend(self, caller: socket.socket) -> None:
        if self._borrower:
            self._tell(caller, sharing.LET_GO + b" refused")
            return
        self._borrower = caller
        self._let_go(f"the board at {self._name} is being flashed or restored")
        self._tell(caller, sharing.LET_GO)

    def _tell(self, caller: socket.socket, line: bytes) -> None:
        # One that does not read loses lines, as on USB, and asks again.
        with suppress(OSError):
            caller.send(line + b"\n")

    def _drop(self, caller: socket.socket) -> None:
        del self._callers[caller]
        self._selector.unregister(caller)
        caller.close()
        if caller is self._borrower:
            self._borrower, self._tried_at = None, -_RETRY_SECONDS


class RelayedConnection(Connection):
    """For the process that runs a relay: two readers of a device would each get half its bytes."""

    def _open(self) -> serial.Serial | sharing.SharedPort:
        if not sharing.CAN_SHARE:
            return open_port(self.port)
        if shared := sharing.open_shared(self.port):
            return shared
        raise ChalkerError(f"lost the scoreboard on {self.port}")
