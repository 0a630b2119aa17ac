"""Puts a league's card, teams, squads and fixtures on a board."""

import secrets
from typing import Any

from chalker.device.connection import Connection, Reply, explaining_old_firmware
from chalker.errors import ChalkerError
from chalker.league.codes import codes_carry_players
from chalker.league.model import Fixture, League, Team
from chalker.panel_names import warn_of_undrawable
from scoreboard.features.league import store
from scoreboard.features.nights.night import LONGEST_TITLE

_LEGS_ONLY = (
    "With full squads this card is too big for one result code, which then carries legs only: "
    "pull the board for the players."
)


def ask_about_league(connection: Connection, **arguments: object) -> Reply:
    """Ask for the loaded league. Firmware that has no leagues is refused with the cure."""
    with explaining_old_firmware("this firmware is too old for that"):
        return connection.ask("league", **arguments)


def load_requests(league: League) -> list[tuple[str, dict[str, Any]]]:
    """Return the verb and arguments of each request. Only the last changes the board's league."""
    teams = _teams(league)
    names = [team.name for team in teams]
    _require_room(len(teams), store.MOST_TEAMS, "teams", "the league")
    load = secrets.token_hex(4)
    requests: list[tuple[str, dict[str, Any]]] = [
        ("league-team", {"load": load, "team": index} | _team_arguments(league, team, names))
        for index, team in enumerate(teams)
    ]
    # The name is each match's `event`, and in a log `#` starts a comment.
    name = " ".join(league.name.replace("#", "").split())[:LONGEST_TITLE].rstrip()
    heading = {"id": league.id, "name": name, "card": league.card_text, "teams": ",".join(names)}
    return [*requests, ("league-commit", {"load": load} | heading)]


def load_league(league: League, port: str | None) -> str:
    """Load a league whose fixtures and players are numbered, and return a line that says so."""
    requests = load_requests(league)
    with Connection(port) as connection:
        ask_about_league(connection)
        for verb, arguments in requests:
            connection.ask(verb, **arguments)
    teams = _teams(league)
    players = [player.name for team in teams for player in team.players]
    warn_of_undrawable(",".join([team.name for team in teams] + players))
    fixtures = sum(not league.is_struck_out(fixture) for fixture in league.fixtures)
    done = f"Loaded {len(teams)} teams, {len(players)} players and {fixtures} fixtures."
    return done if codes_carry_players(league) else f"{done} {_LEGS_ONLY}"


def _teams(league: League) -> list[Team]:
    return [team for team in league.teams if not league.has_withdrawn(team.name)]


def _require_room(count: int, most: int, what: str, owner: str) -> None:
    if count > most:
        raise ChalkerError(f"{owner} has {count} {what}, and a board holds at most {most}")


def _team_arguments(league: League, team: Team, names: list[str]) -> dict[str, Any]:
    fixtures = [each for each in league.fixtures if each.home == team.name and each.away in names]
    _require_room(len(team.players), store.MOST_PLAYERS, "players", team.name)
    _require_room(len(fixtures), store.MOST_HOME_FIXTURES, "home fixtures", team.name)
    return {
        "players": ",".join(f"{player.number}:{player.name}" for player in team.players),
        "fixtures": ",".join(
            f"{each.number}:{each.date}:{names.index(each.away)}:{_games_played(league, each)}"
            for each in fixtures
        ),
    }


def _games_played(league: League, fixture: Fixture) -> str:
    """Return the games that are no longer to be played, as a board stores them."""
    result = fixture.result
    if result and not result.games:
        return store.ALL_PLAYED
    games = {game.number for game in result.games} if result else set()
    games |= {ruling.game for ruling in league.game_rulings if ruling.fixture == fixture.number}
    return store.ALL_PLAYED if len(games) >= len(league.card) else ".".join(map(str, sorted(games)))
