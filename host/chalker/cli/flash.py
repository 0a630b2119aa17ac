"""`chalker flash`: install the firmware on a Pico that runs MicroPython."""

import argparse

from chalker.cli import add_port_option
from scoreboard import __version__, builds


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--build",
        choices=builds.NAMES,
        help="how the board is wired; none drives no pin (default: the build it has)",
    )
    add_port_option(parser)


def run(options: argparse.Namespace) -> int:
    from chalker.device.flashing import flash
    from chalker.device.progress import FlashProgress

    with FlashProgress() as progress:
        board = flash(options.port, options.build, progress)
    running = f"Chalker {__version__} is running on {board.port}"
    if board.build == builds.NONE:
        print(f"{running}.")
        print(f"It has no build, so it drives no pin: run `chalker flash --build {builds.WALL}`.")
    else:
        print(f"{running} with the {board.build} build.")
    if board.settings.get("dartboard") == "none":
        print("Soft-tip play needs a dartboard's map: `chalker learn` makes one.")
    return 0
