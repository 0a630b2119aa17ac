"""The virtual scoreboard's serial port: in memory, or served on TCP."""

import select
import socket
import time

from chalker.errors import ChalkerError

_CHUNK = 4096
_MAX_CLIENTS = 64
_MAX_LINE_BYTES = 1 << 16


class Wire:
    """Implements `scoreboard.hal.Serial` with nobody at the other end."""

    def read(self) -> bytes:
        return b""

    def write(self, data: bytes) -> int:
        return len(data)

    def wait(self, seconds: float) -> None:
        """Sleep for this long, or until there is something to read."""
        time.sleep(seconds)

    def close(self) -> None:
        pass


class TcpWire(Wire):
    """A port on TCP. Every client gets every reply, and clients' lines are never interleaved."""

    def __init__(self, address: str) -> None:
        host, _, port = address.rpartition(":")
        host = host.strip("[]") or "127.0.0.1"
        if not port.isdecimal() or int(port) > 65535:
            raise ChalkerError(f"--listen takes HOST:PORT, like 127.0.0.1:5010, not {address!r}")
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            self._listener = socket.create_server((host, int(port)), family=family)
        except OSError as error:
            raise ChalkerError(f"cannot listen on {address}: {error.strerror}") from error
        self._listener.setblocking(False)
        self._partial_lines: dict[socket.socket, bytes] = {}
        self.url = "socket://{}:{}".format(
            f"[{host}]" if ":" in host else host, self._listener.getsockname()[1]
        )

    def read(self) -> bytes:
        ready = self._ready(0)
        if not ready:
            return b""
        if ready[0] is self._listener:
            self._accept()
            return b""
        # The client that is served goes to the back, so that a busy one cannot starve the others.
        client = ready[0]
        partial = self._partial_lines.pop(client)
        try:
            data = client.recv(_CHUNK)
        except OSError:
            data = b""
        if not data:
            client.close()
            return b""
        lines, newline, rest = (partial + data).rpartition(b"\n")
        self._partial_lines[client] = rest[:_MAX_LINE_BYTES]
        return lines + newline

    def write(self, data: bytes) -> int:
        for client in self._partial_lines:
            try:
                client.send(data)
            except OSError:
                continue  # As on USB, a host that does not read loses data.
        return len(data)

    def wait(self, seconds: float) -> None:
        self._ready(seconds)

    def sockets(self) -> list[socket.socket]:
        return [self._listener, *self._partial_lines]

    def close(self) -> None:
        for each in self.sockets():
            each.close()

    def _ready(self, seconds: float) -> list[socket.socket]:
        return select.select(self.sockets(), [], [], seconds)[0]

    def _accept(self) -> None:
        try:
            client = self._listener.accept()[0]
        except OSError:
            return
        client.setblocking(False)
        client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if len(self._partial_lines) == _MAX_CLIENTS:
            quietest = next(iter(self._partial_lines))
            del self._partial_lines[quietest]
            quietest.close()
        self._partial_lines[client] = b""
