"""Put right a flipped bit in one of littlefs's own blocks. A commit's CRC-32 says which it is."""

from binascii import crc32
from struct import pack_into, unpack_from

from scoreboard.features.files.quarantine import KEPT, keep_damaged
from scoreboard.features.recovery.littlefs_check import BLOCK_BYTES, RESIDUE, flaws_in, scan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Files

_PAGE_BYTES = 256
_ERASE = 6
# Fewer bytes than any commit has are stray bits in erased flash, which littlefs copes with.
_SHORTEST_COMMIT = 8
# A worn bit may come back wrong after every mend.
_MOST_MENDS = 4
_MENDED = "a flaw in the flash was mended"
_NOT_MENDED = "a save was cut short or damaged: check the score"


def mend(files: "Files") -> str:
    mended: list[bytes] = []
    failed: list[bytes] = []
    # A flaw can lead to pairs that are no folder's any more, so each mend starts a new search.
    while True:
        left, done = _mend_one(files, failed if len(mended) < _MOST_MENDS else None)
        if not done:
            break
        mended.append(done)
    # Only now, since littlefs would write over blocks that the dropped commits speak of.
    for unread in mended + left:
        keep_damaged(files, unread)
    return _NOT_MENDED if left else _MENDED if mended else ""


def _mend_one(files: "Files", failed: list[bytes] | None) -> tuple[list[bytes], bytes]:
    """The bytes of the flaws that it passed, and of the one that it mended, if any.

    Those that have `failed` are not tried again. With None, none is tried.
    """
    left: list[bytes] = []
    block = bytearray(BLOCK_BYTES)
    for number, end, spare in flaws_in(files.flash):
        files.flash.readblocks(number, block, 0)
        unread = bytes(block[end:]).strip(b"\xff")
        if len(unread.replace(b"\xff", b"")) < _SHORTEST_COMMIT or _was_told_of(files, unread):
            continue
        if failed is not None and unread not in failed:
            if _flip_back(block, end) and _rewrite(files, block, number, spare):
                return left, unread
            failed.append(unread)
        left.append(unread)
    return left, b""


def _was_told_of(files: "Files", unread: bytes) -> bool:
    """The read also feeds the watchdog, before a search of up to two seconds."""
    try:
        return unread in files.read(KEPT)
    except OSError:
        return False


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
    """As littlefs does, write the block that is not in use, so that it mounts after any cut."""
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
        files.free_bytes()  # It follows every file's blocks.
    except OSError:
        # The commits speak of blocks that have been used again. MicroPython would format it all.
        flash.ioctl(_ERASE, spare)
        files.remount()
        return False
    return True
