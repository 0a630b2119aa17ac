"""Play a replay's frames: interactively in a terminal, or else straight through."""

import sys
import time
from contextlib import ExitStack

from chalker.device.board_referees import ReplayReferee
from chalker.device.connection import Connection
from chalker.errors import ChalkerError
from chalker.logs.result import printable
from chalker.printing import is_interactive
from chalker.show.displays import BoardDisplay, VirtualDisplay
from chalker.show.frames import Frame
from chalker.sim import leds


def frames_of_match(frames: list[Frame], number: int) -> list[Frame]:
    """Return the frames of one match. Matches are numbered from 1."""
    matches = [frame.match for frame in frames if not frame.moves]
    if not 1 <= number <= len(matches):
        raise ChalkerError(f"there is no match {number}: --match takes 1 to {len(matches)} here")
    return [frame for frame in frames if frame.match is matches[number - 1]]


def play(frames: list[Frame], speed: float, port: str | None) -> None:
    with ExitStack() as stack:
        board = None
        if port is not None:
            connection = stack.enter_context(Connection(port))
            board = BoardDisplay(stack.enter_context(ReplayReferee(connection)))
        if is_interactive():
            from chalker.show.terminal import Player

            if error := Player(frames, speed, board).run():
                raise error
        else:
            _play_through(frames, speed, board)


def _play_through(frames: list[Frame], speed: float, board: BoardDisplay | None) -> None:
    """Play on the scoreboard without pausing or, if there is none, print each frame."""
    panel = VirtualDisplay()
    for frame in frames:
        print(printable(frame.description), flush=True)
        if board:
            board.show(frame)
            time.sleep(1 / speed)
        else:
            panel.show(frame)
            print(leds.plain(panel.canvas, leds.cells_for(sys.stdout.encoding)), end="\n\n")
