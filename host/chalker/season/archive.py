"""The archive's SQLite file: its location, its format and its transactions."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from chalker.errors import ChalkerError

Archive = sqlite3.Connection

FORMAT = 1
_APPLICATION = int.from_bytes(b"Chlk")
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)
_WRITE_ERRORS = (sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC)

# The logs and their corrections. `ledger.py` computes every other table from these.
_TABLES = (
    # `place` is the match's index in `source`. `date` and `event` are corrections.
    """logs (
        number INTEGER PRIMARY KEY, text TEXT NOT NULL, source TEXT NOT NULL,
        place INTEGER NOT NULL, filed TEXT NOT NULL, date_order TEXT,
        keep_going INTEGER NOT NULL, date TEXT, event TEXT, void INTEGER NOT NULL DEFAULT 0)""",
    "ids (id TEXT PRIMARY KEY, number INTEGER NOT NULL REFERENCES logs)",
    # Other texts of a match: those it had before, and those that disagree with it.
    """copies (
        number INTEGER NOT NULL REFERENCES logs, copy INTEGER NOT NULL, text TEXT NOT NULL,
        source TEXT NOT NULL, differs INTEGER NOT NULL, PRIMARY KEY (number, copy))""",
    """renames (
        number INTEGER NOT NULL REFERENCES logs, logged TEXT NOT NULL, name TEXT NOT NULL,
        PRIMARY KEY (number, logged))""",
    "people (person TEXT PRIMARY KEY, name TEXT NOT NULL, merged_into TEXT REFERENCES people)",
)


def locate(given: Path | None) -> Path:
    if given or os.environ.get("CHALKER_ARCHIVE"):
        return Path(given or os.environ["CHALKER_ARCHIVE"]).expanduser()
    from platformdirs import user_data_path

    return user_data_path("chalker") / "archive.sqlite"


@contextmanager
def connect(path: Path | None) -> Iterator[Archive]:
    """Open the archive, creating it if need be. With no path, it is in memory."""
    try:
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ChalkerError(f"cannot make the folder of {path}: {error.strerror}") from error
    try:
        name = path.absolute() if path else ":memory:"
        with closing(sqlite3.connect(name, timeout=1, isolation_level=None)) as archive:
            archive.row_factory = sqlite3.Row
            # With this, a long import blocks readers only while it commits.
            _execute_when_free(archive, "PRAGMA cache_spill = OFF")
            with transaction(archive):
                is_blank = _check_format(archive, path)
            if is_blank:
                with transaction(archive, write=True):
                    if _check_format(archive, path):
                        _create(archive)
            yield archive
    except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
        raise
    except sqlite3.DatabaseError as error:
        # SQLite reports an exceeded quota, or a disk that fills during a sync, as an I/O error.
        is_write_error = getattr(error, "sqlite_errorcode", None) in _WRITE_ERRORS
        hint = ": the disk is full or failing" if is_write_error else ""
        raise ChalkerError(f"cannot use the archive {path}: {error}{hint}") from error


@contextmanager
def transaction(archive: Archive, write: bool = False) -> Iterator[None]:
    """Commit the block's changes together, or roll them all back if it raises."""
    _execute_when_free(archive, "BEGIN IMMEDIATE" if write else "BEGIN")
    try:
        _execute_when_free(
            archive, "PRAGMA schema_version"
        )  # The first read takes the reader's lock.
        yield
        _execute_when_free(archive, "COMMIT")
    finally:
        archive.rollback()


def _execute_when_free(archive: Archive, statement: str) -> None:
    """Run a statement, retrying while the archive is locked. Ctrl-C works between tries."""
    seconds = 0
    while True:
        try:
            archive.execute(statement).fetchall()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF not in _BUSY:
                raise
        seconds += 1
        if seconds == 2 and sys.stderr.isatty():
            print("Waiting for another program to finish with the archive.", file=sys.stderr)


def _check_format(archive: Archive, path: Path | None) -> bool:
    """Refuse a file that this version cannot read, and return whether the file is blank."""
    [application] = archive.execute("PRAGMA application_id").fetchone()
    [version] = archive.execute("PRAGMA user_version").fetchone()
    if application != _APPLICATION:
        if application or archive.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise ChalkerError(f"{path} is another program's database, not a Chalker archive")
        return True
    if version > FORMAT:
        raise ChalkerError(
            f"{path} is a newer Chalker's archive (format {version}; this one reads {FORMAT}): "
            "update Chalker"
        )
    return False


def _create(archive: Archive) -> None:
    for table in _TABLES:
        archive.execute(f"CREATE TABLE {table}")
    archive.execute(f"PRAGMA application_id = {_APPLICATION}")
    archive.execute(f"PRAGMA user_version = {FORMAT}")
