"""Records how far a host has pulled the journal, and whether unpulled records were evicted."""

import struct
from binascii import crc32

from scoreboard.features.files.quarantine import discard, replace_file
from scoreboard.storage.journal import Journal
from scoreboard.storage.pages import MATCH

# Both files are in the segments' folder, so that a restore clears them too.
MARK, LOST = "/logs/pulled", "/logs/lost"


def _pack_mark(match: int, last: int) -> bytes:
    numbers = struct.pack("<II", match, last)
    return numbers + struct.pack("<I", crc32(numbers))


def read_mark(journal: Journal) -> tuple[int, int]:
    """Return the last pulled match's first record and the last pulled record, or else zeros."""
    data = journal.read(MARK)
    if len(data) == 12:
        match, last = struct.unpack("<II", data[:8])
        if data == _pack_mark(match, last):
            return match, last
    return 0, 0


def write_mark(journal: Journal, match: int, last: int) -> None:
    if read_mark(journal) != (match, last):
        replace_file(journal.files, MARK, _pack_mark(match, last))
    discard(journal.files, LOST)
    journal.list_segments()


def last_pulled_record(journal: Journal) -> int:
    """The last record that a host has. A match that continued after the pull does not count."""
    match, last = read_mark(journal)
    if last == journal.last or last < journal.first():
        return last
    for record in journal.records(last):
        if record.number == last + 1 and record.kind == MATCH:
            return last
        return max(match - 1, 0)
    return 0


def mark_lost(journal: Journal) -> None:
    """Record that unpulled records were evicted."""
    try:
        journal.files.append(LOST, b"")
    except OSError:
        pass  # The flash is too full even for an empty file.
