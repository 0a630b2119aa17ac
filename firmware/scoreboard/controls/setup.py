"""Set up a match from the game's declared options, and start it."""

from ..rules.options import Option
from ..rules.sides import spell_side, spell_sides
from .entry import Entry
from .legend import CHOOSE, MENU
from .menu import Menu, Row
from .naming import Naming
from .plan import Plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screens.scenes import Listing
    from .console import Console


class _PlanMenu(Menu):
    """Rows that follow the plan as it changes. Digits retype the selected option."""

    OUTLIVES_MOVES = True

    def __init__(self, console: "Console", plan: Plan, seat: int | None = None) -> None:
        super().__init__(console, "", [])
        self.plan = plan
        self.seat = seat
        self._entry = Entry(console)
        self._refresh()

    def list_rows(self) -> list[Row]:
        raise NotImplementedError

    def option_rows(self) -> list[Row]:
        rows = []
        for option in self.plan.rules.OPTIONS:
            if self.seat is None or option.by_side:
                row = Row(option.name, self.plan.step, option, self.seat)
                value = self.plan.value(option, self.seat)
                shown = "mixed" if isinstance(value, tuple) else str(value)
                row.value = "-" if value is None else shown
                rows.append(row)
        return rows

    def press(self, key: str) -> None:
        self._refresh()
        option = self._typed_option()
        if option and self._entry.edit(key):
            return
        digits, self._entry.digits = self._entry.digits, ""
        if option and digits:
            self.plan.choose(option, self.seat, option.read(digits))
            if key in CHOOSE:
                return
        if key == MENU:
            self.console.keeper.start(self.plan.game_text(), spell_sides(self.plan.sides))
        else:
            super().press(key)

    def scene(self) -> "Listing":
        self._refresh()
        if self._entry.digits:
            self.rows[self.selected].value = self._entry.digits + "_"
        return super().scene()

    def footer(self) -> str:
        hints = ["# %s  D play" % ("ok" if self._entry.digits else "pick"), "A up  B down"]
        if self._typed_option():
            hints.append("or type a value")
        return hints[self.console.beat % len(hints)]

    def _refresh(self) -> None:
        self.rows = self.list_rows()
        self.selected = min(self.selected, len(self.rows) - 1)

    def _typed_option(self) -> Option | None:
        for argument in self.rows[self.selected].arguments:
            if isinstance(argument, Option) and argument.span:
                return argument
        return None


class Setup(_PlanMenu):
    def __init__(self, console: "Console") -> None:
        super().__init__(console, Plan(console.keeper.match))
        console.play.pause()

    def list_rows(self) -> list[Row]:
        play = Row("play", self.press, MENU)
        play.value = self.plan.rules.TITLE
        players = Row("players", lambda: self.console.open(_Players(self.console, self.plan)))
        players.value = str(len(self.plan.sides))
        return [play, players] + self.option_rows()


class _Players(_PlanMenu):
    def list_rows(self) -> list[Row]:
        sides = self.plan.sides
        rows = [Row(spell_side(side), self._edit, seat) for seat, side in enumerate(sides)]
        if len(sides) < self.plan.rules.SIDES[1]:
            rows.append(Row("add a player", self._add))
        return rows

    def _edit(self, seat: int) -> None:
        self.console.open(_OneSide(self.console, self.plan, seat))

    def _add(self) -> None:
        self.plan.add_side()
        self.selected += 1


class _OneSide(_PlanMenu):
    seat: int

    def list_rows(self) -> list[Row]:
        members = self.plan.sides[self.seat][1]
        rows = [Row(name, self._name, place, name) for place, name in enumerate(members)]
        rows[0].value = "rename"
        rows.append(Row("add a partner", self._name, len(members), self.plan.free_name()))
        if len(members) > 1:
            rows.append(Row("drop a partner", self.plan.set_members, self.seat, members[:-1]))
        if len(self.plan.sides) > self.plan.rules.SIDES[0]:
            rows.append(Row("remove", self._remove))
        return rows + self.option_rows()

    def _name(self, place: int, suggestion: str) -> None:
        def done(name: str) -> None:
            members = self.plan.sides[self.seat][1]
            self.plan.set_members(self.seat, members[:place] + (name,) + members[place + 1 :])
            self.console.close()

        self.console.open(Naming(self.console, suggestion, done))

    def _remove(self) -> None:
        self.plan.remove_side(self.seat)
        self.console.close()
