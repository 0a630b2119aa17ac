"""Who throws first. A match's `starter` tag says how that is settled and when: `bull decider`."""

from scoreboard.features.chance import chance_from
from scoreboard.features.menus.menu import Menu, Row, numbered
from scoreboard.input.gate import PULLING, WAITING
from scoreboard.rules.facts import NEWS
from scoreboard.rules.moves import apply
from scoreboard.rules.notation import UNDO
from scoreboard.ui import legend
from scoreboard.ui.modes import Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.games.common.legs import LegGame
    from scoreboard.rules.game import Game
    from scoreboard.rules.match import Match
    from scoreboard.rules.notation import Move
    from scoreboard.screens.scenes import Scene
    from scoreboard.ui.console import Console

_MARKERS_OWN = ("sub", "join", "retire")


class Starter:
    """Settles who opens a leg, by the move `first`."""

    @staticmethod
    def mode_if_due(console: "Console", move: "Move | None") -> Mode | None:
        match = console.scorer.require_match()
        # Not by `isinstance`: a look at another game's rules may have loaded the class anew.
        game: LegGame = match.game  # type: ignore[assignment]
        if not hasattr(game, "leg_has_begun") or game.winners is not None or game.leg_has_begun():
            return None
        how, when = (match.tags["starter"].lower().split() + ["once"] * 2)[:2]
        is_asked = when == "every-leg" or (_is_decider(game) if when == "decider" else not game.leg)
        if not is_asked or len(game.playing()) < 2 or _is_settled(match):
            return None

        def open_with(seat: int) -> None:
            banners = console.screen.banners
            console.play_move(("first", seat + 1))
            console.screen.banners = banners + [announcement(game, seat)]

        if how == "bull":
            return NearestTheBull(console, game, open_with)
        # Settling it again straight after an undo would leave no way back.
        if move != UNDO and how == "random":
            return _Settled(console, lambda: open_with(drawn(console, game.playing())))
        if move != UNDO and how == "loser" and game.leg:
            return _Settled(console, lambda: open_with(game.after(_last_legs_winner(match))))
        return None


def announcement(game: "Game", seat: int) -> tuple[str, str, bool]:
    return NEWS, game.person(seat)[:10].strip() + " first", True


def drawn(console: "Console", seats: list[int]) -> int:
    return seats[chance_from(console.scorer.board)(len(seats))]


def _is_decider(game: "LegGame") -> bool:
    """Whether two sides or more would each win the match with this leg."""
    count = 0
    for seat in game.playing():
        after = game.copy()
        apply(after, ("award leg", seat + 1))
        count += after.winners == [seat]
    return count > 1


def _is_settled(match: "Match") -> bool:
    for move in reversed(match.standing()):
        if isinstance(move, int) or move[0] not in _MARKERS_OWN:
            return not isinstance(move, int) and move[0] == "first"
    return False


def _last_legs_winner(match: "Match") -> int:
    back = 1
    while (earlier := match.before(back)).leg == match.game.leg:
        back += 1
    now, then = match.game.legs or [], earlier.legs or []
    return [won > before for won, before in zip(now, then)].index(True)


class _Settled(Mode):
    """A move cannot be made from within the one before, so this waits for the next moment."""

    IGNORES_DARTS = True

    def __init__(self, console: "Console", settle: "Callable[[], None]") -> None:
        super().__init__(console)
        self._settle = settle

    def idle(self) -> None:
        self._settle()

    def press(self, key: str) -> None:
        if key not in legend.BACK:
            self._settle()
        (self.console.play if self.console.modes.top is self else self.console.modes.top).press(key)

    def scene(self) -> "Scene":
        return self.console.play.scene()


class NearestTheBull(Menu):
    """Calls `done` with the seat that throws first. Darts at the bull do not count."""

    IGNORES_DARTS = True

    def __init__(self, console: "Console", game: "Game", done: "Callable[[int], None]") -> None:
        rows = [Row(game.side_name(seat), self._ask_when, seat) for seat in game.playing()]
        super().__init__(console, "nearest bull?", numbered(rows))
        self._game = game
        self._done = done

    def _ask_when(self, seat: int) -> None:
        game = self._game
        rows = [Row("throws first", self._take, seat), Row("last", self._take, game.after(seat))]
        self.ask(game.side_name(seat), rows)

    def _take(self, seat: int) -> None:
        self._done(seat)
        if self.console.peripherals.has_dartboard and self.console.gate.state != WAITING:
            self.console.gate.enter(PULLING)  # The darts at the bull are still in it.

    def press(self, key: str) -> None:
        console = self.console
        if console.modes.all[0] is self and (key in legend.BACK or key == legend.MENU):
            console.play.press(key)
        else:
            super().press(key)

    def scene(self) -> "Scene":
        # The leg that has just been won is announced first.
        return self.console.play.scene() if self.console.screen.banners else super().scene()
