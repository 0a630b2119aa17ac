"""Make room on the flash, giving up first what will be missed least."""

from scoreboard.features.files.pull_mark import note_loss, pulled_to
from scoreboard.features.files.quarantine import KEPT, discard, is_full
from scoreboard.storage.journal import KEEP_FREE, WARN_WITHIN, Journal
from scoreboard.storage.snapshots import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from scoreboard.hal import Files

_BLOCK = 4096
# A match of more segments than this may lose its middle, and then needs its latest snapshots.
_LONG_MATCH = 8
# Room for all that play leaves.
_LEAST_FREE = 24 * _BLOCK
# When other files take the room, the warning still needs its time: this many of the newest
# segments stay, unless they were pulled or a write fails.
_WARNING_TIME = WARN_WITHIN // _BLOCK
_MOST_UNPULLED_AT_ONCE = 2


def spare_bytes(journal: Journal) -> int:
    """How much can be written before a record that was not pulled has to go."""
    pulled = _ending_by(journal, min(pulled_to(journal), _in_play(journal) - 1))
    return max(0, journal.files.free_bytes() - KEEP_FREE + len(pulled) * _BLOCK)


def is_low(journal: Journal) -> bool:
    return pulled_to(journal) < journal.last and spare_bytes(journal) < WARN_WITHIN


def before_a_new_segment(journal: Journal) -> None:
    journal.list_segments()
    if journal.MOST_SEGMENTS:
        for first in journal.segments[: 1 - journal.MOST_SEGMENTS]:
            _drop(journal, first)
        return
    files = journal.files
    if files.free_bytes() >= KEEP_FREE:
        return
    old, pulled = _ending_by(journal, _in_play(journal) - 1), pulled_to(journal)
    safe = _ending_by(journal, pulled)
    unpulled = min(len(journal.segments) - len(safe) - _WARNING_TIME, _MOST_UNPULLED_AT_ONCE)
    for first in old[: len(safe) + max(unpulled, 0)]:
        _drop(journal, first, first not in safe)
        if files.free_bytes() >= KEEP_FREE:
            return
    if not old and len(journal.segments) > _WARNING_TIME and files.free_bytes() < _LEAST_FREE:
        # The first has the match's own record.
        _drop(journal, journal.segments[1], journal.segments[1] not in safe)


def write_with_eviction(
    write: "Callable[[], object]", files: "Files", journal: Journal | None = None
) -> None:
    """Write, giving up one thing after another for as long as the flash is full.

    `journal` is the one that is being written, if any.
    """
    sacrifices = _sacrifices(files, journal)
    while True:
        try:
            write()
            return
        except OSError as error:
            if not is_full(error) or not any(sacrifices):
                raise


def _sacrifices(files: "Files", writing: Journal | None) -> "Iterator[bool]":
    """Each step removes something, and gives whether it was there."""
    is_main = bool(writing and not writing.MOST_SEGMENTS)
    journal = writing if writing and is_main else Journal(files, False)
    journal.list_segments()
    old = _ending_by(journal, _in_play(journal) - 1)
    own, safe = journal.segments[len(old) :], _ending_by(journal, pulled_to(journal))
    for first in old[: len(safe)]:
        yield _drop(journal, first)
    names = files.folder("/")
    if FOLDER[1:] in names:
        # By length and then by name is by record, nearly enough.
        snapshots = sorted([(len(name), name) for name in _names_in(files, FOLDER)])
        for _, name in snapshots[: -2 if len(own) > _LONG_MATCH else len(snapshots)]:
            yield discard(files, FOLDER + "/" + name)
    if "raw" in names:
        from scoreboard.storage.raw import RawJournal

        raw = writing if writing and not is_main else RawJournal(files, False)
        for first in list(raw.segments):
            yield _drop(raw, first)
    yield discard(files, KEPT)
    for first in old[len(safe) :]:
        yield _drop(journal, first, True)
    # The match in play gives up its middle to nothing but its own newer moves.
    for first in own[1:] if is_main else ():
        yield _drop(journal, first, first not in safe)


def _names_in(files: "Files", folder: str) -> list[str]:
    try:
        return files.folder(folder)
    except OSError:
        return []


def _in_play(journal: Journal) -> int:
    return journal.match or journal.last + 1


def _ending_by(journal: Journal, number: int) -> list[int]:
    """The segments that hold no later record."""
    following = journal.segments[1:] + [journal.tail.first]
    return [first for first, after in zip(journal.segments, following) if after <= number + 1]


def _drop(journal: Journal, first: int, is_loss: bool = False) -> bool:
    if is_loss:
        note_loss(journal)
    is_gone = discard(journal.files, journal.path_of(first))
    if is_loss:
        note_loss(journal)
    journal.list_segments()
    return is_gone
