"""Atomic file writes, and file locks between processes."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import IO, Any

from chalker.errors import ChalkerError

_TEMPORARY_NAME = ".chalker-{}.part"
_RANDOM_BYTES = 8


def write_atomically(path: Path, data: bytes, make_folders: bool = False) -> None:
    """Write a file atomically: it ends up with all the new data, or is unchanged.

    A symbolic link is followed, so its target is replaced and the link stays.
    """
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # A pipe or a device must not be replaced by a file.
            return
        target = Path(os.path.realpath(path))
        if make_folders:
            target.parent.mkdir(parents=True, exist_ok=True)
        _sweep(target.parent)
        with _replacement(target) as file:
            file.write(data)
        _flush_folder(target.parent)
    except OSError as error:
        raise ChalkerError(f"cannot write {path}: {error.strerror}") from error


def try_lock(file: IO[Any]) -> bool:
    """Lock the file until it is closed. Return False if it is locked already.

    Where the system has no such locks, this always returns True.
    """
    if os.name == "posix":
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return not isinstance(error, BlockingIOError)
    return True


@contextmanager
def _replacement(target: Path) -> Iterator[IO[bytes]]:
    """Yield a temporary file that replaces `target` when the block ends without an error.

    It is locked meanwhile, so that `_sweep` in another process does not delete it.
    """
    target_exists = target.exists()

    def create(name: str, flags: int) -> int:
        return os.open(name, flags, 0o600 if target_exists else 0o666)

    while True:
        temporary = target.with_name(_TEMPORARY_NAME.format(os.urandom(_RANDOM_BYTES).hex()))
        try:
            with open(temporary, "xb", opener=create) as file:
                if not (try_lock(file) and temporary.exists()):
                    continue  # Another process swept it away before we locked it.
                yield file
                file.flush()
                os.fsync(file.fileno())
                if target_exists:
                    shutil.copymode(target, temporary)
                if os.name != "posix":
                    file.close()  # Windows neither renames nor removes an open file.
                temporary.replace(target)
                return
        except BaseException:
            with suppress(OSError):
                temporary.unlink()
            raise


@cache
def _sweep(folder: Path) -> None:
    """Delete the temporary files that killed commands left in the folder.

    It is cached to run once per folder, because `chalker logs pull` writes thousands of files.
    """
    for temporary in folder.glob(_TEMPORARY_NAME.format("[0-9a-f]" * 2 * _RANDOM_BYTES)):
        with suppress(OSError):
            if os.name != "posix":
                temporary.unlink()
            elif temporary.is_file():
                with temporary.open("r+b") as file:
                    if try_lock(file):
                        temporary.unlink()


def _flush_folder(folder: Path) -> None:
    """Sync the folder, where the system can, so that a rename survives a power cut."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
