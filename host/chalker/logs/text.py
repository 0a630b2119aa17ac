"""Reads a log file as lines of text, in whichever encoding an editor saved it."""

import codecs
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial
from itertools import chain, islice

from chalker.errors import ChalkerError

LONGEST_LINE = 65_536
LARGEST_FILE = 64_000_000
_LINES_AT_ONCE = 128
_DOCUMENTS = {
    b"PK\3\4": "a workbook or a document",
    b"\xd0\xcf\x11\xe0": "a workbook or a document",
    b"{\\rtf": "rich text",
    b"%PDF": "a PDF",
}


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("chalker-windows-1252", _as_windows_1252)


def _as_text(path: str, stream: io.BufferedReader) -> io.TextIOWrapper:
    start = stream.peek(8)[:8]
    for signature, kind in _DOCUMENTS.items():
        if start.startswith(signature):
            raise ChalkerError(
                f"{path} is not a text file but {kind}: save it as plain text or CSV"
            )
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return io.TextIOWrapper(stream, "utf-32")
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return io.TextIOWrapper(stream, "utf-16")
    # With no byte order mark, recognise UTF-16 by the 0 in every other byte of Latin text.
    for encoding, low, high in (("utf-16-le", 0, 1), ("utf-16-be", 1, 0)):
        if len(start) > 1 and all(start[low::2]) and not any(start[high::2]):
            return io.TextIOWrapper(stream, encoding)
    return io.TextIOWrapper(stream, "utf-8-sig", "chalker-windows-1252")


def read_lines(path: str) -> Iterator[str]:
    """The lines of a file, or of standard input for `-`."""
    return chain.from_iterable(_batches(path))


def _is_too_long(line: str) -> bool:
    return len(line.removesuffix("\n")) > LONGEST_LINE


def _check_size(path: str, size: int) -> None:
    if size > LARGEST_FILE:
        raise ChalkerError(f"{path} is over {LARGEST_FILE // 1_000_000} MB: split it into parts")


def _batches(path: str) -> Iterator[list[str]]:
    if path == "-" and sys.stdin is None:
        raise ChalkerError("cannot read standard input: it is closed")
    try:
        with ExitStack() as opened:
            stream = sys.stdin.buffer if path == "-" else opened.enter_context(open(path, "rb"))
            assert isinstance(stream, io.BufferedReader)
            if stream.seekable():
                _check_size(path, os.fstat(stream.fileno()).st_size)
            text = _as_text(path, stream)
            opened.callback(text.detach)
            lines = iter(partial(text.readline, LONGEST_LINE + 1), "")
            # Checking many at once is quicker, but a pipe's lines must not wait for later ones.
            at_once = _LINES_AT_ONCE if stream.seekable() else 1
            size = 0
            while batch := list(islice(lines, at_once)):
                if "\0" in (joined := "".join(batch)):
                    raise ChalkerError(f"{path} is not a text file; save it as UTF-8")
                if len(joined) > LONGEST_LINE and any(map(_is_too_long, batch)):
                    raise ChalkerError(f"{path} has a line of over {LONGEST_LINE:,} characters")
                # A pipe's size, or that of a file that grows, is known only as it is read.
                _check_size(path, size := size + len(joined))
                yield batch
    except OSError as error:
        raise ChalkerError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeError as error:
        raise ChalkerError(f"{path} is damaged UTF-16; save it as UTF-8") from error
