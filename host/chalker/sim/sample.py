"""A sample match, thrown at a virtual dartboard in simulated time."""

from collections.abc import Iterator

from chalker.sim.board import DART_GAP_MS, ManualClock, VirtualBoard
from chalker.sim.flash import Chip
from scoreboard.rules.notation import read_moves
from scoreboard.ui.legend import NEXT, START

GAME = "x01 start=501"
PLAYERS = "Ann, Bob"
VISITS = (
    "T20 S20 S5",
    "S20 S1 T19",
    "T20 T20 T20",
    "S20 T20 T20",
    "T20 S20 S20",
    "S19 S19 T7",
    "T20 T20 D8",
)
_STEP_US = 5000


def let_time_pass(board: VirtualBoard, clock: ManualClock, ms: int) -> None:
    for _ in range(1000 * ms // _STEP_US):
        clock.microseconds += _STEP_US
        board.app.step()


def play_sample() -> Iterator[tuple[str, VirtualBoard]]:
    """Yield a caption and the board after each visit."""
    clock = ManualClock()
    board = VirtualBoard(Chip(), microseconds=clock)
    board.start(GAME, PLAYERS)
    match = board.app.scorer.match
    assert match
    for count, visit in enumerate(VISITS):
        board.press(NEXT if count else START)
        person = match.game.due()
        for dart in read_moves(visit):
            assert isinstance(dart, int)
            board.throw(dart)
        let_time_pass(board, clock, 4 * DART_GAP_MS)
        yield f"{person}: {visit}", board
