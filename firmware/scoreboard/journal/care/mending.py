"""Put right a flipped bit in one of littlefs's own blocks. A commit's CRC-32 says which it is."""

from binascii import crc32
from struct import pack_into, unpack_from

from ..folders import BLOCK_BYTES, RESIDUE, scan
from .aside import KEPT, keep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...parts import Files
    from ..folders import Flaw

_PAGE_BYTES = 256
_ERASE = 6
# Fewer bytes than any commit has are stray bits in erased flash, which littlefs copes with.
_SHORTEST_COMMIT = 8
_MENDED = "a flaw in the flash was mended"
_NOT_MENDED = "a save was cut short or damaged: check the score"


def mend(files: "Files", flaws: "list[Flaw]") -> str:
    try:
        known = files.read(KEPT)
    except OSError:
        known = b""
    found, rewritten, said = [], [], ""
    block = bytearray(BLOCK_BYTES)
    for number, end, spare in flaws:
        files.flash.readblocks(number, block, 0)
        unread = bytes(block[end:]).strip(b"\xff")
        if number in rewritten or spare in rewritten or unread in known:
            continue
        if len(unread.replace(b"\xff", b"")) < _SHORTEST_COMMIT:
            continue
        found.append(unread)
        if _flip_back(block, end) and _rewrite(files, block, number, spare):
            rewritten += [number, spare]
            said = said or _MENDED
        else:
            said = _NOT_MENDED
    # Only now, since littlefs would write over blocks that the dropped commits speak of.
    for unread in found:
        keep(files, unread)
    return said


def _flip_back(block: bytearray, start: int) -> bool:
    """Mend the commit that begins at `start`, if a single bit does that."""
    # Its tags may be wrong, so it is taken to end before the padding of any page.
    ends = {}
    for page in range(start, BLOCK_BYTES, _PAGE_BYTES):
        written = len(bytes(block[page : page + _PAGE_BYTES]).rstrip(b"\xff"))
        # A check can end in bytes that look like padding.
        for end in range(page + written, min(page + written + 4, BLOCK_BYTES) + 1):
            if written:
                ends[crc32(memoryview(block)[start:end])] = end
    for bit in range(8):
        # What a commit's CRC comes to, with that bit wrong so many bytes from its end.
        wrong = crc32(bytes([1 << bit]), RESIDUE)
        for back in range(1, max(ends.values()) - start + 1):
            if wrong in ends and ends[wrong] - back >= start:
                block[ends[wrong] - back] ^= 1 << bit
                if scan(block)[0] > start:
                    return True
                block[ends[wrong] - back] ^= 1 << bit
            wrong = crc32(b"\0", wrong)
    return False


def _rewrite(files: "Files", block: bytearray, number: int, spare: int) -> bool:
    """As littlefs does, write the block that is not in use, so that a power cut loses nothing."""
    flash, view = files.flash, memoryview(block)
    if spare != number:
        check_at = scan(block)[1]
        pack_into("<I", block, 0, (unpack_from("<I", block)[0] + 1) & RESIDUE)
        pack_into("<I", block, check_at, crc32(view[:check_at]) ^ RESIDUE)
    flash.ioctl(_ERASE, spare)
    # Backwards, since nothing in it counts until its first commit is there.
    for page in range(BLOCK_BYTES - _PAGE_BYTES, -1, -_PAGE_BYTES):
        if min(view[page : page + _PAGE_BYTES]) < 0xFF:
            flash.writeblocks(spare, view[page : page + _PAGE_BYTES], page)
    try:
        files.remount()
    except OSError:
        # The commits speak of blocks that have been used again. MicroPython would format it all.
        flash.ioctl(_ERASE, spare)
        return False
    return True
