"""Non-blocking reads and writes on the USB serial port."""

import select
import sys
from time import ticks_diff, ticks_ms

from machine import mem32
from micropython import const

# USB counts as suspended after 3 ms with no frame, so a write must finish sooner than that.
_WRITE_BYTES = const(32)
_READ_BYTES = const(64)
# The register with the number of the host's latest USB frame. It sends one every millisecond.
_SOF_RD = 0x50110048
_FRAME_MASK = const(0x7FF)


class UsbSerial:
    """Implements `hal.Serial`. It moves a byte at a time, since a poll guarantees only one."""

    def __init__(self) -> None:
        self._readable = select.poll()
        self._readable.register(sys.stdin, select.POLLIN)
        self._writable = select.poll()
        self._writable.register(sys.stdout, select.POLLOUT)
        self._frame = 0
        self._frame_seen_at = ticks_ms()
        self._counting_frames = False
        self._host_awake = True

    def read(self) -> bytes:
        poll = self._readable.ipoll
        if not any(poll(0)):
            return b""
        read = sys.stdin.buffer.read
        data = bytearray(read(1))
        while len(data) < _READ_BYTES and any(poll(0)):
            data += read(1)
        return bytes(data)

    def write(self, data: bytes) -> int:
        if not self._host_is_awake():
            return 0
        poll = self._writable.ipoll
        write = sys.stdout.buffer.write
        limit = min(len(data), _WRITE_BYTES)
        sent = 0
        while sent < limit and any(poll(0)) and write(data[sent : sent + 1]):
            sent += 1
        return sent

    def _host_is_awake(self) -> bool:
        # If a host sleeps or is unplugged with the port open, MicroPython's poll says that
        # there is space, and then a write to the full buffer blocks.
        frame = mem32[_SOF_RD] & _FRAME_MASK
        now = ticks_ms()
        elapsed = ticks_diff(now, self._frame_seen_at) if self._counting_frames else 0
        if frame != self._frame:
            self._host_awake = (frame - self._frame) & _FRAME_MASK >= elapsed - 1
            self._frame = frame
            self._frame_seen_at = now
            self._counting_frames = True
        elif elapsed > 1:
            self._host_awake = False
        return self._host_awake
