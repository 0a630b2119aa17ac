"""Reads and writes the files of a board that is stopped at its REPL."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from threading import Event, Thread
from typing import Any
from zlib import compress

from chalker.device.repl import Repl
from chalker.errors import ChalkerError

# Pieces are sent deflated, since the REPL takes far longer to read a byte than to inflate one.
# They are small, as the board has several copies in memory while it parses and decodes one.
WINDOW_BITS = 14
PIECE_BYTES = 1 << WINDOW_BITS
# These keep each answer shorter than `repl.LONGEST_ANSWER`.
READ_BYTES = 8192
LISTED_AT_ONCE = 100
# Enough to tell modules apart. The finished file is verified with its full digest.
SHORT_DIGEST_BYTES = 6
# The board resets itself after this long without a command. Otherwise one with its own power
# supply would stay stopped after the cable is pulled.
ABANDONED_MS = 60_000
KEEP_ALIVE_SECONDS = 10.0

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
def print_base64(parts):
    print(b2a_base64(b"".join(parts)).decode())
def create(path):
    folder = ""
    for name in path.split("/")[1:-1]:
        folder += "/" + name
        if not kind(folder):
            os.mkdir(folder)
    return open(path, "wb")
def copy_span(*span):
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

# (path, start, size) of bytes in a file on the board.
Span = tuple[str, int, int]


class Volume:
    """The board's file system."""

    def __init__(self, repl: Repl) -> None:
        self._repl = repl
        repl.run(HELPERS)

    def serial_number(self) -> str:
        return bytes(self._evaluate("machine.unique_id()")).hex()

    def paths(self) -> list[str]:
        """The path of every file, sorted."""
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
        """The first `size` bytes of a file, or all of a shorter one."""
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
        """The truncated SHA-256 of each consecutive part of a file, beginning at `start`."""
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
        on_progress: Callable[[int], None] = lambda count: None,
        parts: Sequence[bytes | Span] = (),
    ) -> None:
        """Write a file, creating its folders, and verify it.

        `on_progress` is called with the size of each piece. If `parts` are given, they add up to
        `content`: bytes are sent, and spans are copied from files on the board.
        """
        self._run(f"file = create({path!r})")
        for part in parts or (content,):
            if isinstance(part, tuple):
                self._run(f"copy_span{part!r}")
                on_progress(part[2])
                continue
            for start in range(0, len(part), PIECE_BYTES):
                piece = part[start : start + PIECE_BYTES]
                text = b64encode(compress(piece, 9, WINDOW_BITS))
                self._run(f"file.write(inflate({text!r}, {len(piece)}))")
                on_progress(len(piece))
        self._run("file.close()")
        self._verify(path, sha256(content).digest())

    def copy(self, source: str, target: str) -> None:
        self._run(f"with create({target!r}) as file: copy_span({source!r})")
        self._verify(target, self.digest(source))

    def rename(self, source: str, target: str) -> None:
        """Replace `target` atomically."""
        self._run(f"os.rename({source!r}, {target!r})")

    def remove(self, path: str) -> None:
        """Remove a file, or a folder with all in it, if it exists."""
        self._run(f"remove({path!r})")

    @contextmanager
    def kept_alive(self) -> Iterator[None]:
        """Keep the board from resetting itself during long work that does not use this volume."""
        done = Event()

        def ping() -> None:
            # If the board is lost, the next command reports it.
            with suppress(ChalkerError):
                while not done.wait(KEEP_ALIVE_SECONDS):
                    self._run("")

        thread = Thread(target=ping)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    def _run(self, code: str) -> bytes:
        return self._repl.run(f"alive()\n{code}")

    def _evaluate(self, expression: str) -> Any:
        return self._repl.evaluate(f"alive() or ({expression})")

    def _fetch(self, parts: str) -> bytes:
        try:
            return b64decode(self._run(f"print_base64({parts})"))
        except ValueError as error:
            raise ChalkerError("the board gave a garbled answer: try again") from error

    def _verify(self, path: str, digest: bytes) -> None:
        if self.digest(path) != digest:
            raise ChalkerError(f"{path} did not reach the board's flash intact: try again")
