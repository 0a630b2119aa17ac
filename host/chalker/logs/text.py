"""A log file as lines of text, however an editor saved it."""

import codecs
import io
import sys
from collections.abc import Iterator
from contextlib import ExitStack

from chalker.errors import ChalkerError

LONGEST_LINE = 65_536


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("chalker-windows-1252", _as_windows_1252)


def read_lines(path: str) -> Iterator[str]:
    """The lines of a file, or of standard input for `-`."""
    if path == "-" and sys.stdin is None:
        raise ChalkerError("cannot read standard input: it is closed")
    try:
        with ExitStack() as opened:
            stream = sys.stdin.buffer if path == "-" else opened.enter_context(open(path, "rb"))
            assert isinstance(stream, io.BufferedReader)
            if stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
                text = io.TextIOWrapper(stream, "utf-16")
            else:
                text = io.TextIOWrapper(stream, "utf-8-sig", "chalker-windows-1252")
            opened.callback(text.detach)
            while line := text.readline(LONGEST_LINE + 1):
                if "\0" in line:
                    raise ChalkerError(f"{path} is not a text file; save it as UTF-8")
                if len(line) > LONGEST_LINE:
                    raise ChalkerError(f"{path} has a line of over {LONGEST_LINE:,} characters")
                yield line
    except OSError as error:
        raise ChalkerError(f"cannot read {path}: {error.strerror}") from error
    except UnicodeError as error:
        raise ChalkerError(f"{path} is damaged UTF-16; save it as UTF-8") from error
