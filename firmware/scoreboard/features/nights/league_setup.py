"""The menu that sets up a league night."""

from scoreboard.features.league.store import read_league
from scoreboard.features.menus.menu import Menu, Row
from scoreboard.features.nights.kinds import LEAGUE, read_teams
from scoreboard.features.waiting import leave_menus_for
from scoreboard.ui.console import Console


def open_league_night(console: Console) -> None:
    if league := read_league(console.scorer.board.files):
        from scoreboard.features.league.menu import open_fixtures

        open_fixtures(console, league)
    else:
        console.modes.open(LeagueSetup(console))


class LeagueSetup(Menu):
    """Names the two teams of a fixture that belongs to no loaded league."""

    def __init__(self, console: Console) -> None:
        match = console.scorer.match
        self._teams = [match.tags.get("home", "Home") if match else "Home", "Away"]
        rows = [
            Row("start", self._start),
            Row("home", self._rename, 0, key="1", value=self._teams[0]),
            Row("away", self._rename, 1, key="2", value=self._teams[1]),
        ]
        super().__init__(console, "league night", rows)

    def _rename(self, team: int) -> None:
        from scoreboard.features.menus.name_entry import NameEntry

        def typed(name: str) -> None:
            self._teams[team] = self.rows[self.selected].value = name
            self.selected = 0
            self.console.modes.close()

        self.console.modes.open(NameEntry(self.console, self._teams[team], typed))

    def _start(self) -> None:
        console, teams = self.console, read_teams(self._teams)
        # The heap cannot hold both the set-up menus and the code that opens a night.
        leave_menus_for(console, "start_night", LEAGUE, teams, console.settings.league_card)
