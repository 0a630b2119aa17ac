"""The menu that picks one player: a regular from the roster, a typed name, a guest or a bot."""

from collections.abc import Callable, Sequence

from scoreboard.features.bots.names import TOP_LEVEL, name_for
from scoreboard.features.menus.menu import Menu, Row, numbered
from scoreboard.features.menus.names import fit_names
from scoreboard.rules.sides import Side, seat_of
from scoreboard.ui.console import Console


def guest_name(sides: list[Side], number: int) -> str:
    """Return the first unused name from `Player <number>` upwards."""
    while seat_of(sides, "Player %d" % number) is not None:
        number += 1
    return "Player %d" % number


class PersonMenu(Menu):
    """Offers people who are not in `sides`. It closes itself, then calls `done` with the name.

    A guest gets the first unused number from `guest_number` upwards. The names in `first`
    head the list, even if they are in `sides`.
    """

    def __init__(
        self,
        console: Console,
        title: str,
        sides: list[Side],
        done: Callable[[str], None],
        more_rows: Sequence[Row] = (),
        allows_bots: bool = False,
        guest_number: int = 1,
        first: Sequence[str] = (),
    ) -> None:
        self._done = done
        self._guest = guest_name(sides, guest_number)
        # The whole roster is fitted, so that a regular's label is the same whoever has a seat.
        roster = console.settings.regulars()
        everyone = roster + [name for name in first if name not in roster]
        console.scorer.board.collect()  # Or else a long roster is scattered over the heap.
        labels = fit_names(everyone)
        offered = list(first) + [name for name in roster if seat_of(sides, name) is None]
        rows = [Row(labels[everyone.index(name)], self._choose, name, 1) for name in offered]
        rows.append(Row("type a name", self._ask_name, False))
        rows.append(Row("a guest", self._choose, self._guest, 1))
        rows += more_rows
        rows += [Row("a bot", self._ask_level, sides)] * allows_bots
        rows.append(Row("new regular", self._add_regular))
        super().__init__(console, title, numbered(rows))

    def _ask_level(self, sides: list[Side]) -> None:
        levels = range(1, TOP_LEVEL + 1)
        rows = [Row("level %d" % n, self._choose, name_for(n, sides), 2) for n in levels]
        rows[-1].key = "0"
        self.ask("how good?", rows)

    def _choose(self, name: str, depth: int) -> None:
        self.console.modes.close(depth)
        self._done(name)

    def _add_regular(self) -> None:
        from scoreboard.features.menus.pin import unlock

        unlock(self.console, lambda: self._ask_name(True))

    def _ask_name(self, is_regular: bool) -> None:
        from scoreboard.features.menus.name_entry import NameEntry

        def typed(name: str) -> None:
            if is_regular and name != self._guest:
                roster = self.console.settings.regulars() + [name]
                self.console.change_setting("roster", ", ".join(roster))
            self._choose(name, 2)

        self.console.modes.open(NameEntry(self.console, self._guest, typed))
