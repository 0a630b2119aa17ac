"""Takes a backup through the REPL, from a board whose application is stopped or cannot start."""

from pathlib import PurePosixPath
from typing import TYPE_CHECKING, cast

from chalker.device.volume import Volume
from chalker.install.backup_file import Backup
from chalker.install.progress import Watcher
from scoreboard.features.backup.restoring import STAGE, STEP, is_backed_up, settle

if TYPE_CHECKING:
    from scoreboard.hal import Files


def rescue_backup(volume: Volume, watcher: Watcher) -> Backup:
    """No file on the board changes. A restore that was cut short is settled in the copy."""
    paths = [
        path
        for path in volume.paths()
        if is_backed_up(path) or path == STEP or path.startswith(STAGE + "/")
    ]
    watcher.stage("Saving", len(paths))
    copy = _Copy()
    for path in paths:
        copy.held[path] = volume.read(path)
        watcher.sent(1)
    settle(cast("Files", copy))
    files = {path: content for path, content in copy.held.items() if content and is_backed_up(path)}
    return Backup(volume.serial_number(), files)


class _Copy:
    """As much of `parts.Files` as `settle` uses, in memory."""

    def __init__(self) -> None:
        self.held: dict[str, bytes] = {}

    def read(self, path: str) -> bytes:
        return self.held.get(path, b"")

    def replace(self, path: str, data: bytes) -> None:
        self.held[path] = data

    def remove(self, path: str) -> None:
        self.held.pop(path, None)

    def rename(self, path: str, to: str) -> None:
        self.held[to] = self.held.pop(path)

    def folder(self, path: str) -> list[str]:
        return [held.name for held in map(PurePosixPath, self.held) if str(held.parent) == path]
