"""Numbered records on flash.

Appending to a growing littlefs file costs an erase every time. So records go into a small tail,
which littlefs keeps inside its folder's own block, and a full tail is folded into a segment file.
"""

from scoreboard import overlays
from scoreboard.storage import entries
from scoreboard.storage.pages import MATCH, TAIL_BYTES, Page, pack_record, read_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreboard.hal import Files
    from scoreboard.storage.pages import Record

_SEGMENT_BYTES = 4096
# littlefs levels wear over free blocks only, and a firmware update needs room too.
KEEP_FREE = 74 * 4096
# About ten nights of 2,000 moves.
WARN_WITHIN = 32 * 4096
NOT_SAVED = "not saved: the flash is full or faulty"


class Journal:
    """`last` numbers the latest record and `match` the latest MATCH record; 0 is none.

    `damaged` says that records have been found missing or unreadable since it was opened.
    """

    HOME, SEGMENTS = "/journal", "/logs"
    # Only a journal that keeps so many segments and no more gives a number.
    MOST_SEGMENTS = 0

    def __init__(self, files: "Files", may_write: bool = True) -> None:
        self.files = files
        self.tail_path = self.HOME + "/tail"
        self.tail = Page(1, 0)
        self.last = self.match = 0
        self.damaged = False
        self._room = ""
        self.list_segments()
        raw = self.read(self.tail_path)
        pages = read_pages(raw)
        is_whole = False
        if pages and pages[0].pack() == raw:
            self.tail = pages[0]
            self.last, self.match, is_whole = self.tail.survey()
        # A tail whose header is in a segment has been folded already.
        if may_write and (not is_whole or raw[:10] in self.newest()):
            overlays.find("recover")(self)

    def append(self, kind: int, payload: bytes, tenths: int, from_host: bool) -> None:
        """The record is on flash when this returns."""
        self.fold_if_full()
        tail = self.tail
        record = pack_record(self.last + 1, kind, from_host, tenths, payload)
        longer = Page(tail.first, tail.match, tail.body + record)
        try:
            self.files.overwrite(self.tail_path, longer.pack())
            self.tail = longer
        except OSError:
            overlays.find("add_record")(self, record)
        self.last += 1
        if kind == MATCH:
            self.match = self.last

    def fold_if_full(self) -> None:
        """Fold a full tail. Doing it while idle spares the next move the wait."""
        if len(self.tail.body) >= TAIL_BYTES:
            try:
                if self.add_to_newest():
                    tail = Page(self.last + 1, self.match)
                    self.files.replace(self.tail_path, tail.pack())
                    self.tail = tail
                    return
            except OSError:
                pass
            overlays.find("fold")(self)

    def add_to_newest(self) -> bool:
        """Copy the tail to the newest segment, if that has room and a sound end."""
        packed, held = self.tail.pack(), self.newest()
        if held.endswith(packed):
            return True
        pages = read_pages(held) if len(held) + len(packed) <= _SEGMENT_BYTES else None
        if pages and held.endswith(pages[-1].pack()):
            self.files.append(self.path_of(self.segments[-1]), packed)
            return True
        return False

    def first(self) -> int:
        """The number of the oldest record that is still kept."""
        return self.segments[0] if self.segments else self.tail.first

    def records(self, after: int) -> "Iterator[Record]":
        """The records after that number. Damaged ones leave a gap in the numbers."""
        after = max(after, self.first() - 1)
        for page in self._pages(after + 1):
            for record in page.records():
                if record[0] > after:
                    if record[0] > after + 1:
                        self.list_segments()  # The other journal may have taken their room.
                        self.damaged |= record[0] > self.first()
                    after = record[0]
                    yield record

    def in_words(self, kind: int, payload: bytes) -> list[str]:
        return entries.in_words(kind, payload)

    def free_space(self) -> str:
        """`ok`; `low` if records that were not pulled will soon go; `lost` if some have."""
        if not self._room:
            try:
                is_near = self.files.free_bytes() < KEEP_FREE + WARN_WITHIN
                if is_near and overlays.find("is_low")(self):
                    self._room = "low"
            except OSError:
                pass  # A damaged file can keep littlefs from counting.
            self._room = self._room or "ok"
        return self._room

    def list_segments(self) -> None:
        try:
            names = self.files.folder(self.SEGMENTS)
        except OSError:
            names = []
        self.segments = sorted([int(name) for name in names if len(name) == 9 and name.isdigit()])
        self._room = "lost" if "lost" in names else ""

    def path_of(self, first: int) -> str:
        return "%s/%09d" % (self.SEGMENTS, first)

    def newest(self) -> bytes:
        return self.read(self.path_of(self.segments[-1])) if self.segments else b""

    def read(self, path: str) -> bytes:
        """A file that cannot be read is given as one that holds nonsense."""
        try:
            return self.files.read(path)
        except OSError:
            return b"?"

    def _pages(self, wanted: int) -> "Iterator[Page]":
        if wanted < self.tail.first:
            for first in self.segments[_holder_of(wanted, self.segments) :]:
                pages = read_pages(self.read(self.path_of(first)))
                yield from pages[_holder_of(wanted, [page.first for page in pages]) :]
        yield self.tail


def _holder_of(number: int, firsts: list[int]) -> int:
    """The place of the last of `firsts` that is at or before `number`, or else 0."""
    place = len(firsts) - 1
    while place > 0 and firsts[place] > number:
        place -= 1
    return max(place, 0)
