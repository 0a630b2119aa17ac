"""`chalker backup`: save a scoreboard's settings and matches in a file."""

import argparse
from pathlib import Path

from chalker.cli import add_port_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="the file to write, like pub.chalker-backup"
    )
    add_port_option(parser)


def run(options: argparse.Namespace) -> int:
    from chalker.install.backups import back_up
    from chalker.install.progress import ProgressBar

    with ProgressBar() as progress:
        backup = back_up(options.port, options.file, progress)
    print(f"Saved the settings and {backup.matches_in_words()} in {options.file}.")
    return 0
