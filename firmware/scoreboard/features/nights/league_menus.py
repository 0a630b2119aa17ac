"""Set up a fixture, change its order, and pick the people for each game."""

from scoreboard.features.menus.menu import Menu, Row, numbered
from scoreboard.features.menus.name_entry import Naming
from scoreboard.features.menus.people import People
from scoreboard.features.nights import running
from scoreboard.features.nights.night import LEAGUE, score_of
from scoreboard.features.nights.screens import require_no_night, show_night
from scoreboard.features.setup.start_screens import show_start
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import seat_of
from scoreboard.ui.legend import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.nights.league import League
    from scoreboard.features.nights.night_menu import NightMenu
    from scoreboard.rules.sides import Side
    from scoreboard.ui.console import Console

    # (the home side once it is complete, the side that is being picked)
    Steps = list[tuple[tuple[str, ...], tuple[str, ...]]]

_LARGEST_SIDE = 8


def open_league_night(console: "Console") -> None:
    require_no_night(console)
    console.modes.open(LeagueSetup(console))


class LeagueSetup(Menu):
    def __init__(self, console: "Console") -> None:
        match = console.scorer.match
        home = match.tags.get("home", "Home") if match else "Home"
        rows = [
            Row("start", self._start),
            Row("home", self._rename, 1, key="1", value=home),
            Row("away", self._rename, 2, key="2", value="Away"),
        ]
        super().__init__(console, "league night", rows)

    def _rename(self, place: int) -> None:
        def typed(name: str) -> None:
            self.rows[place].value = name
            self.selected = 0
            self.console.modes.close()

        self.console.modes.open(Naming(self.console, self.rows[place].value, typed))

    def _start(self) -> None:
        console = self.console
        teams = [row.value for row in self.rows[1:]]
        running.open_night(console.scorer, LEAGUE, teams, console.settings.league_card)
        show_night(console)


def open_card(menu: "NightMenu") -> None:
    """Any game can be played now, or again; one that is still to come can be moved."""
    night, console = menu.night, menu.console

    def ask_about(place: int) -> None:
        is_played = night.results[place - 1]
        rows = [
            Row("play again" if is_played else "play now", menu.unless_playing, menu.play, place),
            Row("forfeit", menu.ask_forfeit, place),
        ]
        if not is_played:
            rows.append(Row("make it next", menu.change, night.move, str(place), 0))
            rows.append(Row("make it last", menu.change, night.move, str(place), len(night.order)))
        menu.ask("%d %s" % (place, night.label(place)), rows)

    rows = [
        Row(
            night.label(place) if place < 10 else "%d %s" % (place, night.label(place)),
            ask_about,
            place,
            key=str(place) * (place < 10),
            value=score_of(night.results[place - 1]),
        )
        for place in night.order
    ]
    card = Menu(console, "the card", rows)
    card.selected = night.order.index(night.due() or 1)
    console.modes.open(card)


class Picking(People):
    """Asks for the next name of a game. `steps` has who had been picked after each answer.

    Each answer puts another of these in this one's place, since 16 would not fit the heap.
    """

    def __init__(self, console: "Console", night: "League", place: int, steps: "Steps") -> None:
        self._night, self._place, self._steps = night, place, steps
        self._size = size = night.games[place - 1][1]
        home, people = steps[-1]
        team = int(bool(home))
        known = [night.people(0), night.people(1)]
        picked: list[Side] = [("", home + people)]
        title = night.names[team] + (" %d" % (len(people) + 1) if size != 1 else "")
        super().__init__(console, title, picked + [("", tuple(known[0] + known[1]))], self._add)
        free = [name for name in known[team] if seat_of(picked, name) is None]
        own = [Row(name, self._add, name) for name in free]
        enough = [Row("no more", self._add, "")] * bool(people)
        if not (size or people) and 1 < len(free) <= _LARGEST_SIDE:
            enough = [Row("all %d" % len(free), self._add, "", tuple(free))]
        for row in self.rows:
            row.key = ""
        self.rows = numbered(own + self.rows + enough if size else enough + own + self.rows)

    def press(self, key: str) -> None:
        if key in BACK and self._steps[1:]:
            self._go_to(self._steps[:-1])
        else:
            super().press(key)

    def _add(self, name: str, everyone: tuple[str, ...] = ()) -> None:
        """With no name, the side is complete."""
        console, teams = self.console, self._night.names
        if console.modes.top is not self:
            console.modes.open(self)  # It closes itself before it gives a name from the roster.
        home, people = self._steps[-1]
        if seat_of([("", home)], name) is not None:
            raise RefusalError("%s is on the other side" % name)
        people += (name,) if name else everyone
        if name and len(people) < (self._size or _LARGEST_SIDE):
            self._go_to(self._steps + [(home, people)])
        elif home:
            sides = list(zip(teams, (home, people)))
            show_start(console, running.play(console.scorer, self._night, self._place, sides, True))
        else:
            self._go_to(self._steps + [(people, ())])

    def _go_to(self, steps: "Steps") -> None:
        self.rows = []
        self.console.modes.close()
        self.console.modes.open(Picking(self.console, self._night, self._place, steps))
