"""The file's record of the numbers that it has given to fixtures and players.

It also shows later edits: a postponed or deleted fixture, a renamed team, or a transfer.
"""

import datetime
import re
from dataclasses import dataclass, replace

from chalker.league.fields import Section
from chalker.league.model import Fixture, Player, Team, Transfer
from chalker.league.notation import name_key
from chalker.parsing.dates import read_date
from scoreboard.rules.refusal import RefusalError, quote

_KEYS = ("id", "last-fixture", "last-player", "fixtures", "players")


@dataclass(frozen=True)
class FirstListing:
    """A fixture as it was when it got its number."""

    date: datetime.date
    home: str
    away: str


class Numbering:
    """The table [numbers]. New numbers are added in memory, for `LeagueFile` to store."""

    def __init__(self, top: Section) -> None:
        section = self._section = top.section("numbers", _KEYS)
        self.id, self.last_fixture, self.last_player = "", 0, 0
        self.fixtures: dict[int, FirstListing] = {}
        self.players: dict[int, Player] = {}
        self.new_transfers: list[Transfer] = []
        self.warnings: list[tuple[int, str]] = []
        with section.reading("id"):
            self.id = section.string("id", "")
            if not re.fullmatch("([0-9a-f]{8})?", self.id):
                raise RefusalError(f"the id has 8 digits and letters a to f, not {quote(self.id)}")
        with section.reading():
            self.last_fixture = section.count("last-fixture", "0")
            self.last_player = section.count("last-player", "0")
        listed = section.section("fixtures", None)
        for key in listed.values:
            with listed.reading(key):
                number, day, home, away = _split(listed, key, "2027-01-08: Crown, Swan")
                self.fixtures[int(number)] = FirstListing(read_date(day), home, away)
        listed = section.section("players", None)
        for key in listed.values:
            with listed.reading(key):
                number, team, name = _split(listed, key, "Crown: Ann")
                self.players[int(number)] = Player(int(number), name, team, False)

    def number_fixtures(self, fixtures: list[Fixture], teams: list[str]) -> list[Fixture]:
        """Check the fixtures against the record, and number those whose number is 0."""
        self._follow_renames(fixtures, teams)
        used = {each.number for each in fixtures}
        self.last_fixture = max([self.last_fixture, *used, *self.fixtures])
        missing = {number: first for number, first in self.fixtures.items() if number not in used}
        numbered = []
        for fixture in fixtures:
            number = fixture.number
            if not number:
                # A fixture that has only lost its number's line gets the same number back.
                same = [n for n, old in missing.items() if (old.home, old.away) == fixture.teams]
                number = same[0] if len(same) == 1 else self.last_fixture + 1
                self.last_fixture = max(self.last_fixture, number)
                missing.pop(number, None)
            first = self.fixtures.setdefault(number, FirstListing(fixture.date, *fixture.teams))
            if (first.home, first.away) != fixture.teams:
                reason = (
                    f"fixture {number} is {first.home} v {first.away} to boards and their codes: "
                    "put the teams back, or delete this fixture's number to make it a new one"
                )
                self._section.faults.append((fixture.line, reason))
            numbered.append(replace(fixture, number=number, first_date=first.date))
        for number, first in missing.items():
            reason = (
                f"fixture {number}, {first.home} v {first.away} on {first.date}, has gone from the "
                "file with any result: put it back, or delete this line too"
            )
            self.warnings.append((self._section.line("fixtures", str(number)), reason))
        return numbered

    def number_players(
        self, squads: dict[str, list[str]], transfers: list[Transfer]
    ) -> tuple[Team, ...]:
        """Number the players, and find the moves that the file's `transfers` do not list yet.

        A name that has left one team, and is new to another or back in it, has moved.
        """
        self.last_player = max([self.last_player, *self.players])
        known = {(each.team, name_key(each.name)): each for each in self.players.values()}
        listed = {(team, name_key(name)) for team, names in squads.items() for name in names}
        gone = _transferred_away(transfers)
        left = {
            key[1]: each.team
            for key, each in known.items()
            if key not in listed and key not in gone and each.team in squads
        }
        teams = []
        for team, names in squads.items():
            players = []
            for name in names:
                key = team, name_key(name)
                if key in known:
                    number = known[key].number
                else:
                    number = self.last_player = self.last_player + 1
                if (key not in known or key in gone) and (old_team := left.get(key[1])):
                    self.new_transfers.append(Transfer(name, old_team, team))
                self.players[number] = Player(number, name, team)
                players.append(self.players[number])
            teams.append(Team(team, tuple(players)))
        return tuple(teams)

    def _follow_renames(self, fixtures: list[Fixture], teams: list[str]) -> None:
        """A team is renamed if its name has gone, and a new one stands in its fixtures."""
        recorded = {team for first in self.fixtures.values() for team in (first.home, first.away)}
        names = {
            old: new
            for fixture in fixtures
            if (first := self.fixtures.get(fixture.number))
            for old, new in zip((first.home, first.away), fixture.teams, strict=True)
            if old not in teams and new not in recorded
        }
        for number, first in self.fixtures.items():
            home, away = (names.get(team, team) for team in (first.home, first.away))
            self.fixtures[number] = FirstListing(first.date, home, away)
        for number, player in self.players.items():
            self.players[number] = replace(player, team=names.get(player.team, player.team))


def _transferred_away(transfers: list[Transfer]) -> set[tuple[str, str]]:
    """Return the team and the name's key of each player who left a team and has not come back."""
    gone = set()
    for each in transfers:
        gone.add((each.old_team, name_key(each.player)))
        gone.discard((each.new_team, name_key(each.player)))
    return gone


def _split(section: Section, key: str, example: str) -> list[str]:
    """Return an entry's number and then its fields, which must be as many as the example's."""
    fields = [field.strip() for field in re.split("[:,]", section.string(key))]
    is_complete = all(fields) and len(fields) == len(re.split("[:,]", example))
    if not (is_complete and re.fullmatch("[1-9][0-9]{0,5}", key)):
        raise RefusalError(f'the commands write these lines like 1 = "{example}"')
    return [key, *fields]
