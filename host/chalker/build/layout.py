"""Where the firmware lives on a board: in one of two folders, which `main.py` names."""

import re
import struct
import zlib
from binascii import crc32
from functools import cache
from itertools import accumulate
from pathlib import PurePosixPath

from chalker.build.bytecode import LOADER, compile_pack_reader
from chalker.errors import ChalkerError

MAIN = "/main.py"
FOLDERS = ("/chalker-a", "/chalker-b")
PACK_MARKER = b"Chalker pack 1\n"
# It sorts after every other entry.
_CHECK = "/~.crc"
# Enough for a thousand modules.
LONGEST_INDEX = 8192
# Inflating takes time, so only modules that a usual power-on does not load are compressed.
_COMPRESSED = re.compile(r"scoreboard/(features|games|screens/compact|drivers)/")
_LOADED_AT_POWER_ON = re.compile(
    r"scoreboard/(features/(config/(apply|schema|settings_file)|resume|recovery/littlefs|startup"
    r"|maps/(dartboards|fitting|presets|wiring))"
    # X01, and the two games that take longest to resume.
    r"|games/(common|pub/x01|casino/(hands|poker)|dice/dice_blackjack_b)"
    r"|drivers/(?!ribbons|strips|keypad|knock|clock/ds3231|crash))"
)

# Every release must know the loaders of earlier ones by this.
_LOADER = re.compile(rb'# Chalker\'s loader\..*^FOLDER = "(/chalker-[ab])"$', re.S | re.M)


def loader_for(folder: str) -> bytes:
    """The `main.py` that starts the firmware in `folder`."""
    return LOADER.read_text(encoding="utf-8").replace(FOLDERS[0], folder).encode()


def folder_started_by(main: bytes) -> str | None:
    """The folder that a `main.py` starts; None if it is not a loader of ours."""
    match = _LOADER.match(main)
    return match[1].decode() if match else None


def placed_in(folder: str, modules: dict[str, bytes]) -> dict[str, bytes]:
    """The files of a firmware folder. A file for each module would take a flash block each."""
    return {f"{folder}/pack.mpy": compile_pack_reader(), f"{folder}/modules": pack(modules)}


def starts_in(head: bytes, size: int) -> list[int]:
    """Where each entry of a pack of that size starts, and the last ends. Empty if it is no pack."""
    if not head.startswith(PACK_MARKER):
        return []
    try:
        (count,) = struct.unpack_from("<I", head, len(PACK_MARKER))
        starts = list(struct.unpack_from(f"<{count + 1}I", head, len(PACK_MARKER) + 4 + 4 * count))
    except struct.error:
        return []
    return starts if starts == sorted(starts) and starts[-1] == size else []


def pack(modules: dict[str, bytes]) -> bytes:
    """The modules as one file, for `scoreboard.drivers.pack` to read.

    After the marker come 32-bit little-endian numbers: the count of entries, the CRC-32 of each
    one's path, where each starts, and where the last ends. Then come their contents. A folder is
    an empty entry with no dot in its path. No name is stored. A module may be a zlib stream.
    The last entry is the CRC-32 of all the bytes before it.
    """
    files = {f"/{name}": _stored(name, content) for name, content in modules.items()}
    folders = {str(folder): b"" for path in files for folder in PurePosixPath(path).parents[:-1]}
    entries = dict(sorted((folders | files | {_CHECK: bytes(4)}).items()))
    paths: dict[int, str] = {}
    for path in entries:
        if (other := paths.setdefault(crc32(path.encode()), path)) != path:
            raise ChalkerError(f"{other} and {path} have the same CRC-32: rename one")
    index = struct.Struct(f"<{2 * len(entries) + 2}I")
    starts = accumulate(map(len, entries.values()), initial=len(PACK_MARKER) + index.size)
    head = PACK_MARKER + index.pack(len(entries), *paths, *starts)
    checked = b"".join([head, *entries.values()])[:-4]
    return checked + struct.pack("<I", crc32(checked))


@cache  # One `chalker flash` packs the same modules several times.
def _stored(name: str, content: bytes) -> bytes:
    if not _COMPRESSED.match(name) or _LOADED_AT_POWER_ON.match(name):
        return content
    # The memory level decides where blocks end, and no one level is best for every module.
    packers = [zlib.compressobj(9, wbits=9, memLevel=level) for level in range(1, 7)]
    return min(content, *(packer.compress(content) + packer.flush() for packer in packers), key=len)
