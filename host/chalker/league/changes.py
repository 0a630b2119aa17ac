"""The secretary's changes to a league, other than results. Each returns what it did, in words."""

from contextlib import suppress
from dataclasses import replace
from datetime import date

from chalker.league.current import played_result
from chalker.league.file import LeagueFile
from chalker.league.merging import with_score
from chalker.league.model import (
    ANOTHER_PLAYER,
    Fixture,
    GameResult,
    League,
    PointsRuling,
    Result,
    Transfer,
)
from chalker.league.notation import find_name, name_key, read_game
from chalker.league.pulled import Pulled
from chalker.league.reading import read_squad
from chalker.league.scoring import card_game, check_result, is_cut_short, played_score
from scoreboard.rules.refusal import RefusalError, quote


def find_team(league: League, word: str) -> str:
    return find_name(word, (team.name for team in league.teams), "team")


def postpone(file: LeagueFile, fixture: Fixture, day: date) -> str:
    file.save()  # A fixture that had no number yet gets its first date recorded.
    file.store(replace(fixture, date=day))
    return f"{fixture} is now on {day}"


def adjourn(file: LeagueFile, fixture: Fixture, pulled: Pulled | None, day: date | None) -> str:
    result = fixture.result
    with suppress(RefusalError):  # A pulled result that is faulty or differs does not count.
        result = played_result(file.league, fixture, pulled)
    if played_score(file.league, result):
        raise RefusalError(f"{fixture} has its final result")
    file.save()
    file.store(replace(fixture, is_adjourned=True, date=day or fixture.date))
    return f"{fixture} is adjourned" + f" to {day}" * bool(day)


def deduct(file: LeagueFile, team: str, points: float, reason: str) -> str:
    if not points:
        raise RefusalError("give the points to take away, like 2")
    if PointsRuling(team, -points, reason) in file.league.points_rulings:
        return "That ruling is in already: a second one needs a reason of its own"
    file.add_ruling(
        {"team": team, "points": -points if points % 1 else -int(points), "reason": reason}
    )
    return f"{team} lose {points:g} point{'s' * (points != 1)}"


def withdraw(file: LeagueFile, team: str, reason: str) -> str:
    if not file.league.has_withdrawn(team):
        file.add_ruling({"team": team, "withdrawn": True, "reason": reason})
    return f"{team} have withdrawn, and their results are struck out"


def rule_on_game(
    file: LeagueFile,
    fixture: Fixture,
    pulled: Pulled | None,
    number: int,
    awarded_to: str | None,
    legs: str | None,
    reason: str,
) -> str:
    """Award a game, or else strike it out. `legs` is how it ended, if only the score is known."""
    league = file.league
    entry = card_game(league.card, number)
    winner = awarded_to and find_name(awarded_to, fixture.teams, f"team in {fixture} called")
    done = f"Game {number} of {fixture} is {f'awarded to {winner}' if winner else 'struck out'}"
    for ruling in league.game_rulings:
        if (ruling.fixture, ruling.game) == (fixture.number, number):
            if ruling.awarded_to != winner:
                raise RefusalError(
                    f"game {number} has another ruling: delete it from the file first"
                )
            return f"{done} already"
    result = played_result(league, fixture, pulled) or Result()
    if result.conceded_by is not None:
        raise RefusalError(f"{fixture} was conceded, so it has no games")
    if number not in [game.number for game in result.games]:
        if legs:
            game = read_game(league.card, f"{number}: {legs}")
            if is_cut_short(league.card, game):
                raise RefusalError(f"game {number} is {entry.game}, which cannot end {legs}")
            result = replace(result, games=(*result.games, game))
            check_result(league, result)
            file.store(replace(fixture, result=with_score(league, result)))
        elif result.score:
            raise RefusalError(
                f"only the score of {fixture} is known: give game {number}'s legs as played, "
                "the home team's first, like --legs 3-2"
            )
    verdict = {"awarded-to": winner, "struck-out": not winner, "reason": reason}
    file.add_ruling({"fixture": fixture.number, "game": number, **verdict})
    return done


def transfer(file: LeagueFile, word: str, old_team: str | None, new_team: str, day: date) -> str:
    league = file.league
    teams = [team for team in league.teams if old_team in (None, team.name)]
    name = find_name(word, {each.name for team in teams for each in team.players}, "player")
    squads = {team.name: [each.name for each in team.players] for team in league.teams}
    holders = [team.name for team in teams if name_key(name) in map(name_key, squads[team.name])]
    if len(holders) > 1:
        raise RefusalError(f"{' and '.join(holders)} each have {quote(name)}: pick one with --from")
    if name_key(name) in map(name_key, squads[new_team]):
        raise RefusalError(f"{new_team} have {quote(name)} already")
    file.save()  # The player's number in the old team is recorded first.
    staying = [each for each in squads[holders[0]] if name_key(each) != name_key(name)]
    file.set_squad(holders[0], staying)
    file.set_squad(new_team, [*squads[new_team], name])
    file.add_transfer(Transfer(name, holders[0], new_team, day))
    return f"{name} moves from {holders[0]} to {new_team} on {day}"


def name_player(
    file: LeagueFile,
    fixture: Fixture,
    pulled: Pulled | None,
    word: str,
    team: str | None,
    numbers: list[int],
) -> str:
    """Say who another player was, in the games with these numbers or else in the only one."""
    result = played_result(file.league, fixture, pulled) or Result()
    places = [
        (game.number, side)
        for game in result.games
        for side, each in enumerate(fixture.teams)
        if ANOTHER_PLAYER in game.players[side] and team in (None, each)
        if game.number in numbers or not numbers
    ]
    if not places or set(numbers) - {number for number, _ in places}:
        raise RefusalError(f"{fixture} has no '{ANOTHER_PLAYER}' there to name")
    side = places[0][1]
    if any(other != side for _, other in places):
        raise RefusalError("each team had another player: pick one with --team")
    listed = ", ".join(str(number) for number, _ in places)
    if len(places) > 1 and not numbers:
        raise RefusalError(f"another player is in games {listed}: give --game for each of theirs")
    (name,) = read_squad([word])
    squad = [each.name for each in file.league.team(fixture.teams[side]).players]
    name = next((each for each in squad if name_key(each) == name_key(name)), name)
    games = [
        _named(game, side, name) if (game.number, side) in places else game for game in result.games
    ]
    file.store(replace(fixture, result=replace(result, games=tuple(games))))
    return f"{name} played for {fixture.teams[side]} in game{'s' * (len(places) > 1)} {listed}"


def _named(game: GameResult, side: int, name: str) -> GameResult:
    names = list(game.players[side])
    if name in names:
        raise RefusalError(f"{name} is in game {game.number} already")
    names[names.index(ANOTHER_PLAYER)] = name
    home, away = game.players
    return replace(game, players=(home, tuple(names)) if side else (tuple(names), away))
