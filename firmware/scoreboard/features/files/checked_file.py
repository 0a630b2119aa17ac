"""The house's files: JSON with a version and a check, each written whole."""

import json
from binascii import crc32

from scoreboard.rules.refusal import RefusalError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scoreboard.hal import Files

VERSION = 1
FOLDER = "/house"


def _heading(body: bytes) -> bytes:
    return ("%d %08x" % (VERSION, crc32(body) & 0xFFFFFFFF)).encode()


def is_there(files: "Files", path: str) -> bool:
    """Whether there is anything to load, be it only an emptied file."""
    try:
        # Listing a folder would make it.
        return FOLDER[1:] in files.folder("/") and path[len(FOLDER) + 1 :] in files.folder(FOLDER)
    except OSError:
        return True


def load(files: "Files", path: str, is_sound: "Callable[[Any], bool]") -> "Any":
    """None if there is no such file. A damaged one is kept aside and refused, once."""
    raw = None
    for _ in range(2):  # One failed read must not cost the file.
        try:
            raw = files.read(path)
            break
        except OSError:
            pass
    if raw:
        heading, _, body = raw.partition(b"\n")
        try:
            if heading == _heading(body) and is_sound(value := json.loads(body.decode())):
                return value
        except ValueError:
            pass
    elif raw is not None and not is_there(files, path):
        return None
    _set_aside(files, path, raw)
    raise RefusalError("the saved %s could not be read" % path[len(FOLDER) + 1 :])


def _set_aside(files: "Files", path: str, raw: bytes | None) -> None:
    from scoreboard.features.files.quarantine import (
        clear_the_way,
        discard,
        keep_damaged,
        make_folder,
    )

    if raw:
        keep_damaged(files, raw)
    try:
        make_folder(files, FOLDER)
    except OSError:
        return
    clear_the_way(files, path)
    discard(files, path)


def save(files: "Files", path: str, value: "Any") -> None:
    """None removes the file."""
    from scoreboard.features.files.free_space import write_with_eviction
    from scoreboard.features.files.quarantine import clear_the_way, discard, make_folder

    if value is None:
        discard(files, path)
        return
    body = json.dumps(value).encode()

    def write() -> None:
        make_folder(files, FOLDER)
        clear_the_way(files, path)
        files.replace(path, _heading(body) + b"\n" + body)

    try:
        write_with_eviction(write, files)
    except OSError:
        raise RefusalError("not saved: the flash is full or faulty")
