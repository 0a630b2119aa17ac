"""Swaps a board's journal and settings for others, so that a power cut leaves the old or the new.

The new files gather in a folder of their own. One small file then says how far the swap has got,
and each step can be done again from its start.
"""

from scoreboard.features.files.checked_file import FOLDER
from scoreboard.features.files.quarantine import clear_the_way, discard, make_folder
from scoreboard.storage.paths import NIGHT, RESTORE_STEP, STATISTICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Files

SETTINGS, TAIL, DAMAGED = "/settings.json", "/journal/tail", "/journal/damaged"
SEGMENTS = "/logs"
HOUSE = (STATISTICS, NIGHT)
# Snapshots of the old journal go with it.
OLD_FOLDERS = ("/cache", FOLDER, "/journal", SEGMENTS)
# The name of the restore that made this journal.
RECEIPT = "/journal/restored"
STEP = RESTORE_STEP
STAGE = "/restore"
_GATHER, _CLEAR, _MOVE = "gather", "clear", "move"
_TRIES = 3
_UNFINISHED = "a restore failed: restore again"


def is_segment(path: str) -> bool:
    name = path[len(SEGMENTS) + 1 :]
    return path == SEGMENTS + "/" + name and len(name) == 9 and not name.strip("0123456789")


def is_backed_up(path: str) -> bool:
    """Nothing else is read or written for a host."""
    return path in (SETTINGS, TAIL, DAMAGED) + HOUSE or is_segment(path)


def staged(path: str) -> str:
    return STAGE + "/" + path[1:].replace("/", "+")


def begin(files: "Files", name: str) -> None:
    clear_the_way(files, STEP)
    settle(files)
    files.replace(STEP, _GATHER.encode())
    for left in make_folder(files, STAGE):
        discard(files, STAGE + "/" + left)
    files.append(staged(RECEIPT), name.encode())


def commit(files: "Files", keep_from: int, keep_to: int) -> None:
    """From here on the new state stands. The old segments in that range are part of it."""
    files.replace(STEP, ("%s %d %d" % (_CLEAR, keep_from, keep_to)).encode())


def settle(files: "Files") -> bool:
    """Finish a swap that was committed, or drop one that was not. False if there was no telling."""
    try:
        step = files.read(STEP).decode().split()
    except ValueError:
        step = ["?"]
    if not step:
        return True
    if len(step) == 3 and step[0] == _CLEAR and (step[1] + step[2]).isdigit():
        _clear(files, int(step[1]), int(step[2]))
        files.replace(STEP, _MOVE.encode())
        step = [_MOVE]
    _empty_the_stage(files, step == [_MOVE])
    return step in ([_MOVE], [_GATHER])


def finish_restore(files: "Files") -> str:
    """Gives what went wrong, if anything did. The board starts either way."""
    for _ in range(_TRIES):
        try:
            return "" if settle(files) else _UNFINISHED
        except OSError:
            pass
    # Finished another day, it would wipe out all that is played until then.
    discard(files, STEP)
    try:
        _empty_the_stage(files, False)
    except OSError:
        pass
    return _UNFINISHED


def _empty_the_stage(files: "Files", is_wanted: bool) -> None:
    # Trying to create the folder also finishes a cut rename, which would hide a file in it.
    for name in make_folder(files, STAGE):
        if is_wanted:
            files.rename(STAGE + "/" + name, "/" + name.replace("+", "/"))
        else:
            discard(files, STAGE + "/" + name)
    files.remove(STAGE)
    discard(files, STEP)


def _clear(files: "Files", keep_from: int, keep_to: int) -> None:
    for folder in OLD_FOLDERS:
        for name in make_folder(files, folder):
            path = folder + "/" + name
            if not (is_segment(path) and keep_from <= int(name) <= keep_to):
                discard(files, path)
    discard(files, SETTINGS)
