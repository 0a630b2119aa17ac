"""How far a host has pulled the journal, and whether records went before one did."""

import struct
from binascii import crc32

from scoreboard.features.files.quarantine import clear_the_way, discard
from scoreboard.storage.journal import Journal
from scoreboard.storage.pages import MATCH

# Beside the segments, so that a restore clears them too.
MARK, LOST = "/logs/pulled", "/logs/lost"


def _packed(match: int, last: int) -> bytes:
    numbers = struct.pack("<II", match, last)
    return numbers + struct.pack("<I", crc32(numbers))


def read_mark(journal: Journal) -> tuple[int, int]:
    """(the first record of the latest match pulled, the last record pulled). Damaged, it is 0."""
    raw = journal.read(MARK)
    if len(raw) == 12:
        match, last = struct.unpack("<II", raw[:8])
        if raw == _packed(match, last):
            return match, last
    return 0, 0


def write_mark(journal: Journal, match: int, last: int) -> None:
    if read_mark(journal) != (match, last):
        clear_the_way(journal.files, MARK)
        journal.files.replace(MARK, _packed(match, last))
    discard(journal.files, LOST)
    journal.list_segments()


def pulled_to(journal: Journal) -> int:
    """The record up to which a host has every match whole. One that went on is needed again."""
    match, last = read_mark(journal)
    if last == journal.last or last < journal.first():
        return last
    for number, kind, _, _, _ in journal.records(last):
        if (number, kind) == (last + 1, MATCH):
            return last
        return max(match - 1, 0)
    return 0


def note_loss(journal: Journal) -> None:
    try:
        journal.files.append(LOST, b"")
    except OSError:
        pass  # It is tried again once the room has been made.
