"""The journal's writes that take more than one try: a new segment, and any that has failed."""

from scoreboard.features.files.free_space import before_a_new_segment, write_with_eviction
from scoreboard.features.files.pull_mark import note_loss
from scoreboard.features.files.quarantine import clear_the_way, discard, is_full, make_folder
from scoreboard.storage.pages import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.storage.journal import Journal

_ENOSPC = 28
# A file up to this size lives in its folder's block. Each file also has an entry there.
_INLINE_BYTES = 512
_ENTRY_BYTES = 24
_FOLDER_BYTES = 3200


def add_record(journal: "Journal", record: bytes) -> None:
    tail = journal.tail
    try:
        write_tail(journal, Page(tail.first, tail.match, tail.body + record))
    except OSError as error:
        if not is_full(error) or not tail.body:
            raise
        # Alone in a page, it may need no block.
        fold(journal)
        write_tail(journal, Page(journal.last + 1, journal.match, record))


def write_tail(journal: "Journal", tail: Page) -> None:
    def write() -> None:
        if journal.tail_path == journal.HOME + "/tail":
            make_folder(journal.files, journal.HOME)
        clear_the_way(journal.files, journal.tail_path)
        journal.files.replace(journal.tail_path, tail.pack())

    write_with_eviction(write, journal.files, journal)
    journal.tail = tail


def fold(journal: "Journal") -> None:
    """Move the tail's records to a segment. If nothing makes room for them, play matters more."""
    if journal.tail.body:
        try:
            before_a_new_segment(journal)
        except OSError:
            pass  # A damaged file can keep littlefs from counting its room.
        try:
            write_with_eviction(lambda: _copy_tail(journal), journal.files, journal)
        except OSError as error:
            if not is_full(error):
                raise
            if not journal.MOST_SEGMENTS:
                note_loss(journal)
        finally:
            journal.list_segments()
    write_tail(journal, Page(journal.last + 1, journal.match))


def _copy_tail(journal: "Journal") -> None:
    files, tail = journal.files, journal.tail
    make_folder(files, journal.HOME)
    make_folder(files, journal.SEGMENTS)
    try:
        if journal.add_to_newest():
            return
    except OSError:
        pass  # A segment of one page lives in its folder's block, and needs none of its own.
    if _would_overfill_the_folder(journal):
        raise OSError(_ENOSPC)
    path = journal.path_of(tail.first)
    discard(files, path)  # An earlier try may have left it empty.
    try:
        files.append(path, tail.pack())
    except OSError:
        discard(files, path)
        raise


def _would_overfill_the_folder(journal: "Journal") -> bool:
    """A folder grows by two blocks. Overfilled without them, littlefs fails later writes too."""
    try:
        if journal.files.free_bytes() >= 2 * 4096:
            return False
    except OSError:
        return False
    held = len(journal.tail.body) + _ENTRY_BYTES * min(len(journal.segments), 85)
    for first in journal.segments[-16:]:
        size = len(journal.read(journal.path_of(first)))
        held += size if size <= _INLINE_BYTES else 0
    return held > _FOLDER_BYTES
