"""Moving a board: saving it to a file, and restoring a file to it without losing what it held."""

from pathlib import Path

from chalker.device.connection import Connection, usual_patience
from chalker.device.ports import find_port
from chalker.device.repl import BOARD_PATIENCE, stopped
from chalker.device.sharing import borrowed
from chalker.device.volume import Volume
from chalker.errors import ChalkerError
from chalker.install.backup_file import Backup, check_replaceable, keep_backup, write_backup
from chalker.install.progress import Watcher
from chalker.install.repl_backup import take_repl_backup
from chalker.install.startup import AtPromptError, WatchfulConnection
from chalker.install.transfer import put_backup, take_backup


def back_up(port: str | None, path: Path, watcher: Watcher) -> Backup:
    check_replaceable(path)
    name = find_port(port)
    watcher.stage("Connecting")
    try:
        with WatchfulConnection(name, usual_patience()) as board:
            backup = take_backup(board, watcher)[0]
    except AtPromptError:
        with borrowed(name), stopped(name, BOARD_PATIENCE) as repl:
            backup = take_repl_backup(Volume(repl), watcher)
        if not backup.files:
            raise ChalkerError(f"the board on {name} holds no settings or matches") from None
        watcher.note("The scoreboard was not running, so its files were read through MicroPython.")
    write_backup(path, backup)
    return backup


def restore(port: str | None, backup: Backup, is_agreed: bool, watcher: Watcher) -> None:
    watcher.stage("Connecting")
    with Connection(port) as board:
        old, last = take_backup(board, watcher)
        if old.has_play() and not is_agreed:
            holds = f"scoreboard on {board.port} holds {old.matches_in_words()}"
            if not watcher.confirm(f"The {holds}. Save that to a file, and replace it?"):
                raise ChalkerError(
                    f"the {holds}, and nothing was changed: add --yes to save that to a file "
                    "and replace it"
                )
        if not old.is_blank():
            watcher.note(f"What the scoreboard held is saved in {keep_backup(old)}")
        put_backup(board, backup, old, last, watcher)
        if trouble := board.ask("status")["trouble"]:
            watcher.note(f"The scoreboard says: {trouble}.")
