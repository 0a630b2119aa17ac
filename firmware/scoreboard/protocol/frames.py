"""Frames, the serial protocol's lines: `MARK+VERSION TAG WORD JSON *CHECK`. Hosts use this too."""

from binascii import crc32

VERSION = 1
# A request is a comment to MicroPython's prompt, so it does no harm if the firmware is stopped.
REQUEST = b"#"
REPLY = b"="
LONGEST_LINE = 4096
_LONGEST_TAG = 16


def pack(mark: bytes, tag: str, word: str, body: str) -> bytes:
    """Build a frame. It starts with a newline, to separate it from any unfinished line."""
    head, data = mark + ("%d %s %s " % (VERSION, tag, word)).encode(), body.encode()
    check = " *%08x\n" % (crc32(data, crc32(head)) & 0xFFFFFFFF)
    return b"".join((b"\n", head, data, check.encode()))


def unpack(mark: bytes, line: bytes) -> list[str] | None:
    """Return [version, tag, word, body] if the line is a valid frame with that mark."""
    line = line.strip()
    if not line.startswith(mark) or line[-10:-8] != b" *":
        return None
    if line[-8:].lower() != ("%08x" % (crc32(line[:-10]) & 0xFFFFFFFF)).encode():
        return None
    try:
        parts = line[1:-10].decode().split(" ", 3)
    except UnicodeError:
        return None
    # Use bytes, because MicroPython permanently interns each character taken from a string.
    tag = parts[1].encode() if len(parts) > 2 else b""
    if not (0 < len(tag) <= _LONGEST_TAG and min(tag) > 32 and max(tag) < 127):
        return None
    return (parts + ["{}"])[:4]


class LineSplitter:
    """Cuts a stream into lines, dropping any that is longer than `limit`."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._too_long = False
        self.pending = b""

    def feed(self, data: bytes) -> list[bytes]:
        lines = (self.pending + data).split(b"\n")
        self.pending = lines.pop()
        if lines and self._too_long:
            self._too_long = False
            lines.pop(0)
        if len(self.pending) > self._limit:
            self._too_long = True
            self.pending = b""
        return [line for line in lines if 0 < len(line) <= self._limit]
