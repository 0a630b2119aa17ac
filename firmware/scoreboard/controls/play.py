"""Darts, buttons and keys during a match."""

from .. import ticks
from ..inputs.gate import OPEN, PAUSED, PULLING, WAITING
from ..rules.darts import MISS
from ..rules.game import BUST, DARTS, TOTAL
from ..rules.notation import UNDO
from ..rules.refusal import RefusalError
from . import legend
from .chalkboard import Chalkboard
from .entry import Entry
from .help import Help
from .marker import MarkerMenu
from .mode import Mode
from .score import score_scene
from .setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules.match import Match
    from ..rules.notation import Move
    from ..screens.scenes import Score
    from .console import Console

# One rub-out too many, in a run of them, must not take back a move.
_RUB_OUT_RUN_MS = 700


class Play(Mode):
    OUTLIVES_MOVES = True

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        self.entry = Entry(console)
        self._gate = console.gate
        # A turn that left darts in the board is followed by a hold while they are pulled.
        self._darts_in_board = False
        self._turns = 0
        self._rubbed_at: int | None = None

    @property
    def match(self) -> "Match":
        assert self.console.keeper.match
        return self.console.keeper.match

    def scene(self) -> "Score":
        return score_scene(self.console, self.match.game, self.entry.digits)

    def begin(self, wait_for_start: bool) -> None:
        """A match has been started or resumed."""
        self.entry.digits = ""
        self._turns = self.match.game.turns
        self._darts_in_board = self.console.has_dartboard and bool(self.match.game.thrown)
        self._gate.enter(WAITING if wait_for_start else OPEN)

    def pause(self) -> None:
        if self.console.can_wait and self._gate.state != WAITING:
            self._gate.enter(PAUSED)

    def moved(self, move: "Move") -> None:
        """Keep the hold in step with a move, wherever it came from."""
        self.entry.digits = ""
        gate, game = self._gate, self.match.game
        turns, self._turns = self._turns, game.turns
        is_throw = isinstance(move, int) or (move[0] != "undo" and game.turns > turns)
        if game.turns < turns and gate.state == PULLING:
            # The turn is open again, with its darts still in the board.
            gate.enter(OPEN)
            self._darts_in_board = True
        elif game.turns > turns and self._darts_in_board:
            self._darts_in_board = False
            if gate.state != PAUSED:
                gate.enter(PULLING)
        elif is_throw and gate.state != PAUSED:
            # A keyed score needs no START: play is under way.
            gate.enter(OPEN)

    def hit(self, dart: int) -> None:
        if self._gate.admits_dart() and self.match.game.winners is None:
            self._throw(dart)

    def press(self, key: str) -> None:
        console, game, entry = self.console, self.match.game, self.entry
        rubbed_at, self._rubbed_at = self._rubbed_at, None
        over = game.winners is not None
        if key.isdigit() and over:
            raise RefusalError("the match is over: # new game, * undo")
        if key != legend.UNDO_BUTTON and entry.edit(key):
            if key == legend.RUB_OUT:
                self._rubbed_at = console.now
        elif entry.is_ended_by(key):
            entry.end(key, game, True, console.keeper.play)
        elif key == legend.RUB_OUT and _lately(rubbed_at, console.now):
            self._rubbed_at = console.now
        elif key in legend.BACK:
            console.keeper.play(UNDO)
        elif key == legend.PAGE:
            console.open(Chalkboard(console, self.match))
        elif key == legend.HELP:
            console.open(Help(console))
        elif key == legend.MENU or (key == legend.MISS_BUTTON and (over or self._is_stopped())):
            console.open(MarkerMenu(console, game))
        elif over:
            if key in legend.CHOOSE:
                console.open(Setup(console))
        else:
            self._press_in_play(key)

    def _press_in_play(self, key: str) -> None:
        gate, game = self._gate, self.match.game
        if key in legend.CHOOSE and self._is_stopped():
            gate.enter(OPEN)
        elif key == legend.START:
            gate.enter(PAUSED)
        elif key == legend.BUST_KEY:
            if BUST in game.wants():
                self.console.keeper.play(("bust",))
        elif key == legend.MISS_BUTTON:
            if gate.state == PULLING:
                raise RefusalError("pull the darts, then press NEXT")
            self._throw(MISS)
        elif self._is_stopped():
            raise RefusalError("press START first")
        elif key == legend.ENTER and TOTAL in game.wants() and not gate.lately_held():
            self.entry.end(key, game, True, self.console.keeper.play)
        else:
            if not gate.lately_held():
                self._miss_the_rest()
            gate.end_hold()

    def _is_stopped(self) -> bool:
        return self._gate.state in (WAITING, PAUSED)

    def _throw(self, dart: int) -> None:
        self._darts_in_board = self.console.has_dartboard
        self.console.keeper.play(dart)

    def _miss_the_rest(self) -> None:
        self._darts_in_board = False
        game = self.match.game
        for _ in range(game.darts_in_hand() if DARTS in game.wants() else 0):
            self.console.keeper.play(MISS)


def _lately(moment: int | None, now: int) -> bool:
    return moment is not None and ticks.between(moment, now) < _RUB_OUT_RUN_MS
