"""Matches typed teams and players with those of the league that a board has loaded."""

from contextlib import suppress
from datetime import date

from chalker.config.values import match_name
from chalker.device.connection import Connection, Declined
from chalker.errors import ChalkerError
from chalker.league.loading import ask_about_league
from chalker.league.notation import find_name, name_key
from chalker.parsing.people import two_sides
from chalker.printing import print_warning
from chalker.season import spelling
from scoreboard.features.league.history import FINISHED
from scoreboard.rules.refusal import RefusalError


def choose_fixture(connection: Connection, words: list[str], day: date | None) -> tuple[str, int]:
    """Return the home team and the number of the fixture that is meant.

    `words` name the home team, both teams or, for the board's next fixture, neither.
    """
    reply = ask_about_league(connection)
    if not reply["league"]:
        raise ChalkerError("no league is loaded: run 'chalker league load FILE'")
    teams = reply["league"]["teams"]
    typed = _typed_teams(words, teams)
    if not typed and not reply["next"]:
        raise ChalkerError("this board has had no fixture yet: name the home team")
    home = typed[0] if typed else teams[reply["next"][2]]
    reply = ask_about_league(connection, team=home)
    found = [
        (state == FINISHED, number != reply["next"][0], when, number)
        for number, when, _, away, state in reply["fixtures"]
        if typed[1:] in ([], [teams[away]]) and (not day or when == day.isoformat())
    ]
    wanted = " v ".join(typed or [home]) + (f" on {day}" if day else "")
    if not found:
        raise ChalkerError(f"the loaded league has no home fixture of {wanted}")
    is_finished, _, when, number = min(found)
    if is_finished and not day:
        raise ChalkerError(f"{wanted} has been played: to play it again, add --date {when}")
    return home, number


def _typed_teams(words: list[str], teams: list[str]) -> list[str]:
    whole = " ".join(words)
    names = two_sides(words) or (words if _are_two_teams(words, teams) else [whole])
    return [_find_team(name, teams) for name in names if name]


def _are_two_teams(words: list[str], teams: list[str]) -> bool:
    """Tell `Crown Swan` from `Red Lion` and `The Crown`."""
    whole = " ".join(words)
    if len(words) != 2 or spelling.name_key(whole) in map(spelling.name_key, teams):
        return False
    return all(_is_team(word, teams) for word in words) or not _is_team(whole, teams)


def _is_team(word: str, teams: list[str]) -> bool:
    try:
        _find_team(word, teams)
    except RefusalError:
        return False
    return True


def _find_team(word: str, teams: list[str]) -> str:
    """Match a team as the league's commands do, or else refuse it with a list of the teams."""
    with suppress(RefusalError):
        return find_name(word, teams, "team")
    return match_name(word, teams, "team")


def registered_names(connection: Connection, teams: list[str], sides: list[str]) -> list[str]:
    """Respell each side's players as their squad has them, and warn of any that it lacks."""
    if len(sides) != len(teams):
        return sides  # The board explains what is wrong.
    respelled = []
    for team, side in zip(teams, sides, strict=True):
        try:
            squad = [name for _, name in ask_about_league(connection, team=team).get("players", ())]
        except Declined:
            squad = []  # Another league has been loaded since the fixture began.
        players = [_registered_name(name.strip(), squad, team) for name in side.split("+")]
        respelled.append(" + ".join(players))
    return respelled


def _registered_name(typed: str, squad: list[str], team: str) -> str:
    # The league's key ignores punctuation, and the other knows more ways of changing case.
    for key in (spelling.name_key, name_key):
        for name in squad:
            if key(name) == key(typed):
                return name
    print_warning(f"'{typed}' is not in the squad of {team}, and plays as unlisted")
    return typed
