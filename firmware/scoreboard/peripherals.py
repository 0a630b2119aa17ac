"""The display and the input that are fitted to the board."""

from scoreboard import builds
from scoreboard.input.gate import Gate

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Board
    from scoreboard.input.matrix import Matrix
    from scoreboard.screens.display import Display


class Peripherals:
    """What is fitted now. `features/maps/fitting.py` keeps it in line with the settings."""

    def __init__(self, board: "Board") -> None:
        self.board = board
        self.matrix: Matrix | None = None
        self.display: Display | None = None
        self.gate = Gate()
        # The kind of input, from `builds`.
        self.source = builds.NONE
        self.has_dartboard = False
        # Whether the dartboard has one contact for a number's inner and outer single.
        self.joins_singles = False
        # Why the dartboard's map cannot be used, if it cannot.
        self.map_problem = ""
        # While a new map is being learnt, the stored one is ignored.
        self.is_learning = False
        # What the map was last read for, and what the drivers were last started for.
        self.mapped_for: tuple[object, ...] = ()
        self.started_for: tuple[object, ...] = ()
