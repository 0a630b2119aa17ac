"""What flashing saves of a board first, and puts back after an image that formats its flash."""

import io
import re
from dataclasses import dataclass
from pathlib import Path
from zipfile import ZipFile

from chalker.build.layout import FOLDERS, MAIN, folder_started_by
from chalker.device.volume import Volume
from chalker.errors import ChalkerError
from chalker.files import write_whole
from chalker.install.backup_file import Backup, keep_backup
from chalker.install.firmware import SCRATCH
from chalker.install.preflight import room_for
from chalker.install.progress import Watcher
from chalker.install.repl_backup import take_repl_backup
from chalker.install.transfer import room_for_backup
from scoreboard.features.backup.restoring import OLD_FOLDERS, STAGE, STEP, is_backed_up
from scoreboard.features.recovery.crash_notes import PATH as CRASH


@dataclass(frozen=True)
class Belongings:
    backup: Backup
    path: Path
    # The owner's own files.
    others: dict[str, bytes]


def save_records(volume: Volume, watcher: Watcher) -> Backup:
    """Take the automatic backup. It is written to a file unless it is blank."""
    backup = take_repl_backup(volume, watcher)
    if not backup.is_blank():
        _keep(backup, watcher)
    return backup


def save_everything(volume: Volume, room: int, watcher: Watcher) -> Belongings:
    """`room` is what the new littlefs will have beside the firmware."""
    backup = take_repl_backup(volume, watcher)
    others = {path: volume.read(path) for path in volume.paths() if not _is_chalkers(path)}
    if folder_started_by(others.get(MAIN, b"")):
        del others[MAIN]
    sizes = {path: len(content) for path, content in others.items()}
    needed = room_for_backup(backup.files) + room_for(sizes)
    if needed > room:
        raise ChalkerError(
            f"the board's files need {needed // 1024} KiB and that image leaves them "
            f"{max(room, 0) // 1024} KiB, so nothing was changed: keep to the model's image it has"
        )
    path = _keep(backup, watcher)
    if others:
        archive = io.BytesIO()
        with ZipFile(archive, "w") as zipped:
            for name, content in others.items():
                zipped.writestr(name_in_zip(name), content)
        write_whole(path.with_suffix(".zip"), archive.getvalue(), make_folders=True)
        watcher.note(f"Its other files are saved in {path.with_suffix('.zip')}")
    return Belongings(backup, path, others)


def name_in_zip(path: str) -> str:
    """Unpacked on any system, it stays inside its folder."""
    parts = [re.sub(r"^\.\.$|[\\:\x00-\x1f]", "_", part) for part in path.split("/") if part]
    return "/".join(parts)


def _keep(backup: Backup, watcher: Watcher) -> Path:
    path = keep_backup(backup)
    watcher.note(f"The board's settings and {backup.matches_in_words()} are saved in {path}")
    return path


def _is_chalkers(path: str) -> bool:
    top = "/" + path.split("/")[1]
    return is_backed_up(path) or top in (*FOLDERS, *OLD_FOLDERS, SCRATCH, STAGE, STEP, CRASH)
