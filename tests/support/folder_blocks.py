"""Finds and damages the blocks in which littlefs keeps its folders, by asking littlefs itself."""

from chalker.sim.flash import BLOCK_SIZE, Chip, LittleFiles

_TAIL = "/journal/tail"


def folder_blocks(image):
    """The blocks that littlefs reads while it mounts."""
    blocks = set()

    class Watched(Chip):
        def read(self, cfg, block, off, size):
            blocks.add(block)
            return super().read(cfg, block, off, size)

    LittleFiles(Watched(image))
    return blocks


def with_moves_hidden(image, must_be_later_commit=False):
    """The image with one bit flipped, so that littlefs reads an earlier state of the tail.

    The bit is in the earliest commit that is allowed. None if no such bit hides a move.
    """
    tail = LittleFiles(Chip(image)).read(_TAIL)
    for block in sorted(folder_blocks(image) - {0, 1}):
        start = block * BLOCK_SIZE
        if tail not in image[start : start + BLOCK_SIZE]:
            continue
        for at in range(start + 512 * must_be_later_commit + 20, start + BLOCK_SIZE, 256):
            damaged = bytearray(image)
            damaged[at] ^= 1
            if LittleFiles(Chip(damaged)).read(_TAIL) != tail:
                return bytes(damaged)
    return None
