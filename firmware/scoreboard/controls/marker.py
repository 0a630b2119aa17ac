"""The marker's menu: the moves that are not throws. Each takes a second choice, so that no stray
key ends a leg or a match."""

from ..rules.moves import allows
from ..rules.sides import seat_of, spell_side
from .menu import Menu, Row
from .naming import Naming
from .setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rules.game import Game
    from .console import Console


class MarkerMenu(Menu):
    def __init__(self, console: "Console", game: "Game") -> None:
        self._game = game
        self._play = console.keeper.play
        rows = [Row("new game", lambda: console.open(Setup(console)))]
        if game.winners is None:
            rows += [Row(label, self._ask_side, label, verb) for label, verb in game.SIDE_MOVES]
            rows.append(Row("substitute", self._ask_who_leaves))
            rows.append(Row("end match", self._ask_winner))
        super().__init__(console, "", rows)
        # What is not legal now is left out after the numbering, so a number keeps its meaning.
        self.rows = [
            row for row in rows if not row.arguments or allows(game, (row.arguments[1], 1))
        ]

    def _ask(self, title: str, rows: list[Row]) -> None:
        self.console.open(Menu(self.console, title, rows))

    def _side_rows(self, verb: str) -> list[Row]:
        return [
            Row(side[0] or spell_side(side), self._play, (verb, seat + 1))
            for seat, side in enumerate(self._game.sides)
        ]

    def _ask_side(self, title: str, verb: str) -> None:
        self._ask(title, self._side_rows(verb))

    def _ask_winner(self) -> None:
        self._ask("who wins?", self._side_rows("award") + [Row("nobody", self._play, ("abandon",))])

    def _ask_who_leaves(self) -> None:
        names = [name for _, members in self._game.sides for name in _each_once(members)]
        self._ask("who goes off?", [Row(name, self._ask_who_comes, name) for name in names])

    def _ask_who_comes(self, leaving: str) -> None:
        sides = self._game.sides

        def bring_on(name: str) -> None:
            self._play(("sub", leaving, name))

        number = 1
        while seat_of(sides, "Sub %d" % number) is not None:
            number += 1
        naming = Naming(self.console, "Sub %d" % number, bring_on)
        members = _each_once(sides[seat_of(sides, leaving) or 0][1])
        swaps = [Row("swap " + name, bring_on, name) for name in members if name != leaving]
        if swaps:
            self._ask("who comes on?", [Row("someone new", self.console.open, naming)] + swaps)
        else:
            self.console.open(naming)


def _each_once(names: tuple[str, ...]) -> list[str]:
    return [name for place, name in enumerate(names) if name not in names[:place]]
