"""`chalker logs`"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from chalker.cli import add_port_option
from chalker.errors import ChalkerError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    summary = "write each of the board's matches as a .chalk file"
    pull = actions.add_parser(
        "pull", help=summary, description=summary, formatter_class=parser.formatter_class
    )
    pull.add_argument("--out", required=True, type=Path, metavar="DIR", help="where they go")
    add_port_option(parser, pull)


def run(options: argparse.Namespace) -> int:
    from rich.console import Console
    from rich.progress import track

    from chalker.device.connection import Connection
    from chalker.logs.pull import fetch_records, gather_matches, save

    outcomes: Counter[str] = Counter()
    with Connection(options.port) as connection:
        hello = connection.ask("hello")
        try:
            options.out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ChalkerError(f"cannot make the folder {options.out}: {error.strerror}") from error
        records = track(
            fetch_records(connection, hello["last"]),
            "Pulling",
            total=hello["last"] - hello["first"] + 1,
            console=Console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        )
        for match in gather_matches(records, hello["board"], hello["last"]):
            outcome = save(match, options.out)
            outcomes[outcome] += 1
            path = options.out / match.file_name()
            if outcome == "kept":
                print(
                    f"{path} differs from the board's copy, and is kept; move it to pull that",
                    file=sys.stderr,
                )
            elif match.damaged:
                print(f"{path} stops where the board's flash is damaged", file=sys.stderr)
    counts = "".join(f", {count} {outcome}" for outcome, count in sorted(outcomes.items()))
    total = outcomes.total()
    print(f"{total} match{'' if total == 1 else 'es'} in {options.out}{counts}")
    return 0
