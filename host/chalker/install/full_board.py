"""Frees flash for an update on a board that is full of matches, without losing any.

The matches are first filed in the archive, exactly as `chalker logs pull` would file them. Then
the board is marked as pulled, and only then are its oldest journal segments deleted. So the update
may be interrupted anywhere. All of it works through the REPL, since the firmware may not start.
"""

from collections.abc import Iterator
from hashlib import sha256
from itertools import pairwise
from pathlib import Path

from chalker.device.board_files import first_record_of, match_starts
from chalker.device.volume import Volume
from chalker.errors import ChalkerError
from chalker.install.backup_file import Backup
from chalker.install.memory_files import MemoryFiles
from chalker.install.preflight import BLOCK_BYTES, blocks_for
from chalker.install.progress import Reporter
from chalker.logs.pull import Pull, Record, gather_matches
from chalker.season.pulled import file_pull
from chalker.season.wording import count_of
from scoreboard.features.backup.restoring import is_segment
from scoreboard.features.files.pull_mark import LOST, MARK, last_pulled_record, write_mark
from scoreboard.storage.journal import Journal


def free_space(
    volume: Volume, backup: Backup, needed: int, archive: Path, reporter: Reporter
) -> None:
    """File the board's matches, then delete the oldest until `needed` bytes are free.

    `backup` is the board as it is now. If deleting could not free enough, nothing is done.
    """
    reporter.stage("Reading the matches")
    mark = volume.read(MARK) if volume.size(MARK) else b""
    copy = MemoryFiles(backup.files | {MARK: mark})
    journal = Journal(copy.as_files())
    has_lost = volume.size(LOST) is not None
    with volume.kept_alive():
        pull = _read_matches(journal, backup, has_lost)
    if not pull.matches:
        return
    in_play = pull.matches[-1]
    segments = _segments_before(in_play.number, volume, backup)
    blocks = sum(blocks_for(len(backup.files.get(path, b""))) for path in segments)
    if volume.free_bytes() + blocks * BLOCK_BYTES < needed:
        return

    with volume.kept_alive():
        _file_matches(pull, archive, reporter)
    # Without the mark, the next pull would report the rest of a half-deleted match as lost.
    write_mark(journal, in_play.number, in_play.last)
    volume.write(MARK + ".new", copy.read(MARK))
    volume.rename(MARK + ".new", MARK)
    volume.remove(LOST)

    reporter.stage("Freeing space")
    first_kept = _delete_until_free(volume, segments, needed)
    deleted = count_of(sum(match.number < first_kept for match in pull.matches), "filed match")
    reporter.note(f"Deleted the oldest {deleted} from the board, to make room for the firmware.")


def _read_matches(journal: Journal, backup: Backup, has_lost: bool) -> Pull:
    starts = match_starts(backup.files)

    def match_begun_within(gap: range) -> int | None:
        return min((start for start in starts if start in gap), default=None)

    matches = gather_matches(_records(journal), backup.board, journal.last, match_begun_within)
    pulled = last_pulled_record(journal)
    name = "".join(filter(str.isprintable, backup.board_name())) or None
    return Pull(backup.board, list(matches), journal.first(), journal.last, pulled, has_lost, name)


def _records(journal: Journal) -> Iterator[Record]:
    """The journal's records, in the form that the `records` request returns."""
    for number, kind, _, tenths, payload in journal.records(0):
        try:
            yield [number, tenths, *journal.decode_entry(kind, payload)]
        except ValueError:
            continue  # A record that cannot be decoded leaves a gap, as on the board.


def _segments_before(record: int, volume: Volume, backup: Backup) -> dict[str, int]:
    """The segments that end before `record`, oldest first, each with the record that follows it."""
    segments = {}
    for path, following in pairwise(filter(is_segment, volume.paths())):
        if first_record_of(following) > record:
            break
        # After an interrupted restore, the board has segments that are not the backup's.
        if volume.digest(path) != sha256(backup.files.get(path, b"")).digest():
            break
        segments[path] = first_record_of(following)
    return segments


def _file_matches(pull: Pull, archive: Path, reporter: Reporter) -> None:
    try:
        # Filing shows a progress bar of its own.
        with reporter.paused():
            intake, warnings = file_pull(pull, archive)
    except ChalkerError as error:
        raise ChalkerError(
            f"the board is too full for the update, and its matches could not be filed: {error}\n"
            "Nothing was deleted from it. Put that right, or choose another file with --archive, "
            "and flash again."
        ) from error
    reporter.note(f"The board is too full for the update, so its matches were filed in {archive}")
    for line in (intake.summary(), *warnings):
        reporter.note(line)


def _delete_until_free(volume: Volume, segments: dict[str, int], needed: int) -> int:
    """Return the first record that is kept. Deleting the oldest first never leaves a gap."""
    first_kept = 0
    for path, following in segments.items():
        if volume.free_bytes() >= needed:
            break
        volume.remove(path)
        first_kept = following
    return first_kept
