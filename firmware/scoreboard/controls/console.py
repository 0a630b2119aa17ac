"""The person's side of the scoreboard: which mode has the keys, and what is on show."""

from .. import ticks
from ..inputs.gate import OPEN, WAITING, Gate
from ..rules.notation import UNDO
from ..rules.refusal import RefusalError
from ..screens.scenes import Notice
from .play import Play
from .score import banner_for
from .setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..inputs.matrix import Event
    from ..keeper import Keeper
    from ..rules.notation import Move
    from ..screens.scenes import Scene
    from .mode import Mode

BEAT_MS = 1500
_NOTICE_BEATS = 2


class Console:
    """`stale` says that the scene has changed since it was last taken.

    `beat` counts beats since the last key or move; a banner lasts one.
    """

    def __init__(self, keeper: "Keeper", now: int) -> None:
        self.keeper = keeper
        self.gate = Gate()
        self.now = now
        self.has_dartboard = False
        self.can_wait = False
        self.stuck: int | None = None
        self.banner: tuple[str, str] | None = None
        self.beat = 0
        self.stale = True
        self.play = Play(self)
        self._modes: list[Mode] = []
        self._notice = ""
        self._beat_began = now

    def equip(self, has_dartboard: bool, wait_for_start: bool) -> None:
        """With no dartboard there are no warm-up darts, so nothing waits for START."""
        could_wait = self.can_wait
        self.has_dartboard = has_dartboard
        self.can_wait = has_dartboard and wait_for_start
        if could_wait and not self.can_wait and self.gate.state == WAITING:
            self.gate.enter(OPEN)
        self.stale = True

    def advance(self, now: int, scan: int, stuck: int | None) -> None:
        self.now = now
        state = self.gate.state
        self.gate.advance(scan)
        if state != self.gate.state or stuck != self.stuck:
            self.stuck = stuck
            self.stale = True
        if ticks.between(self._beat_began, now) >= BEAT_MS:
            self._beat_began = now
            self.beat = (self.beat + 1) & ticks.MASK
            if self.banner:
                self.banner, self.beat = None, 0
            if self.beat >= _NOTICE_BEATS:
                self._notice = ""
            self.stale = True

    def take(self, event: "Event") -> None:
        scan, what = event
        self.gate.advance(scan)
        try:
            if isinstance(what, str):
                self._wake()
                self._modes[-1].press(what)
            elif what is None:
                raise RefusalError("that segment is not in the dartboard map")
            elif self.keeper.match:
                self.play.hit(what)
        except RefusalError as refusal:
            self.say(str(refusal))

    def changed(self, move: "Move | None") -> None:
        """The match has taken a move, or with None has been started or resumed."""
        self._wake()
        match = self.keeper.match
        if not match:
            self._modes = [Setup(self)]
        elif move is None:
            self._modes = [self.play]
            self.play.begin(self.can_wait)
        else:
            while not self._modes[-1].OUTLIVES_MOVES:
                self._modes.pop()
            self.play.moved(move)
            # A fix can change what the latest move meant, and then that is what is announced.
            self.banner = None if move == UNDO else banner_for(match.game)

    def open(self, mode: "Mode") -> None:
        self._modes.append(mode)

    def close(self) -> None:
        if len(self._modes) > 1:
            self._modes.pop()

    def say(self, text: str) -> None:
        self._wake()
        self._notice = text

    def scene(self) -> "Scene":
        self.stale = False
        return Notice(self._notice) if self._notice else self._modes[-1].scene()

    def _wake(self) -> None:
        self._notice = ""
        self.banner = None
        self.beat = 0
        self._beat_began = self.now
        self.stale = True
