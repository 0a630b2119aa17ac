"""The files on a board that is stopped at its REPL."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any
from zlib import compress

from chalker.device.repl import Repl
from chalker.errors import ChalkerError

# The board holds each piece several times over while it parses and decodes it.
# Pieces travel deflated, since the REPL is far slower to read a byte than to inflate one.
WINDOW_BITS = 14
PIECE_BYTES = 1 << WINDOW_BITS
# These keep an answer within what the REPL's reader holds.
READ_BYTES = 8192
LISTED_AT_ONCE = 100
# Enough to tell modules apart. Whatever is built from them is then checked whole.
SHORT_DIGEST_BYTES = 6
# A board with its own supply would otherwise stay stopped, and dark, once the cable is pulled.
ABANDONED_MS = 60_000

# Runs on the board, whose MicroPython may be too old for the firmware.
HELPERS = f"""
import machine, os
from binascii import a2b_base64, b2a_base64
from hashlib import sha256
from io import BytesIO
timer = machine.Timer()
def alive():
    timer.init(mode=timer.ONE_SHOT, period={ABANDONED_MS}, callback=lambda _: machine.reset())
alive()
def inflate(text, size):
    from deflate import DeflateIO
    return DeflateIO(BytesIO(a2b_base64(text))).read(size)
def kind(path):
    try:
        return os.stat(path)[0] & 0xC000
    except OSError:
        return 0
def walk(folder):
    for entry in os.ilistdir(folder or "/"):
        if entry[1] == 0x4000:
            yield from walk(folder + "/" + entry[0])
        else:
            yield folder + "/" + entry[0]
def pieces(path, start=0, size=1 << 29):
    with open(path, "rb") as file:
        file.seek(start)
        while size and (piece := file.read(min(size, 1024))):
            alive()
            size -= len(piece)
            yield piece
def digest(*span):
    total = sha256()
    for piece in pieces(*span):
        total.update(piece)
    return total.digest()
def digests(path, start, sizes):
    for size in sizes:
        yield digest(path, start, size)[:{SHORT_DIGEST_BYTES}]
        start += size
def show(parts):
    print(b2a_base64(b"".join(parts)).decode())
def create(path):
    folder = ""
    for name in path.split("/")[1:-1]:
        folder += "/" + name
        if not kind(folder):
            os.mkdir(folder)
    return open(path, "wb")
def take(*span):
    for piece in pieces(*span):
        file.write(piece)
def remove(path):
    alive()
    if kind(path) == 0x4000:
        for name in os.listdir(path):
            remove(path + "/" + name)
        os.rmdir(path)
    elif kind(path):
        os.remove(path)
"""

# (path, start, size) of bytes that the board has already.
Span = tuple[str, int, int]


class Volume:
    def __init__(self, repl: Repl) -> None:
        self._repl = repl
        repl.run(HELPERS)

    def serial_number(self) -> str:
        return bytes(self._evaluate("machine.unique_id()")).hex()

    def paths(self) -> list[str]:
        """Every file."""
        # While a rename is half done, littlefs leaves a neighbouring file out of its listings.
        # Any attempt to write finishes the rename first.
        self._run("try: os.mkdir('/.')\nexcept OSError: pass\nnames = list(walk(''))")
        paths: list[str] = []
        while more := self._evaluate(f"names[{len(paths)}:{len(paths) + LISTED_AT_ONCE}]"):
            paths += more
        self._run("del names")
        return sorted(paths)

    def size(self, path: str) -> int | None:
        """The length of a file; None if there is none."""
        size: int | None = self._evaluate(f"os.stat({path!r})[6] if kind({path!r}) else None")
        return size

    def head(self, path: str, size: int = 2048) -> bytes:
        """The start of a file."""
        content = b""
        while len(content) < size:
            wanted = min(size - len(content), READ_BYTES)
            piece = self._fetch(f"pieces({path!r}, {len(content)}, {wanted})")
            content += piece
            if len(piece) < wanted:
                break
        return content

    def read(self, path: str) -> bytes:
        """A whole file, checked against the board's digest of it."""
        content = self.head(path, 1 << 29)
        if sha256(content).digest() != self.digest(path):
            raise ChalkerError(f"{path} did not come from the board intact: try again")
        return content

    def digest(self, path: str) -> bytes:
        """The file's SHA-256, as the board reads it from flash."""
        return bytes(self._evaluate(f"digest({path!r})"))

    def short_digests(self, path: str, start: int, sizes: list[int]) -> list[bytes]:
        """The start of the SHA-256 of each of the parts that lie end to end from `start`."""
        joined = self._fetch(f"digests({path!r}, {start}, [{','.join(map(str, sizes))}])")
        starts = range(0, len(joined), SHORT_DIGEST_BYTES)
        return [joined[at : at + SHORT_DIGEST_BYTES] for at in starts]

    def free_bytes(self) -> int:
        block_bytes, _, total, free = self._evaluate("os.statvfs('/')[:4]")
        # MicroPython counts each folder's blocks twice, so on a full flash `free` wraps round.
        return int(block_bytes * free) if 0 <= free <= total else 0

    def write(
        self,
        path: str,
        content: bytes,
        sent: Callable[[int], None] = lambda count: None,
        parts: Sequence[bytes | Span] = (),
    ) -> None:
        """Write a file, making its folders, and check it. `sent` hears the size of each piece.

        `parts`, if given, make up the content, and its spans are copied on the board.
        """
        self._run(f"file = create({path!r})")
        for part in parts or (content,):
            if isinstance(part, tuple):
                self._run(f"take{part!r}")
                sent(part[2])
                continue
            for start in range(0, len(part), PIECE_BYTES):
                piece = part[start : start + PIECE_BYTES]
                text = b64encode(compress(piece, 9, WINDOW_BITS))
                self._run(f"file.write(inflate({text!r}, {len(piece)}))")
                sent(len(piece))
        self._run("file.close()")
        self._check(path, sha256(content).digest())

    def copy(self, source: str, target: str) -> None:
        self._run(f"with create({target!r}) as file: take({source!r})")
        self._check(target, self.digest(source))

    def rename(self, source: str, target: str) -> None:
        """Replace `target` in one step: littlefs does this whole or not at all."""
        self._run(f"os.rename({source!r}, {target!r})")

    def remove(self, path: str) -> None:
        """Remove a file, or a folder with all in it, if it exists."""
        self._run(f"remove({path!r})")

    def _run(self, code: str) -> bytes:
        return self._repl.run(f"alive()\n{code}")

    def _evaluate(self, expression: str) -> Any:
        return self._repl.evaluate(f"alive() or ({expression})")

    def _fetch(self, parts: str) -> bytes:
        try:
            return b64decode(self._run(f"show({parts})"))
        except ValueError as error:
            raise ChalkerError("the board gave a garbled answer: try again") from error

    def _check(self, path: str, digest: bytes) -> None:
        if self.digest(path) != digest:
            raise ChalkerError(f"{path} did not reach the board's flash intact: try again")
