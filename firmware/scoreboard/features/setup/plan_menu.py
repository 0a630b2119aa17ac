"""What the menus that change a plan share, and the menu of its options."""

from collections.abc import Callable

from scoreboard.features.menus.long_values import MORE, fit_list, list_lines
from scoreboard.features.menus.menu import Menu, Row
from scoreboard.features.menus.people import PersonMenu
from scoreboard.features.setup.labels import option_label, value_label
from scoreboard.features.setup.plan import Plan
from scoreboard.features.starter.tag import IN_ORDER
from scoreboard.rules.options import Option
from scoreboard.screens.scenes import Listing, Scene
from scoreboard.ui.console import Console
from scoreboard.ui.legend import BACK, CHOOSE, HELP, MENU

_MAX_DIGITS = 5


class PlanMenu(Menu):
    """A menu whose rows are rebuilt as the plan changes. MENU calls `start`."""

    IGNORES_DARTS = True

    def __init__(self, console: Console, plan: Plan, start: Callable[[], None]) -> None:
        super().__init__(console, "", [])
        self.plan = plan
        self.start = start

    def code_in_use(self) -> list[object]:
        return [self, self.plan.rules]

    def list_rows(self) -> list[Row]:
        raise NotImplementedError

    def refresh(self) -> None:
        self.rows = self.list_rows()
        self.selected = min(self.selected, len(self.rows) - 1)

    def press(self, key: str) -> None:
        self.refresh()
        if key == MENU:
            self.start()
        elif key == HELP:
            self.open_help(self.plan.rules)
        else:
            super().press(key)

    def scene(self) -> Scene:
        self.refresh()
        return super().scene()

    def hints(self) -> list[str]:
        return ["# pick  D play", "A up  B down", "C help  * back"]

    def ask_person(self, title: str, done: Callable[[str], None], guest_number: int) -> None:
        plan, console = self.plan, self.console
        menu = PersonMenu(console, title, plan.sides, done, (), plan.allows_bots(), guest_number)
        console.modes.open(menu)


class OptionsMenu(PlanMenu):
    """The game's options, and who throws first. No row has a digit: digits retype a value."""

    # The side whose own options these are, or None for the match's.
    seat: int | None = None
    _digits = ""

    def list_rows(self) -> list[Row]:
        plan = self.plan
        rows = self.option_rows() + [Row("first", plan.step_starter, value=plan.starter)]
        if plan.starter != IN_ORDER and "opener" in plan.options:
            rows.append(Row("asked", plan.step_occasion, value=plan.occasion))
        return rows

    def option_rows(self) -> list[Row]:
        rows = []
        for option in self.plan.offered():
            if self.seat is None or option.by_side:
                label = option_label(option)
                text = fit_list(label, value_label(self.plan.value(option, self.seat)))
                rows.append(Row(label, self.plan.step, option, self.seat, value=text))
        return rows

    def press(self, key: str) -> None:
        self.refresh()
        option = self._typed_option()
        digits, self._digits = self._digits, ""
        if option and key.isdigit():
            self._digits = (digits + key)[:_MAX_DIGITS]
        elif digits and key in BACK:
            self._digits = digits[:-1]
        else:
            if option and digits:
                self.plan.choose(option, self.seat, option.read(digits))
            if not (digits and key in CHOOSE):
                super().press(key)

    def scene(self) -> Scene:
        listing = super().scene()
        assert isinstance(listing, Listing)
        row = self.rows[self.selected]
        if self._digits:
            listing.rows[self.selected] = (row.label, self._digits + "_")
            listing.is_typing = True
        elif row.value.endswith(MORE):
            # The whole list comes first, and then each of the usual footers.
            lines = list_lines(self.plan.value(row.arguments[0], self.seat))
            place = self.console.screen.beat % (len(lines) + len(self.hints()))
            if place < len(lines):
                listing.footer = lines[place]
        return listing

    def hints(self) -> list[str]:
        if self._digits:
            return ["# ok  * delete"]
        hints = ["or type a value"] * bool(self._typed_option())
        return ["# change"] + hints + ["A up  B down", "D play  * back"]

    def _typed_option(self) -> Option | None:
        """Return the selected row's option, if it takes a number."""
        for argument in self.rows[self.selected].arguments:
            if isinstance(argument, Option) and argument.span:
                return argument
        return None
