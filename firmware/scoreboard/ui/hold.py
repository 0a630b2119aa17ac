"""When a move leaves soft-tip darts to be pulled."""

from scoreboard.input.gate import OPEN, PAUSED, PULLING, WAITING
from scoreboard.rules import facts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.input.gate import Gate
    from scoreboard.rules.game import Game
    from scoreboard.rules.notation import Move


class Hold:
    """`soft` says that the match is thrown at the dartboard, so even a keyed dart is one to pull.

    `pulled` is set for moves made by NEXT, which is pressed once the darts are out.
    `by_totals` says that the latest score was a whole turn's.
    """

    def __init__(self, gate: "Gate") -> None:
        self.soft = False
        self.pulled = self.by_totals = False
        self._gate = gate
        self._turns = self._thrown = 0

    def begin(self, game: "Game", has_dartboard: bool, wait_for_start: bool) -> None:
        """A match has been started or resumed."""
        self.by_totals = False
        self.soft = has_dartboard and bool(game.thrown or game.last_thrown)
        self._turns, self._thrown = game.turns, len(game.thrown)
        if wait_for_start:
            self._gate.enter(WAITING)
        elif self._gate.state != PULLING:
            self._gate.enter(OPEN)

    def moved(self, game: "Game", move: "Move") -> None:
        gate = self._gate
        turns, thrown = self._turns, self._thrown
        self._turns, self._thrown = game.turns, len(game.thrown)
        verb = "" if isinstance(move, int) else move[0]
        if verb in ("undo", "fix") and game.turns <= turns:
            if gate.state == PULLING and (game.turns < turns or self._thrown % 3):
                gate.enter(OPEN)  # The turn is open again.
            gate.disturb()
            return
        if verb in ("", "visit"):
            self.by_totals = verb == "visit"
            self.soft &= not self.by_totals
        if gate.state == PAUSED:
            return
        to_pull = (thrown and not game.thrown) or game.told(facts.PULL)
        if self.soft and not self.pulled and (to_pull if verb else not self._thrown % 3):
            gate.enter(PULLING)
        elif verb in ("", "visit", "bust"):
            gate.enter(OPEN)  # A keyed score needs no START: play is under way.
