"""Open the archive for one transaction, with its figures up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from chalker.season import ledger
from chalker.season.archive import Archive, connect, transaction


@contextmanager
def for_writing(path: Path | None) -> Iterator[Archive]:
    with connect(path) as archive, transaction(archive, write=True):
        _refresh(archive)
        yield archive


@contextmanager
def for_reading(path: Path) -> Iterator[Archive]:
    """Open the archive. If the file does not exist, use an empty archive and do not create it."""
    with connect(path if path.exists() else None) as archive:
        with transaction(archive):
            if ledger.is_current(archive):
                yield archive
                return
        with transaction(archive, write=True):
            _refresh(archive)
        with transaction(archive):
            yield archive


def _refresh(archive: Archive) -> None:
    if not ledger.is_current(archive):
        ledger.rebuild(archive)
