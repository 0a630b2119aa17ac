"""The parts that are fitted, kept as the settings have them."""

from scoreboard import builds
from scoreboard.input.matrix import Matrix
from scoreboard.rules.refusal import RefusalError
from scoreboard.screens.display import Display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Board
    from scoreboard.input.segments import Contact


class Peripherals:
    """`source` names the input. `trouble` says why the dartboard's map is not in use."""

    def __init__(self, board: "Board") -> None:
        self.board = board
        self.matrix: Matrix | None = None
        self.display: Display | None = None
        self.source = builds.NONE
        self.trouble = ""
        self._fitted: tuple[str, tuple[int, ...], bool] | None = None

    def fit(self, values: dict[str, str], learning: bool) -> "dict[Contact, int]":
        """Return the dartboard's beds. While `learning`, the map is left aside."""
        from scoreboard.features.config.schema import wiring_of
        from scoreboard.features.maps.dartboards import beds_in

        build = values["build"]
        self.source, self.trouble = builds.parts_of(build)[1], ""
        try:
            cells, driven = wiring_of(values)
        except RefusalError as refusal:
            cells, driven, self.trouble = {}, (), str(refusal)
        beds = beds_in(cells)
        if learning or not beds:
            cells, driven = {}, ()
        wanted = (build, driven, values["knock-sensor"] == "on")
        if wanted != self._fitted:
            self._fitted = wanted
            self._start(*wanted)
        if self.matrix:
            self.matrix.use(cells)
        return beds

    def _start(self, build: str, driven: tuple[int, ...], has_knock_sensor: bool) -> None:
        self.matrix = self.display = None
        scanner, canvas = self.board.fit(build, driven)
        if canvas:
            self.display = Display(canvas)
        if scanner:
            self.matrix = Matrix(scanner, self.source)
            if has_knock_sensor:
                from scoreboard.input.knocks import Misses

                self.matrix.misses = Misses(self.board.fit_knock_sensor(), scanner.scan_us)
