"""Reads the tags about a match's bots and its place in a night. See docs/reference/logs.md."""

import re
from typing import NamedTuple

from chalker.season.names import Names
from chalker.season.reading import Logged, person_key
from chalker.season.tally import SeasonTally
from scoreboard.rules.refusal import quote

_COUNT = re.compile("[0-9]{1,6}")
_POINTS = re.compile(rf"{_COUNT.pattern}(\.[0-9][0-9]?)?")
_PLACE = re.compile(f"({_COUNT.pattern})(?: (.*))?")


class NightGame(NamedTuple):
    """One match of a night. In a fixture the home side comes first, whichever seat it had."""

    kind: str
    # 0 if the tag gives none.
    place: int
    label: str
    # Each side's members. Outside a fixture, its label is used if it has one.
    sides: list[str]
    # Legs won, or the scores in a game without legs.
    scores: list[int]
    # None while the match is unfinished.
    winners: list[int] | None
    is_forfeit: bool
    # Whoever threw each 180, and each finish with its points.
    maximums: list[str]
    finishes: list[tuple[str, int]]
    teams: list[str]
    points: float
    card_length: int
    # Why it cannot be scored for a team, or "".
    fault: str


def listed_bots(logged: Logged) -> list[str]:
    return [name.strip() for name in logged.tag("bots").split(",") if name.strip()]


def bots_in(logged: Logged, names: Names) -> set[str]:
    return {person_key(names(name)) for name in listed_bots(logged)}


def is_forfeit(logged: Logged) -> bool:
    """Whether it is tagged as a forfeit and was not played. The tag outlasts an undone award."""
    moves = logged.play.standing if logged.play else []
    is_unplayed = all(not isinstance(move, int) and move[0] == "award" for move in moves)
    return logged.tag("forfeit").lower() == "yes" and is_unplayed


def renamed_tags(logged: Logged, names: Names) -> dict[str, str]:
    """The tags that name people or sides, with the names corrected."""
    teams = {key: names.label(logged.tag(key)) for key in ("home", "away")}
    return teams | {"bots": ", ".join(map(names, listed_bots(logged)))}


def night_game(logged: Logged, tally: SeasonTally, names: Names) -> NightGame:
    game, bots = tally.game, bots_in(logged, names)
    sides = [names.side(side) for side in game.sides]
    teams = [names.label(logged.tag(key)) for key in ("home", "away")]
    kind = logged.tag("night-kind").lower() or ("league" if all(teams) else "")
    place = _PLACE.fullmatch(logged.tag("night-game"))
    points, length = logged.tag("points") or "1", logged.tag("night-games") or "0"
    seats, fault = list(range(len(sides))), ""
    if kind == "league":
        labels, wanted = [person_key(label) for label, _ in sides], list(map(person_key, teams))
        if not all(teams) or wanted[0] == wanted[1]:
            fault = "the tags home and away must name two teams"
        elif sorted(labels) != sorted(wanted):
            fault = f"the sides must be labelled {quote(teams[0])} and {quote(teams[1])}"
        else:
            seats = [labels.index(team) for team in wanted]
            sides = [("", members) for _, members in sides]
            if not (_POINTS.fullmatch(points) and _COUNT.fullmatch(length)):
                fault = "the tags points and night-games must be numbers"
    is_scored = kind == "league" and not fault
    return NightGame(
        kind=kind,
        place=int(place[1]) if place else 0,
        label=(place[2] or "") if place else logged.tag("night-game"),
        sides=[sides[seat][0] or " + ".join(sides[seat][1]) for seat in seats],
        scores=[(game.legs or game.scores)[seat] for seat in seats],
        winners=None if game.winners is None else [seats.index(seat) for seat in game.winners],
        is_forfeit=is_forfeit(logged),
        maximums=[
            person.name
            for key, person in tally.by_key.items()
            if key not in bots
            for _ in range(person.maximums)
        ],
        finishes=[each for each in tally.finishes if person_key(each[0]) not in bots],
        teams=teams,
        points=float(points) if is_scored else 0,
        card_length=int(length) if is_scored else 0,
        fault=fault,
    )
