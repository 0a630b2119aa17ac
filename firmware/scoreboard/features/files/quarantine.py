"""Keep damaged bytes for the host, and get what cannot be used out of the way."""

import errno

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Files

KEPT = "/journal/damaged"
_MOST_KEPT = 8192
_MOST_MOVED = 9
# ENOSPC, and ENAMETOOLONG, which littlefs gives when a folder has no room for a new name.
_NO_ROOM = (28, 36)


def is_full(error: OSError) -> bool:
    return error.args[0] in _NO_ROOM


def keep_damaged(files: "Files", data: bytes) -> None:
    """The oldest bytes give way. With no room, none are kept."""
    try:
        clear_the_way(files, KEPT)
        held = files.read(KEPT)
        if data not in held:
            files.replace(KEPT, (held + data)[-_MOST_KEPT:])
    except OSError:
        pass


def discard(files: "Files", path: str) -> bool:
    """Whether there was something at that path, and now is not."""
    try:
        files.remove(path)
    except OSError as error:
        return error.args[0] != errno.ENOENT and _move_away(files, path)
    return True


def make_folder(files: "Files", path: str) -> list[str]:
    try:
        return files.folder(path)
    except OSError as error:
        if is_full(error) or error.args[0] == errno.EIO or not _move_away(files, path):
            raise
    return files.folder(path)


def clear_the_way(files: "Files", path: str) -> None:
    """So that `replace` can write that file, whatever stands at its name or its temporary one."""
    for name in (path, path + ".new"):
        try:
            files.read(name)
        except OSError:
            _move_away(files, name)


def _move_away(files: "Files", path: str) -> bool:
    """It is not ours to delete, or may be read another day."""
    try:
        taken = files.folder("/")
        names = ["damaged-%d" % (count + 1) for count in range(_MOST_MOVED)]
        files.rename(path, "/" + ([name for name in names if name not in taken] or names)[0])
    except OSError:
        return False
    return True
