"""Warns of what may be a slip in a league, though it could also be meant."""

from collections import Counter

from chalker.league.model import ANOTHER_PLAYER, HOME, Fixture, League
from chalker.league.notation import name_key
from chalker.league.scoring import format_score, game_points, is_cut_short


def file_warnings(league: League) -> list[str]:
    fixtures = [each for each in league.fixtures if not league.is_struck_out(each)]
    nights = Counter((team, each.date) for each in fixtures for team in each.teams)
    warnings = [f"{team} have {n} fixtures on {day}" for (team, day), n in nights.items() if n > 1]
    meetings = Counter(each.teams for each in league.fixtures)
    count = len(league.teams)
    if count > 2 and len(meetings) == count * (count - 1):
        ((usual, _),) = Counter(meetings.values()).most_common(1)
        warnings += [
            f"{home} v {away} is listed {times} times, and most fixtures {usual}: "
            "to postpone a fixture, change its date"
            for (home, away), times in meetings.items()
            if times > usual
        ]
    warnings += [
        f"the ruling of {ruling.points:+g} for {ruling.team} is listed {times} times with the "
        "same reason, and each counts"
        for ruling, times in Counter(league.points_rulings).items()
        if times > 1
    ]
    return warnings


def leg_warnings(league: League, fixture: Fixture) -> list[str]:
    """Name each game in the file whose points are for more legs than it lists."""
    return [
        f"game {game.number} stops at {format_score(game.legs)}, and scores "
        f"{format_score(game_points(league.card, game))}: correct its legs, or if it was given up "
        f"add ', forfeited by {'away' if game.winner == HOME else 'home'}'"
        for game in (fixture.result.games if fixture.result else ())
        if is_cut_short(league.card, game)
    ]


def player_warnings(league: League, fixture: Fixture) -> list[str]:
    """Name whoever played in the fixture without being registered for their team."""
    games = fixture.result.games if fixture.result else ()
    warnings = []
    for side, team in enumerate(fixture.teams):
        allowed = _registered(league, team, fixture) if games else set()
        played = dict.fromkeys(name for game in games for name in game.players[side])
        for name in played:
            if name == ANOTHER_PLAYER:
                warnings.append(f"another player played for {team}: 'chalker league name' says who")
            elif name_key(name) not in allowed:
                warnings.append(f"{name} is not registered for {team}")
    return warnings


def _registered(league: League, team: str, fixture: Fixture) -> set[str]:
    """Return the name keys of those who may play for the team in the fixture.

    Those who have left the team count too, unless their transfer is dated before the fixture.
    """
    gone = {
        name_key(each.player)
        for each in league.transfers
        if each.old_team == team and each.date and each.date < fixture.date
    }
    return {
        name_key(player.name)
        for player in league.players
        if player.team == team and (player.is_registered or name_key(player.name) not in gone)
    }
