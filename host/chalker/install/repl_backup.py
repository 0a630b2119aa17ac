"""Takes a backup through the REPL, from a board whose firmware is stopped or cannot start."""

from chalker.device.volume import Volume
from chalker.install.backup_file import Backup
from chalker.install.memory_files import MemoryFiles
from chalker.install.progress import Reporter
from scoreboard.features.backup.restoring import STAGE, STEP, finish_or_cancel, is_backed_up


def take_repl_backup(volume: Volume, reporter: Reporter) -> Backup:
    """Read the settings, the journal and the house files, without changing any file on the board.

    If a restore was interrupted, it is finished or undone in the copy, as the firmware would.
    """
    paths = [
        path
        for path in volume.paths()
        if is_backed_up(path) or path == STEP or path.startswith(STAGE + "/")
    ]
    reporter.stage("Saving", len(paths))
    copy = MemoryFiles({})
    for path in paths:
        copy.replace(path, volume.read(path))
        reporter.advance(1)
    finish_or_cancel(copy.as_files())
    files = {path: data for path, data in copy.contents.items() if data and is_backed_up(path)}
    return Backup(volume.serial_number(), files)
