"""Menus that set up a knockout, a round robin or winner stays on.

They use both the set-up menus and `nights`, and so belong to neither feature.
"""

from scoreboard.features.chance import chance_from
from scoreboard.features.menus.menu import Menu, Row, numbered
from scoreboard.features.menus.names import BESIDE_VALUE, fit_names
from scoreboard.features.menus.people import PersonMenu
from scoreboard.features.nights.kinds import (
    KNOCKOUT,
    MOST_ENTRANTS,
    STAYS_ON,
    VARIANTS,
    check_entrants,
)
from scoreboard.features.setup.menu import Setup
from scoreboard.features.setup.plan import Plan
from scoreboard.features.waiting import leave_menus_for
from scoreboard.rules.catalogue import read_game
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import DEFAULT_SIDES, Side, fold_case, format_sides
from scoreboard.screens.fonts import SMALL
from scoreboard.ui.console import Console

# In pixels: the room for a game's name beside its row's label.
_GAME_WIDTH = 32


def open_pub_night(console: Console, plan: Plan, kind: str, label: str) -> None:
    setup = _PubSetup(console, plan, kind, label)
    console.modes.open(setup)
    setup.ask_people()


class _PubSetup(Setup):
    def __init__(self, console: Console, plan: Plan, kind: str, label: str) -> None:
        super().__init__(console)
        self.plan = plan
        self._kind, self._variant = kind, ""
        self.title = label
        # The last match's players are entered, unless they were teams or had the default names.
        is_unnamed = format_sides(plan.sides) == DEFAULT_SIDES
        has_teams = any(team for team, _ in plan.sides)
        self._names = [] if is_unnamed or has_teams else [members[0] for _, members in plan.sides]
        defaults = read_game(plan.rules.NAME, console.settings.house_options)[1]
        for option in plan.offered():
            if isinstance(plan.value(option, None), tuple):  # Drop the last match's handicaps.
                plan.choose(option, None, defaults[option.name])

    def list_rows(self) -> list[Row]:
        name = self.game_name()
        is_short = SMALL.measure(name) <= _GAME_WIDTH
        rows = [
            Row("start", self.start),
            Row("game" if is_short else name, self.ask_family, key="1", value=name * is_short),
            Row("players", self.ask_people, key="2", value=str(len(self._names))),
            Row("options", self.open_options, key="3"),
        ]
        if self._kind == KNOCKOUT:
            label, value = "3rd place", "yes" if self._variant else "no"
        else:
            label, value = "meet", "twice" if self._variant else "once"
        return rows + [Row(label, self._toggle, key="4", value=value)] * (self._kind in VARIANTS)

    def _toggle(self) -> None:
        self._variant = "" if self._variant else VARIANTS[self._kind]

    def begin(self) -> None:
        check_entrants(self._kind, len(self._names))
        console, plan, names = self.console, self.plan, list(self._names)
        if self._kind != STAYS_ON:
            random_below = chance_from(console.scorer.board)
            names = [names.pop(random_below(count)) for count in range(len(names), 0, -1)]
        game, starter = plan.game_text(), plan.starter_tag()
        leave_menus_for(console, "start_night", self._kind, names, game, starter, self._variant)

    def ask_people(self) -> None:
        """Open a list of names, in which picking one enters or removes that player."""
        self.selected = 0
        console, names = self.console, self._names
        offered = console.settings.regulars()
        menu = Menu(console, "", [])

        def toggle(name: str) -> None:
            folded = [fold_case(each) for each in names]
            if fold_case(name) in folded:
                del names[folded.index(fold_case(name))]
            elif len(names) == MOST_ENTRANTS:
                raise RefusalError("it takes at most %d players" % MOST_ENTRANTS)
            else:
                names.append(name)
            refresh()

        def add(name: str) -> None:
            if fold_case(name) in [fold_case(each) for each in names]:
                raise RefusalError("%s is in already" % name)
            toggle(name)

        def ask_other() -> None:
            listed: list[Side] = [("", tuple(offered))] * bool(offered)
            bots, number = self.plan.allows_bots(), len(names) + 1
            console.modes.open(PersonMenu(console, "who else?", listed, add, (), bots, number))

        def refresh() -> None:
            known = [fold_case(name) for name in offered]
            offered.extend([name for name in names if fold_case(name) not in known])
            if len(menu.rows) != 2 + len(offered):
                menu.rows = []  # Free them before more are made.
                labels = fit_names(offered, BESIDE_VALUE)
                menu.rows = [
                    Row("done", console.modes.close),
                    Row("someone else", ask_other, key="0"),
                ]
                menu.rows += numbered(
                    [Row(label, toggle, name) for label, name in zip(labels, offered)]
                )
            entered = [fold_case(name) for name in names]
            for row, name in zip(menu.rows[2:], offered):
                row.value = "in" * (fold_case(name) in entered)
            menu.title = "%d playing" % len(names)

        refresh()
        menu.selected = 0 if names else min(2, len(menu.rows) - 1)
        console.modes.open(menu)
