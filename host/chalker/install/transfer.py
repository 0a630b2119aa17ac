"""Takes a backup from a running scoreboard, and puts one on it, over the serial protocol."""

import secrets
from base64 import b64encode

from chalker.device.board_files import (
    decode,
    first_record_of,
    list_files,
    matches_checksum,
    read_file,
)
from chalker.device.connection import Connection, Declined, Unreachable
from chalker.errors import ChalkerError
from chalker.install.backup_file import Backup
from chalker.install.preflight import space_for
from chalker.install.progress import Reporter
from scoreboard.features.backup.requests import LONGEST_FILE
from scoreboard.features.backup.restoring import DAMAGED, TAIL, is_segment, staged

_PIECE_BYTES = 2048
# Seconds. A board swaps hundreds of files and resumes the match before it answers again.
_SWAP_TIMEOUT = 120.0


def take_backup(board: Connection, reporter: Reporter) -> tuple[Backup, int]:
    """Return a consistent snapshot of the board, and the number of its last record.

    Play may continue while it is read.
    """
    name = board.ask("hello")["board"]
    try:
        start = board.ask("backup-start")
    except Declined as error:
        if error.code != "unknown-verb":
            raise
        raise ChalkerError(
            f"the firmware on {board.port} is too old for this: run `chalker flash`, "
            "which saves a backup and then updates it"
        ) from error
    newest, newest_size = start["newest"] or ("", 0)
    paths = [path for path in list_files(board) if not is_segment(path) or path <= newest]
    reporter.stage("Saving", len(paths))
    files = {TAIL: decode(start["tail"], TAIL)}
    # Newest first: a full board drops its oldest segments, and that must leave no gap.
    for path in reversed(paths):
        try:
            files[path] = read_file(board, path)[: newest_size if path == newest else None]
        except Declined as error:
            if error.code != "flash":
                raise
            reporter.note(f"The board cannot read its {path}, so the backup is without it.")
        reporter.advance(1)
    return Backup(name, {path: data for path, data in files.items() if data}), start["last"]


def put_backup(
    board: Connection, backup: Backup, old: Backup, last: int, reporter: Reporter
) -> None:
    """Replace the board's data with `backup`.

    `old` and `last` are what `take_backup` returned. The board declines if it has newer records.
    """
    kept = _shared_segments(backup, old)
    files = {path: content for path, content in backup.files.items() if path not in kept}
    if DAMAGED in files:
        files[DAMAGED] = files[DAMAGED][-LONGEST_FILE:]
    for path, content in files.items():
        if len(content) > LONGEST_FILE:
            raise ChalkerError(f"the backup's {path} is longer than any that a scoreboard writes")
    keep = {}
    if kept:
        keep = {"keep_from": first_record_of(kept[0]), "keep_to": first_record_of(kept[-1])}
    name = secrets.token_hex(8)
    try:
        _check_space(files, board.ask("restore-start", restore=name, after=last)["free"])
        reporter.stage("Restoring", sum(map(len, files.values())))
        for path, content in files.items():
            _write(board, name, path, content, reporter)
    except ChalkerError as error:
        raise _nothing_replaced(error) from error

    reporter.stage("Switching over")
    patience, board.patience = board.patience, max(board.patience, _SWAP_TIMEOUT)
    try:
        board.ask("restore-commit", restore=name, files=len(files), **keep)
        if flaw := board.ask("status").get("flaw"):
            raise ChalkerError(f"the scoreboard says: {flaw}")
    except Declined as error:
        raise _nothing_replaced(error) from error
    except Unreachable as error:
        raise Unreachable(
            f"{error}\nIt will start with all that it had or with the whole backup: "
            "restore again to be sure."
        ) from error
    finally:
        board.patience = patience


def _nothing_replaced(error: ChalkerError) -> ChalkerError:
    cause = str(error)
    if isinstance(error, Declined) and error.code in ("stale", "forgotten"):
        cause = "the scoreboard was played on or restarted meanwhile: restore again when it is idle"
    return ChalkerError(f"{cause}\nNothing on the scoreboard was replaced.")


def _write(board: Connection, name: str, path: str, content: bytes, reporter: Reporter) -> None:
    for at in range(0, len(content), _PIECE_BYTES):
        piece = content[at : at + _PIECE_BYTES]
        text = b64encode(piece).decode()
        reply = board.ask("restore-write", restore=name, path=path, at=at, data=text)
        if not matches_checksum(content[: at + _PIECE_BYTES], reply):
            raise ChalkerError(f"{path} did not reach the board's flash intact: try again")
        reporter.advance(len(piece))


def _shared_segments(backup: Backup, old: Backup) -> list[str]:
    """The first run of segments that both backups have.

    These stay on the board, since a full one has no space for a second copy.
    """
    run: list[str] = []
    for path in sorted(filter(is_segment, old.files)):
        if backup.files.get(path) == old.files[path]:
            run.append(path)
        elif run:
            break
    return run


def _check_space(files: dict[str, bytes], free: int) -> None:
    needed = space_for_backup(files)
    if free < needed:
        raise ChalkerError(
            f"the backup needs {needed // 1024} KiB of flash and the scoreboard has "
            f"{free // 1024} KiB free: restore it to a newly flashed Pico with room for it"
        )


def space_for_backup(files: dict[str, bytes]) -> int:
    """The free bytes of flash that restoring these files needs."""
    return space_for({staged(path): len(content) for path, content in files.items()})
