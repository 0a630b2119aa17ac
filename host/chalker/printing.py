"""Print untrusted text from a board or a log without passing on control characters."""

import sys

from chalker.logs.result import printable


def print_error(text: str) -> None:
    print(*map(printable, text.split("\n")), sep="\n", file=sys.stderr)


def print_file(text: str) -> None:
    """Print a file's contents: escaped on a terminal, or else unchanged and in UTF-8."""
    if sys.stdout.isatty():
        print(*(printable(line.expandtabs()) for line in text.splitlines()), sep="\n")
    else:
        sys.stdout.buffer.write(text.encode())
