"""A flash outside the heap that counts what is done to it, and the firmware's pack on it."""

import gc
import sys
from array import array

import ffi
import micropython
import uctypes
import vfs

BLOCK, BLOCKS = 4096, 352
_ERASE = 6


class CountedFlash:
    """`wear` has each block's erases."""

    def __init__(self, path):
        self.start = ffi.open(None).func("p", "malloc", "l")(BLOCK * BLOCKS)
        with open(path, "rb") as image:
            image.readinto(uctypes.bytearray_at(self.start, BLOCK * BLOCKS))
        self.reads = self.programs = 0
        self.wear = array("I", [0] * BLOCKS)

    # littlefs reads and programs whole words, at word boundaries.
    @micropython.viper
    def readblocks(self, block: int, buffer, offset: int):
        flash, words = ptr32(int(self.start) + block * 4096 + offset), ptr32(buffer)
        for at in range(int(len(buffer)) >> 2):  # noqa: RUF046
            words[at] = flash[at]
        self.reads = int(self.reads) + 1

    @micropython.viper
    def _program(self, start: int, data):
        flash, words = ptr32(int(self.start) + start), ptr32(data)
        for at in range(int(len(data)) >> 2):  # noqa: RUF046
            flash[at] = flash[at] & words[at]

    @micropython.viper
    def _erase(self, block: int):
        flash = ptr32(int(self.start) + block * 4096)
        for at in range(1024):
            flash[at] = -1

    def writeblocks(self, block, data, offset):
        self._program(block * BLOCK + offset, data)
        self.programs += 1

    def ioctl(self, operation, block):
        if operation == _ERASE:
            self._erase(block)
            self.wear[block] += 1
        return BLOCKS if operation == 4 else BLOCK if operation == 5 else 0


def boot(folder):
    """Mount `flash.img`, and the firmware in that folder of it as the loader does.

    Gives the flash, and the pack, whose `loads` counts the modules read from it.
    """
    flash, programs = CountedFlash("flash.img"), vfs.VfsPosix(".")
    vfs.umount("/")
    vfs.mount(vfs.VfsLfs2(flash, progsize=256), "/")
    vfs.mount(programs, "/programs")
    sys.path[:] = [folder]

    class CountedPack(__import__("pack").Pack):
        loads = 0

        def open(self, path, mode):
            self.loads += 1
            return super().open(path, mode)

    pack = CountedPack(folder + "/modules")
    vfs.mount(pack, "/fw")
    sys.path[:] = ["/fw", "/programs"]
    gc.threshold(2 * 32768)  # As the loader sets it, for objects of twice the size.
    return flash, pack
