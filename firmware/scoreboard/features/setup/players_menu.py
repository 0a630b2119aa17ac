"""The menus that fill the next match's seats, and give a side partners and its own options."""

from collections.abc import Callable

from scoreboard.features.menus.menu import Row, numbered
from scoreboard.features.menus.names import fit_names
from scoreboard.features.menus.people import PersonMenu, guest_name
from scoreboard.features.setup.plan import Plan
from scoreboard.features.setup.plan_menu import OptionsMenu, PlanMenu
from scoreboard.rules.facts import TURN
from scoreboard.rules.sides import format_side
from scoreboard.ui.console import Console


class PlayersMenu(PlanMenu):
    def list_rows(self) -> list[Row]:
        sides = self.plan.sides
        names = fit_names([format_side(side) for side in sides])
        rows = [Row(name, self._change, seat) for seat, name in enumerate(names)]
        if len(sides) < self.plan.rules.SIDES[1]:
            add = self.plan.add_side
            rows.append(Row("add a player", self.ask_person, "who else?", add, len(sides) + 1))
        if len(sides) > 1 and self.plan.rules.AVERAGES == TURN:
            rows.append(Row("fair starts", self._offer_starts))
        if self.plan.rules.AVERAGES:
            rows.append(Row("averages", self._show_averages))
        rows.append(Row("bests", self._show_bests))
        return numbered(rows)

    def _offer_starts(self) -> None:
        from scoreboard.features.stats.menus import offer_starts

        offer_starts(self.console, self.plan)

    def _show_averages(self) -> None:
        from scoreboard.features.stats.menus import open_averages

        open_averages(self.console, self.plan)

    def _show_bests(self) -> None:
        from scoreboard.features.stats.bests_menu import open_bests

        open_bests(self.console)

    def _change(self, seat: int) -> None:
        plan, console = self.plan, self.console

        def rename(name: str) -> None:
            plan.set_members(seat, (name,) + plan.sides[seat][1][1:])

        def open_side() -> None:
            console.modes.close()
            console.modes.open(_SideMenu(console, plan, self.start, seat))

        # The seat's own guest name stays on offer.
        title, more = "in seat %d" % (seat + 1), [Row("team, remove", open_side)]
        taken = list(plan.sides)
        if taken[seat][1][0] == guest_name([], seat + 1):
            taken[seat] = ("", taken[seat][1][1:])
        menu = PersonMenu(console, title, taken, rename, more, plan.allows_bots(), seat + 1)
        console.modes.open(menu)


class _SideMenu(OptionsMenu):
    seat: int

    def __init__(self, console: Console, plan: Plan, start: Callable[[], None], seat: int) -> None:
        super().__init__(console, plan, start)
        self.seat = seat

    def hints(self) -> list[str]:
        is_option = self.rows[self.selected].value
        return super().hints() if is_option else PlanMenu.hints(self)

    def list_rows(self) -> list[Row]:
        members = self.plan.sides[self.seat][1]
        self.title = fit_names([format_side(side) for side in self.plan.sides])[self.seat]
        rows = [Row("add a partner", self.ask_person, "partner", self._add_partner, 1)]
        if len(members) > 1:
            rows.append(Row("drop a partner", self.plan.set_members, self.seat, members[:-1]))
        if len(self.plan.sides) > self.plan.rules.SIDES[0]:
            rows.append(Row("remove", self._remove))
        return rows + self.option_rows()

    def _add_partner(self, name: str) -> None:
        self.plan.set_members(self.seat, self.plan.sides[self.seat][1] + (name,))

    def _remove(self) -> None:
        self.plan.remove_side(self.seat)
        self.console.modes.close()
