"""The journal's bytes: records, and the pages that hold them. See docs/reference/storage.md."""

import struct
from binascii import crc32

from scoreboard import overlays

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    # (number, kind, sent over serial, tenths of a second since the record before, payload)
    Record = tuple[int, int, bool, int, bytes]

VERSION = 1
# Kinds of record. Readers skip any other.
MATCH, DART, MOVE, TAG, BUTTON = 1, 2, 3, 4, 5
LONGEST_GAP = 0xFFFF
SHORTEST_RECORD = 5
HEADER_SIZE = 14
# A page is full at this many bytes of records, so none begins later.
TAIL_BYTES = 240

_MAGIC = 0xC4
_HEADER = "<BBIIH"
_FROM_HOST = 8
_LONG = 7


def _checked(data: bytes, seed: int) -> bytes:
    return data + struct.pack("<H", crc32(data, seed) & 0xFFFF)


def pack_record(number: int, kind: int, from_host: bool, tenths: int, payload: bytes) -> bytes:
    """The record's number is not stored, but it seeds the check."""
    head = kind << 4 | (_FROM_HOST if from_host else 0)
    if len(payload) < _LONG:
        front = struct.pack("<BH", head | len(payload), tenths)
    else:
        front = struct.pack("<BHH", head | _LONG, tenths, len(payload))
    return _checked(front + payload, number)


class Page:
    """Records numbered from `first`, with the number of the MATCH record in force before them."""

    def __init__(self, first: int, match: int, body: bytes = b"", size: int | None = None) -> None:
        self.first = first
        self.match = match
        self.body = body
        # What the header says that the body holds; more than is there if it was cut short.
        self.size = len(body) if size is None else size
        # Where in the body the record ends that was read last.
        self.read_to = 0

    def pack(self) -> bytes:
        header = struct.pack(_HEADER, _MAGIC, VERSION, self.first, self.match, len(self.body))
        return _checked(header, 0) + self.body

    def records(self, start: int = 0, number: int = 0) -> "Iterator[Record]":
        """The records that are sound. From a given place and number, only as far as any damage."""
        body, is_all, number = self.body, not start, number or self.first
        size = len(body)
        while start + SHORTEST_RECORD <= size:
            head = body[start]
            payload = start + 3
            length = head & _LONG
            if length == _LONG:
                length = body[payload] | body[payload + 1] << 8
                payload += 2
            end = payload + length
            if end + 2 > size:
                break
            if crc32(body[start:end], number) & 0xFFFF != body[end] | body[end + 1] << 8:
                break
            tenths = body[start + 1] | body[start + 2] << 8
            self.read_to = end + 2
            yield number, head >> 4, bool(head & _FROM_HOST), tenths, body[payload:end]
            number += 1
            start = end + 2
        if is_all and start < size:
            yield from overlays.find("records_after")(self, start, number)

    def survey(self) -> tuple[int, int, bool]:
        """The last good record, the MATCH record then in force, and whether all were good."""
        last, match, read = self.first - 1, self.match, 0
        for last, kind, _, _, payload in self.records():
            read += SHORTEST_RECORD + len(payload) + (2 if len(payload) >= _LONG else 0)
            if kind == MATCH:
                match = last
        return last, match, read == self.size


def page_at(data: bytes, start: int) -> Page | None:
    body = start + HEADER_SIZE
    if body <= len(data):
        header = data[start : body - 2]
        magic, version, first, match, size = struct.unpack(_HEADER, header)
        if (magic, version) == (_MAGIC, VERSION) and _checked(header, 0) == data[start:body]:
            return Page(first, match, data[body : body + size], size)
    return None


def read_pages(data: bytes) -> list[Page]:
    pages = []
    start = 0
    while page := page_at(data, start):
        pages.append(page)
        start += HEADER_SIZE + page.size
    if start == len(data):
        return pages
    found: list[Page] = overlays.find("find_pages")(data)
    return found
