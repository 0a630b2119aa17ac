"""Groups matches into league fixtures and pub nights, and ranks the teams."""

import json
import sqlite3
from collections import Counter, defaultdict
from typing import NamedTuple

from chalker.season.archive import Archive
from chalker.season.reading import person_key
from chalker.season.selection import IN_ORDER, Selection
from chalker.season.standings import LEAGUE_POINTS
from chalker.season.tags import NightGame


class Night(NamedTuple):
    event: str
    date: str
    date_assumed: bool
    # By the number of its match, in the order of the card.
    games: dict[int, NightGame]

    @property
    def kind(self) -> str:
        return next((game.kind for game in self.games.values() if game.kind), "")

    @property
    def teams(self) -> list[str]:
        return min(self.games.values(), key=lambda game: not is_scored(game)).teams

    @property
    def score(self) -> list[float]:
        shares = [points_of(game) for game in self.games.values()]
        return [round(sum(share[side] for share in shares), 3) for side in (0, 1)]

    @property
    def length(self) -> int:
        return max(len(self.games), *(game.card_length for game in self.games.values()))

    @property
    def decided(self) -> int:
        return sum(map(is_scored, self.games.values()))


class Team(NamedTuple):
    name: str
    results: Counter[str]
    # For and against.
    points: list[float]

    @property
    def rank(self) -> tuple[float, ...]:
        """Lower is better, and teams that are level share a place."""
        earned = sum(self.results[result] * worth for result, worth in LEAGUE_POINTS.items())
        return -earned, round(self.points[1] - self.points[0], 3), -self.points[0]


def is_scored(game: NightGame) -> bool:
    return game.kind == "league" and bool(game.winners) and not game.fault


def points_of(game: NightGame) -> list[float]:
    winners = game.winners if game.winners and is_scored(game) else []
    return [game.points / len(winners) if side in winners else 0 for side in (0, 1)]


def nights(archive: Archive, selection: Selection) -> list[Night]:
    """Return every night that has a selected match, with all its matches, oldest first."""
    selection = selection.counted().also("night != ''")
    matches: dict[str, list[sqlite3.Row]] = defaultdict(list)
    for row in archive.execute(
        f"""SELECT number, date, date_assumed, event, night, night_game FROM matches WHERE counted
        AND night IN (SELECT night FROM matches WHERE {selection.where}) ORDER BY {IN_ORDER}""",
        selection.values,
    ):
        matches[row["night"]].append(row)
    return [_night(rows) for rows in matches.values()]


def fixtures(found: list[Night]) -> list[Night]:
    return [night for night in found if night.kind == "league"]


def teams(found: list[Night]) -> list[Team]:
    """Return the teams, best first. Only finished fixtures count."""
    table: dict[str, Team] = {}
    for fixture in fixtures(found):
        score = fixture.score
        for name, (ours, theirs) in zip(fixture.teams, (score, score[::-1]), strict=True):
            team = table.setdefault(person_key(name), Team(name, Counter(), [0, 0]))
            if fixture.decided == fixture.length:
                team.results["won" if ours > theirs else "lost" if ours < theirs else "drawn"] += 1
                team.points[0] += ours
                team.points[1] += theirs
    named = [team for team in table.values() if team.name]
    return sorted(named, key=lambda team: (team.rank, person_key(team.name)))


def _night(rows: list[sqlite3.Row]) -> Night:
    first = min(rows, key=lambda row: row["date_assumed"])
    # A board's clock may be set for only part of a night, so order by filing and not by date.
    if any(row["date_assumed"] for row in rows):
        rows = sorted(rows, key=lambda row: row["number"])
    latest = {}
    for turn, row in enumerate(rows):
        game = NightGame(*json.loads(row["night_game"]))
        latest[(0, game.place) if game.place else (1, turn)] = row["number"], game
    event = next((row["event"] for row in rows if row["event"]), "")
    games = dict(latest[place] for place in sorted(latest))
    return Night(event, first["date"], bool(first["date_assumed"]), games)
