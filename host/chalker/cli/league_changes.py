"""The actions of `chalker league` that record a postponement, a ruling or a transfer."""

import argparse
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeAlias

from chalker.cli.league_editing import editing_league
from chalker.league import changes
from chalker.league.current import current_league
from chalker.league.entering import find_fixture, still_to_come
from chalker.league.file import LeagueFile
from chalker.league.model import Fixture, ResultError
from chalker.league.notation import read_number, read_pairing
from chalker.league.pulled import Pulled
from chalker.logs.result import printable
from chalker.printing import print_warnings
from chalker.season.options import day, typed
from scoreboard.rules.refusal import RefusalError

_Change: TypeAlias = Callable[[LeagueFile, dict[int, Pulled], argparse.Namespace], str]


def add_actions(add_action: Callable[..., argparse.ArgumentParser]) -> None:
    def add(name: str, summary: str, change: _Change, subject: str) -> argparse.ArgumentParser:
        action = add_action(name, summary, partial(_run, change))
        example = 'like "Crown v Swan", or its number' if subject == "fixture" else None
        action.add_argument(subject, type=typed, metavar=subject.upper(), help=example)
        if subject == "fixture":
            action.add_argument("--date", type=day, help="the fixture's, if it is in doubt")
        return action

    postpone = add("postpone", "give a fixture a new date", _postpone, "fixture")
    postpone.add_argument("to", type=day, metavar="DATE")
    adjourn = add("adjourn", "mark a fixture as begun but not finished", _adjourn, "fixture")
    adjourn.add_argument("to", nargs="?", type=day, metavar="DATE", help="when it goes on")
    strike = add("strike", "strike out one game of a fixture", _rule_on_game, "fixture")
    strike.set_defaults(team=None)
    award = add("award", "award one game of a fixture to a team", _rule_on_game, "fixture")
    for action in (strike, award):
        action.add_argument("game", type=int, metavar="GAME", help="its number on the card")
        action.add_argument("--legs", help="how it ended, like 3-2, if only the score was entered")
    award.add_argument("team", type=typed, metavar="TEAM")
    deduct = add("deduct", "take league points from a team", _deduct, "team")
    deduct.add_argument("points", metavar="POINTS")
    withdraw = add("withdraw", "take a team out, with its results", _withdraw, "team")
    for action in (strike, award, deduct, withdraw):
        action.add_argument("--reason", default="", type=typed, help="shown with the ruling")
    transfer = add("transfer", "move a player to another team", _transfer, "player")
    transfer.add_argument("team", type=typed, metavar="TEAM", help="the new team")
    transfer.add_argument("--from", dest="old_team", type=typed, metavar="TEAM", help="if in doubt")
    transfer.add_argument("--date", type=day, help="the last day in the old team (default: today)")
    name = add("name", "say who 'another player' was", _name, "fixture")
    name.add_argument("player", type=typed, metavar="PLAYER")
    name.add_argument("--team", type=typed, help="if both teams had another player")
    name.add_argument("--game", action="append", default=[], type=int, help="may be repeated")


def _run(change: _Change, options: argparse.Namespace) -> int:
    with editing_league(options) as (file, pulled):
        try:
            done = change(file, pulled, options)
        except RefusalError as refusal:
            raise ResultError(str(refusal)) from refusal
    print(printable(done))
    print_warnings(current_league(file, pulled).warnings)
    return 0


def _fixture(file: LeagueFile, options: argparse.Namespace) -> Fixture:
    league = file.league
    for fixture in league.fixtures:
        if str(fixture.number) == options.fixture:
            if options.date not in (None, fixture.date):
                raise ResultError(f"fixture {fixture.number} is {fixture}, not on {options.date}")
            return fixture
    if options.fixture.isdigit():
        raise ResultError(f"no fixture has the number {options.fixture}: see 'league fixtures'")
    teams = read_pairing(options.fixture, [team.name for team in league.teams])
    return find_fixture(league, *teams, options.date)


def _begun_fixture(
    file: LeagueFile, pulled: dict[int, Pulled], options: argparse.Namespace
) -> Fixture:
    """Refuse a fixture that is still to come: its teams may have been given the wrong way."""
    fixture = _fixture(file, options)
    is_begun = fixture.result or fixture.is_adjourned or fixture.number in pulled
    if fixture.date > date.today() and not (is_begun or options.date):
        raise ResultError(f"{still_to_come(fixture)}, or check that the home team is first")
    return fixture


def _postpone(file: LeagueFile, _: dict[int, Pulled], options: argparse.Namespace) -> str:
    return changes.postpone(file, _fixture(file, options), options.to)


def _adjourn(file: LeagueFile, pulled: dict[int, Pulled], options: argparse.Namespace) -> str:
    fixture = _begun_fixture(file, pulled, options)
    return changes.adjourn(file, fixture, pulled.get(fixture.number), options.to)


def _rule_on_game(file: LeagueFile, pulled: dict[int, Pulled], options: argparse.Namespace) -> str:
    fixture = _begun_fixture(file, pulled, options)
    ruling = options.game, options.team, options.legs, options.reason
    return changes.rule_on_game(file, fixture, pulled.get(fixture.number), *ruling)


def _deduct(file: LeagueFile, _: dict[int, Pulled], options: argparse.Namespace) -> str:
    team = changes.find_team(file.league, options.team)
    return changes.deduct(file, team, read_number(options.points.lstrip("-")), options.reason)


def _withdraw(file: LeagueFile, _: dict[int, Pulled], options: argparse.Namespace) -> str:
    return changes.withdraw(file, changes.find_team(file.league, options.team), options.reason)


def _transfer(file: LeagueFile, _: dict[int, Pulled], options: argparse.Namespace) -> str:
    old_team = options.old_team and changes.find_team(file.league, options.old_team)
    new_team = changes.find_team(file.league, options.team)
    return changes.transfer(file, options.player, old_team, new_team, options.date or date.today())


def _name(file: LeagueFile, pulled: dict[int, Pulled], options: argparse.Namespace) -> str:
    fixture = _fixture(file, options)
    team = options.team and changes.find_team(file.league, options.team)
    return changes.name_player(
        file, fixture, pulled.get(fixture.number), options.player, team, options.game
    )
