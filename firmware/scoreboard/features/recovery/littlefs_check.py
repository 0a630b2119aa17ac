"""Look for what littlefs has passed over in its own records.

It keeps a folder in a pair of blocks, as a revision number and then commits that each end in a
CRC-32. It takes a bad commit for a torn write, and silently drops that one and all after it.
"""

from binascii import crc32
from struct import pack_into, unpack_from

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Files, Flash

    # (the block, where its sound commits end, the block of the pair that littlefs is not using)
    Flaw = tuple[int, int, int]

BLOCK_BYTES = 4096
# What `crc32` gives for a commit together with its check.
RESIDUE = 0xFFFFFFFF
_NO_BLOCK = 0xFFFFFFFF
# The top bits of a tag's type.
_CHECK, _NEXT_PAIR = 0x5000, 0x6000


def check_littlefs(files: "Files") -> str:
    """Mend what can be mended, before anything is written. Gives what the owner must be told."""
    if not flaws_in(files.flash):
        return ""
    from scoreboard.features.recovery.mending import mend

    return mend(files)


def flaws_in(flash: "Flash") -> "list[Flaw]":
    flaws = []
    block, blank = bytearray(BLOCK_BYTES), memoryview(b"\xff" * BLOCK_BYTES)
    # littlefs has mounted, so it has been along this same list of pairs to its end.
    pair: tuple[int, ...] | None = (0, 1)
    while pair and _NO_BLOCK not in pair:
        revisions = []
        for number in pair:
            flash.readblocks(number, memoryview(block)[:4], 0)
            revisions.append(unpack_from("<I", block)[0])
        place = int(0 < (revisions[1] - revisions[0]) & RESIDUE <= RESIDUE >> 1)
        newer, older, due = pair[place], pair[1 - place], (revisions[place] + 1) & RESIDUE
        apart = revisions[1 - place] ^ due
        if not apart & (apart - 1):
            # It may be the newer, with a bit of its revision flipped.
            flash.readblocks(older, block, 0)
            pack_into("<I", block, 0, due)
            if scan(block)[0]:
                flaws.append((older, 0, older))
        for number in newer, older:
            flash.readblocks(number, block, 0)
            end, _, pair = scan(block)
            if memoryview(block)[end:] != blank[end:]:
                flaws.append((number, end, older if end and number == newer else newer))
            if end:
                break
    return flaws


def scan(block: bytearray) -> "tuple[int, int, tuple[int, ...] | None]":
    """Where the sound commits end, where the first one's check is, and the next pair."""
    # A tag has 32 bits, which would take heap, so it is read in halves. Tags are chained by XOR.
    high = low = 0xFFFF
    view, at, end, first = memoryview(block), 4, 0, 0
    pair = named = None
    while at + 8 <= BLOCK_BYTES:
        high ^= block[at] << 8 | block[at + 1]
        low ^= block[at + 2] << 8 | block[at + 3]
        data, size = at + 4, low & 0x3FF
        at = data if size == 0x3FF else data + size
        if high & 0x8000 or at > BLOCK_BYTES:
            break
        if high & 0x7800 == _CHECK:
            if crc32(view[end : data + 4]) != RESIDUE:
                break
            high ^= (high & 0x10) << 11
            end, first, pair = at, first or data, named
        elif high & 0x7000 == _NEXT_PAIR and size == 8:
            named = unpack_from("<II", block, data)
    return end, first, pair
