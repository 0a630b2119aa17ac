"""Saves a board's files on the computer before it is flashed."""

import io
import re
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from chalker.build.layout import FOLDERS, MAIN, folder_started_by
from chalker.device.volume import Volume
from chalker.errors import ChalkerError
from chalker.files import write_atomically
from chalker.install.backup_file import Backup, save_automatic_backup
from chalker.install.firmware import SCRATCH
from chalker.install.preflight import space_for
from chalker.install.progress import Reporter
from chalker.install.repl_backup import take_repl_backup
from chalker.install.transfer import space_for_backup
from scoreboard.features.backup.restoring import OLD_FOLDERS, STAGE, STEP, is_backed_up
from scoreboard.features.recovery.crash_notes import PATH as CRASH
from scoreboard.storage.paths import SETTINGS_COPY


@dataclass(frozen=True)
class SavedFiles:
    """The files to put back after a MicroPython image has formatted the flash."""

    backup: Backup
    # Where the backup is saved.
    path: Path
    # The user's own files.
    others: dict[str, bytes]


def save_records(volume: Volume, reporter: Reporter) -> Backup:
    """Take the automatic backup. It is written to a file unless it is blank."""
    backup = take_repl_backup(volume, reporter)
    if not backup.is_blank():
        _save_and_report(backup, reporter)
    return backup


def save_everything(volume: Volume, space: int, reporter: Reporter) -> SavedFiles:
    """Save the backup and the user's own files, if they will fit in `space` bytes of flash."""
    backup = take_repl_backup(volume, reporter)
    others = {path: volume.read(path) for path in volume.paths() if not _is_chalkers(path)}
    displaced = {}
    if folder_started_by(others.get(MAIN, b"")):
        del others[MAIN]
    else:
        # Another program's files may be in folders that Chalker needs, so these are not put back.
        displaced = {path: volume.read(path) for path in volume.paths() if _is_displaced(path)}
    sizes = {path: len(content) for path, content in others.items()}
    needed = space_for_backup(backup.files) + space_for(sizes)
    if needed > space:
        raise ChalkerError(
            f"the board's files need {needed // 1024} KiB and that image leaves them "
            f"{max(space, 0) // 1024} KiB, so nothing was changed: keep to the model's image it has"
        )
    path = _save_and_report(backup, reporter)
    if others or displaced:
        archive = io.BytesIO()
        with ZipFile(archive, "w") as zipped:
            for name, content in (others | displaced).items():
                zipped.writestr(name_in_zip(name), content)
        write_atomically(path.with_suffix(".zip"), archive.getvalue(), make_folders=True)
        reporter.note(f"Its other files are saved in {path.with_suffix('.zip')}")
    if displaced:
        folders = ", ".join(sorted({_top_of(name) for name in displaced}))
        reporter.note(f"Those in {folders} are not put back, since Chalker keeps its own there.")
    return SavedFiles(backup, path, others)


def name_in_zip(path: str) -> str:
    """A name for the zip file that cannot escape its folder when unpacked, on any system."""
    parts = [re.sub(r"^\.\.$|[\\:\x00-\x1f]", "_", part) for part in path.split("/") if part]
    return "/".join(parts)


def _save_and_report(backup: Backup, reporter: Reporter) -> Path:
    path = save_automatic_backup(backup)
    reporter.note(f"The board's settings and {backup.matches_in_words()} are saved in {path}")
    return path


def _top_of(path: str) -> str:
    return "/" + path.split("/")[1]


def _is_displaced(path: str) -> bool:
    return _top_of(path) in (*OLD_FOLDERS, STAGE) and not is_backed_up(path)


def _is_chalkers(path: str) -> bool:
    ours = (*FOLDERS, *OLD_FOLDERS, SCRATCH, STAGE, STEP, CRASH, SETTINGS_COPY)
    return is_backed_up(path) or _top_of(path) in ours
