"""The steps of `chalker backup` and `chalker restore`."""

from pathlib import Path

from chalker.device.connection import Connection, default_timeout
from chalker.device.ports import find_port
from chalker.device.repl import BOARD_TIMEOUT, stopped
from chalker.device.sharing import borrowed
from chalker.device.volume import Volume
from chalker.errors import ChalkerError
from chalker.install.backup_file import (
    Backup,
    check_replaceable,
    save_automatic_backup,
    write_backup,
)
from chalker.install.progress import Reporter
from chalker.install.repl_backup import take_repl_backup
from chalker.install.transfer import put_backup, take_backup
from chalker.install.wait_for_board import AtPromptError, FailFastConnection


def back_up(port: str | None, path: Path, reporter: Reporter) -> Backup:
    """Save a board to a file, through the protocol or, if its firmware is not running, the REPL."""
    check_replaceable(path)
    name = find_port(port)
    reporter.stage("Connecting")
    try:
        with FailFastConnection(name, default_timeout()) as board:
            backup = take_backup(board, reporter)[0]
    except AtPromptError:
        with borrowed(name), stopped(name, BOARD_TIMEOUT) as repl:
            backup = take_repl_backup(Volume(repl), reporter)
        if not backup.files:
            raise ChalkerError(f"the board on {name} holds no settings or matches") from None
        reporter.note("The scoreboard was not running, so its files were read through MicroPython.")
    write_backup(path, backup)
    return backup


def restore(port: str | None, backup: Backup, is_confirmed: bool, reporter: Reporter) -> None:
    """Put a backup on a board, after saving what is on it to an automatic backup."""
    reporter.stage("Connecting")
    with Connection(port) as board:
        old, last = take_backup(board, reporter)
        if old.has_more_than_settings() and not is_confirmed:
            other_data = "a league, a night, statistics or damaged matches"
            what = old.matches_in_words() if old.match_ids() else other_data
            holds = f"scoreboard on {board.port} holds {what}"
            if not reporter.confirm(f"The {holds}. Save that to a file, and replace it?"):
                raise ChalkerError(
                    f"the {holds}, and nothing was changed: add --yes to save that to a file "
                    "and replace it"
                )
        if not old.is_blank():
            reporter.note(f"What the scoreboard held is saved in {save_automatic_backup(old)}")
        put_backup(board, backup, old, last, reporter)
        if trouble := board.ask("status")["trouble"]:
            reporter.note(f"The scoreboard says: {trouble}.")
