"""The files on a board that is stopped at its REPL."""

from base64 import b64encode
from collections.abc import Callable
from hashlib import sha256
from zlib import compress

from chalker.device.repl import Repl
from chalker.errors import ChalkerError

# The board holds each piece several times over while it parses and decodes it.
# Pieces travel deflated, since the REPL is far slower to read a byte than to inflate one.
WINDOW_BITS = 14
PIECE_BYTES = 1 << WINDOW_BITS

# Runs on the board.
HELPERS = """
import os
from binascii import a2b_base64
from deflate import DeflateIO
from hashlib import sha256
from io import BytesIO
def inflate(text, size):
    return DeflateIO(BytesIO(a2b_base64(text))).read(size)
def kind(path):
    try:
        return os.stat(path)[0] & 0xC000
    except OSError:
        return 0
def pieces(path):
    with open(path, "rb") as file:
        while piece := file.read(1024):
            yield piece
def digest(path):
    total = sha256()
    for piece in pieces(path):
        total.update(piece)
    return total.digest()
def head(path):
    with open(path, "rb") as file:
        return file.read(2048)
def create(path):
    folder = ""
    for name in path.split("/")[1:-1]:
        folder += "/" + name
        if not kind(folder):
            os.mkdir(folder)
    return open(path, "wb")
def copy(source, target):
    with create(target) as file:
        for piece in pieces(source):
            file.write(piece)
def remove(path):
    if kind(path) == 0x4000:
        for name in os.listdir(path):
            remove(path + "/" + name)
        os.rmdir(path)
    elif kind(path):
        os.remove(path)
"""


class Volume:
    def __init__(self, repl: Repl) -> None:
        self._repl = repl
        repl.run(HELPERS)

    def size(self, path: str) -> int | None:
        """The length of a file; None if there is none."""
        size: int | None = self._repl.evaluate(f"os.stat({path!r})[6] if kind({path!r}) else None")
        return size

    def head(self, path: str) -> bytes:
        """The first 2 KiB of a file."""
        return bytes(self._repl.evaluate(f"head({path!r})"))

    def digest(self, path: str) -> bytes:
        """The file's SHA-256, as the board reads it from flash."""
        return bytes(self._repl.evaluate(f"digest({path!r})"))

    def free_bytes(self) -> int:
        return int(self._repl.evaluate("os.statvfs('/')[0] * os.statvfs('/')[3]"))

    def write(
        self, path: str, content: bytes, sent: Callable[[int], None] = lambda count: None
    ) -> None:
        """Write a file, making its folders, and check it. `sent` hears the size of each piece."""
        starts = range(0, len(content), PIECE_BYTES) or range(1)
        for start in starts:
            piece = content[start : start + PIECE_BYTES]
            text = b64encode(compress(piece, 9, WINDOW_BITS))
            code = f"file.write(inflate({text!r}, {len(piece)}))"
            if start == starts[0]:
                code = f"file = create({path!r})\n{code}"
            if start == starts[-1]:
                code += "\nfile.close()"
            self._repl.run(code)
            sent(len(piece))
        self._check(path, sha256(content).digest())

    def copy(self, source: str, target: str) -> None:
        self._repl.run(f"copy({source!r}, {target!r})")
        self._check(target, self.digest(source))

    def rename(self, source: str, target: str) -> None:
        """Replace `target` in one step: littlefs does this whole or not at all."""
        self._repl.run(f"os.rename({source!r}, {target!r})")

    def remove(self, path: str) -> None:
        """Remove a file, or a folder with all in it, if it exists."""
        self._repl.run(f"remove({path!r})")

    def _check(self, path: str, digest: bytes) -> None:
        if self.digest(path) != digest:
            raise ChalkerError(f"{path} did not reach the board's flash intact: try again")
