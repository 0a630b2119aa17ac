"""A backup of a board's settings, journal and house files, and its file format.

docs/reference/storage.md gives the format.
"""

import json
import re
from base64 import b64decode, b64encode
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from chalker.errors import ChalkerError
from chalker.files import write_atomically
from scoreboard.features.backup.restoring import DAMAGED, SETTINGS, TAIL, is_backed_up, is_segment
from scoreboard.storage import entries
from scoreboard.storage.pages import MATCH, read_pages

VERSION = 1
SUFFIX = ".chalker-backup"
_MAGIC = b"Chalker backup "
_HEADING = re.compile(re.escape(_MAGIC) + rb"(\d{1,9}) ?(.*)")
# Several times the size of a backup of the largest flash.
_MAX_BYTES = 64 << 20


def _now() -> str:
    return datetime.now().isoformat(timespec="seconds")


@dataclass(frozen=True)
class Backup:
    # The serial number of the board that it was taken from.
    board: str
    files: dict[str, bytes]
    taken: str = field(default_factory=_now)

    def board_name(self) -> str:
        """What the owner called the board, or "" if it had no name or its settings are damaged."""
        try:
            return str(json.loads(self.files[SETTINGS])["settings"]["name"])
        except (ValueError, LookupError, TypeError, RecursionError):
            return ""

    def match_ids(self) -> set[str]:
        return {
            payload[: entries.ID_BYTES].hex()
            for path, content in self.files.items()
            if path == TAIL or is_segment(path)
            for page in read_pages(content)
            for _, kind, _, _, payload in page.records()
            if kind == MATCH
        }

    def matches_in_words(self) -> str:
        """The number of matches, as in `1 match` or `no matches`."""
        total = len(self.match_ids())
        return "1 match" if total == 1 else f"{total or 'no'} matches"

    def is_blank(self) -> bool:
        return not (self.match_ids() or self.files.keys() - {TAIL})

    def has_more_than_settings(self) -> bool:
        """Whether it has matches, even damaged ones, or a league, a night or statistics."""
        return bool(self.match_ids() or self.files.keys() - {TAIL, SETTINGS, DAMAGED})


def check_replaceable(path: Path) -> None:
    """Refuse to overwrite anything but a backup or an empty file."""
    if path.is_dir():
        raise ChalkerError(f"{path} is a folder: name a file, like {path / ('board' + SUFFIX)}")
    if path.exists() and not (path.is_file() and _read_start(path, len(_MAGIC)) in (b"", _MAGIC)):
        raise ChalkerError(f"{path} exists and is not a Chalker backup: choose another name")


def write_backup(path: Path, backup: Backup) -> None:
    check_replaceable(path)
    files = {name: b64encode(content).decode() for name, content in sorted(backup.files.items())}
    # `read_backup` rejects an unprintable name, so escape one that is damaged.
    board = backup.board if backup.board.isprintable() else ascii(backup.board)[1:-1]
    text = json.dumps({"board": board, "taken": backup.taken, "files": files}, indent=1)
    body = text.encode() + b"\n"
    write_atomically(
        path, b"%s%d %s\n%s" % (_MAGIC, VERSION, _digest(body), body), make_folders=True
    )


def save_automatic_backup(backup: Backup) -> Path:
    """Write a backup to the user's data folder, under a new name."""
    stem = re.sub(r"[^0-9A-Za-z-]", "-", f"{backup.taken.replace(':', '')}-{backup.board[:32]}")
    folder = user_data_path("chalker") / "backups"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    path = next(path for path in paths if not path.exists())
    write_backup(path, backup)
    return path


def read_backup(path: Path) -> Backup:
    # Email and version control may change the line endings.
    first, _, body = _read_start(path, _MAX_BYTES).replace(b"\r\n", b"\n").partition(b"\n")
    heading = _HEADING.fullmatch(first)
    if not heading:
        raise ChalkerError(f"{path} is not a Chalker backup: `chalker backup FILE` makes one")
    if int(heading[1]) > VERSION:
        raise ChalkerError(f"{path} was made by a later release: update chalker to read it")
    if int(heading[1]) != VERSION or heading[2] != _digest(body):
        raise ChalkerError(f"{path} is damaged or cut short: its checksum is wrong")
    try:
        fields = json.loads(body)
        files = {name: b64decode(text, validate=True) for name, text in fields["files"].items()}
        board, taken = fields["board"], datetime.fromisoformat(fields["taken"])
        if not board.isprintable():
            raise ValueError(board)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ChalkerError(f"{path} is damaged: it does not hold what a backup holds") from error
    for name in files:
        if not is_backed_up(name):
            raise ChalkerError(f"{path} holds {name!r}, which is neither journal nor settings")
    files = {name: content for name, content in files.items() if content}
    return Backup(board, files, taken.isoformat(timespec="seconds"))


def _digest(body: bytes) -> bytes:
    return sha256(body).hexdigest().encode()


def _read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise ChalkerError(f"cannot read {path}: {error.strerror}") from error
