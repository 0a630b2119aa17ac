"""`chalker flash`: install or update the firmware, and MicroPython under it."""

import argparse
from dataclasses import fields
from pathlib import Path

from chalker.cli import add_port_option
from chalker.logs.result import printable
from scoreboard import __version__, builds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--build",
        choices=builds.NAMES,
        help="how the board is wired; none drives no pin (default: the build it has)",
    )
    add_port_option(parser)
    parser.add_argument(
        "--drive",
        type=Path,
        metavar="DIR",
        help="the drive of a Pico in BOOTSEL mode (default: it is looked for)",
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--image",
        type=Path,
        metavar="FILE",
        help="a MicroPython .uf2 to put on the board (default: the official one, if it has none)",
    )
    source.add_argument(
        "--micropython",
        action="store_true",
        help="replace the board's MicroPython with the official image",
    )
    parser.add_argument(
        "--move-files",
        action="store_true",
        help="if the image would erase the board's files, save them and put them back",
    )
    parser.add_argument(
        "--yes",
        action="store_true",
        help="go on where files that cannot be saved first might be erased",
    )
    parser.add_argument(
        "--archive",
        type=Path,
        metavar="FILE",
        help="where to file a full board's matches (default: the archive of `chalker logs`)",
    )


def run(options: argparse.Namespace) -> int:
    from chalker.device.sharing import borrowed
    from chalker.install.flashing import FlashOptions, flash
    from chalker.install.progress import ProgressBar

    flash_options = FlashOptions(
        **{field.name: getattr(options, field.name) for field in fields(FlashOptions)}
    )
    with borrowed(options.port), ProgressBar() as progress:
        board = flash(flash_options, progress)
    running = f"Chalker {__version__} is running on {board.port}"
    if board.build == builds.NONE:
        print(f"{running}.")
        print(f"It has no build, so it drives no pin: run `chalker flash --build {builds.WALL}`.")
    else:
        print(printable(f"{running} with the {board.build} build."))
    if board.settings.get("dartboard") == "none":
        print("Soft-tip play needs a dartboard's map: `chalker learn` makes one.")
    return 0
