"""Keeps a board's port open, and shares it with other `chalker` commands through a Unix socket.

The protocol has no connection state, and each reply carries its request's tag, so every line from
the board can simply go to every client. `sharing.py` is the clients' side.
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
from chalker.files import try_lock
from scoreboard.protocol import frames

_RETRY_SECONDS = 0.25
_STOP_SECONDS = 2
_CHUNK = 65_536


class Relay:
    """The server for one port. If another process is serving it, this one waits to take over."""

    def __init__(self, port: str) -> None:
        self._port_name = port
        self._port: serial.Serial | None = None
        self._port_error = ""
        self._replies = frames.LineSplitter(_CHUNK)
        self._clients: dict[socket.socket, frames.LineSplitter] = {}
        self._borrower: socket.socket | None = None
        self._lock: IO[bytes] | None = None
        self._listener: socket.socket | None = None
        self._selector = selectors.DefaultSelector()
        self._stopping, self._stopped = threading.Event(), threading.Event()
        self._tried_at = -_RETRY_SECONDS
        if sharing.CAN_SHARE:
            self._path = sharing.socket_path(port)
            self._listen()

    @property
    def is_lent(self) -> bool:
        return self._borrower is not None

    def stop(self) -> None:
        self._stopping.set()

    def wait(self) -> None:
        """Wait until a stopped relay has released the port, so that another can open it."""
        self._stopped.wait(_STOP_SECONDS)

    def run(self) -> None:
        try:
            while sharing.CAN_SHARE and not self._stopping.is_set():
                if not self._port and time.monotonic() - self._tried_at >= _RETRY_SECONDS:
                    self._open_port()
                for key, _ in self._selector.select(_RETRY_SECONDS):
                    key.data(key.fileobj)
        finally:
            self._close_port("")
            self._stop_listening()
            self._stopped.set()

    def _listen(self) -> None:
        """Start listening on the port's socket, unless another relay has its lock."""
        folder = self._path.parent
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            if not sharing.is_private(folder):
                raise ChalkerError(f"{folder} is open to other users: remove it")
            lock = self._path.with_suffix(".lock").open("wb")
            if not try_lock(lock):
                lock.close()
                return
            self._path.unlink(missing_ok=True)
            self._lock, self._listener = lock, socket.socket(socket.AF_UNIX)
            self._listener.bind(str(self._path))
            self._path.chmod(0o600)
        except OSError as error:
            raise ChalkerError(
                f"cannot share {self._port_name} through {folder}: {error}"
            ) from error
        self._listener.listen()
        self._selector.register(self._listener, selectors.EVENT_READ, self._accept)

    def _stop_listening(self) -> None:
        for client in list(self._clients):
            self._disconnect(client)
        if self._listener and self._lock:
            self._selector.unregister(self._listener)
            self._path.unlink(missing_ok=True)
            self._listener.close()
            self._lock.close()
        self._listener = self._lock = None

    def _open_port(self) -> None:
        """Try to open the port, unless it is lent or another relay is serving it."""
        self._tried_at = time.monotonic()
        if self._borrower:
            return
        # A symlink such as /dev/serial/by-id/... may point to another device after a replug.
        if (path := sharing.socket_path(self._port_name)) != self._path:
            self._stop_listening()
            self._path = path
        if not self._listener:
            self._listen()
        if self._listener:
            try:
                self._port = open_port(self._port_name)
            except ChalkerError as error:
                self._port_error = str(error)
            else:
                self._selector.register(self._port, selectors.EVENT_READ, self._read_board)

    def _close_port(self, reason: str) -> None:
        """Close the port. Clients are disconnected, since a different board may be there next."""
        port, self._port, self._port_error = self._port, None, reason
        for client in [each for each in self._clients if each is not self._borrower]:
            self._disconnect(client)
        if port:
            self._selector.unregister(port)
            with suppress(OSError):
                port.close()

    def _accept(self, listener: socket.socket) -> None:
        client = listener.accept()[0]
        client.setblocking(False)
        if not self._port:
            self._open_port()  # The board may have come back since the last try.
        self._clients[client] = frames.LineSplitter(frames.LONGEST_LINE)
        self._selector.register(client, selectors.EVENT_READ, self._read_client)
        self._send(client, sharing.WELCOME if self._port else os.fsencode(self._port_error))

    def _read_board(self, port: serial.Serial) -> None:
        if port is not self._port:
            return
        try:
            lines = self._replies.feed(port.read(_CHUNK))
        except OSError:
            self._close_port(f"lost the scoreboard on {self._port_name}")
            return
        for client in list(self._clients) if lines else ():
            self._send(client, b"\n".join(lines))

    def _read_client(self, client: socket.socket) -> None:
        if client not in self._clients:
            return
        data = b""
        with suppress(OSError):
            data = client.recv(_CHUNK)
        if not data:
            self._disconnect(client)
            return
        for line in self._clients[client].feed(data):
            if line == sharing.BORROW:
                self._lend(client)
            elif self._port and frames.unpack(frames.REQUEST, line):
                try:
                    self._port.write(b"\n" + line + b"\n")
                except OSError:
                    self._close_port(f"lost the scoreboard on {self._port_name}")

    def _lend(self, client: socket.socket) -> None:
        """Close the port so that a client can open it directly, until that client disconnects."""
        if self._borrower:
            self._send(client, sharing.BORROW + b" refused")
            return
        self._borrower = client
        self._close_port(f"the board at {self._port_name} is being flashed or restored")
        self._send(client, sharing.BORROW)

    def _send(self, client: socket.socket, line: bytes) -> None:
        # A client that does not read loses lines, as it would on USB, and retries.
        with suppress(OSError):
            client.send(line + b"\n")

    def _disconnect(self, client: socket.socket) -> None:
        del self._clients[client]
        self._selector.unregister(client)
        client.close()
        if client is self._borrower:
            self._borrower, self._tried_at = None, -_RETRY_SECONDS


class RelayedConnection(Connection):
    """A connection for the process that runs the relay, which must also go through it.

    Two readers of one device would each get only some of its bytes.
    """

    def _open(self) -> serial.Serial | sharing.SharedPort:
        if not sharing.CAN_SHARE:
            return open_port(self.port)
        if shared := sharing.open_shared(self.port):
            return shared
        raise ChalkerError(f"lost the scoreboard on {self.port}")
