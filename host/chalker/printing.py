"""Helpers for the terminal. They escape control characters, which a board or a log may contain."""

import sys
from collections.abc import Iterable

from chalker.logs.result import printable


def is_interactive() -> bool:
    """Whether standard input and standard output are both a terminal."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def print_error(text: str) -> None:
    print(*map(printable, text.split("\n")), sep="\n", file=sys.stderr)


def print_notice(text: str) -> None:
    """Print one line to standard error. Unlike `print_error`, it escapes line breaks too."""
    print(printable(text), file=sys.stderr)


def print_warning(text: str) -> None:
    print_notice(f"chalker: warning: {text}")


def print_warnings(texts: Iterable[str]) -> None:
    for text in texts:
        print_warning(text)


def print_file(text: str) -> None:
    """Print a file's contents: escaped on a terminal, or else unchanged and in UTF-8."""
    if sys.stdout.isatty():
        print(*(printable(line.expandtabs()) for line in text.splitlines()), sep="\n")
    else:
        sys.stdout.buffer.write(text.encode())
