"""Open a journal whose tail is new, missing, damaged or already folded."""

from scoreboard.features.files.free_space import write_with_eviction
from scoreboard.features.files.journal_writes import fold
from scoreboard.features.files.pull_mark import MARK, read_mark
from scoreboard.features.files.quarantine import discard, is_full, keep_damaged, make_folder
from scoreboard.storage.pages import SHORTEST_RECORD, TAIL_BYTES, Page, pack_record, read_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.storage.journal import Journal

# No page has more records, so numbers this far on were never given out.
_MOST_IN_A_PAGE = TAIL_BYTES // SHORTEST_RECORD + 1


def recover(journal: "Journal") -> None:
    """It never fails: what cannot be written now is written with the next record."""
    is_there = _find_tail(journal)
    raw = journal.read(journal.tail_path)
    pages = read_pages(raw)
    is_sound = is_end_known = False
    if pages:
        tail = journal.tail = pages[0]
        journal.last, journal.match, is_whole = tail.survey()
        is_end_known = _is_end_known(journal)
        is_sound = is_whole and is_end_known and raw == tail.pack()
    if is_sound and raw[:10] not in journal.newest():
        return
    if not is_sound and (is_there or journal.segments):
        journal.damaged = True
        keep_damaged(journal.files, raw)
        if not is_end_known:
            _skip_lost_numbers(journal)
    if not journal.MOST_SEGMENTS and read_mark(journal)[1] > journal.last:
        discard(journal.files, MARK)
    try:
        fold(journal)
    except OSError:
        journal.tail = Page(journal.last + 1, journal.match)


def _find_tail(journal: "Journal") -> bool:
    """With no room for a folder, the tail lives in the root. Gives whether there is one."""
    files, lodging = journal.files, journal.HOME + "-tail"
    try:
        write_with_eviction(lambda: make_folder(files, journal.HOME), files, journal)
        if journal.read(lodging):
            files.rename(lodging, journal.tail_path)
        return "tail" in files.folder(journal.HOME)
    except OSError as error:
        if is_full(error):
            journal.tail_path = lodging
    return bool(journal.read(journal.tail_path))


def _is_end_known(journal: "Journal") -> bool:
    """Whether the tail's last record can be read, and no segment has a later one."""
    tail, ending = journal.tail, b""
    for page in read_pages(journal.newest())[-1:]:
        if page.survey()[0] > journal.last:
            journal.tail = Page(tail.first, 0)  # The segment has all of this one.
            return False
    for record in tail.records():
        ending = pack_record(*record)
    return len(tail.body) == tail.size and tail.body.endswith(ending or b"?" * tail.size)


def _skip_lost_numbers(journal: "Journal") -> None:
    """A host may have seen them, so they are not given out again."""
    last = journal.last
    if journal.segments:
        held = journal.newest()
        pages = read_pages(held)
        if pages and held.endswith(pages[-1].pack()):
            last = max(last, pages[-1].first + _MOST_IN_A_PAGE)
        else:
            last = max(last, journal.segments[-1] + 4096 // SHORTEST_RECORD)
    journal.last, journal.match = last + _MOST_IN_A_PAGE, 0
