"""Reads a league from its file's text, and checks every value. See docs/reference/league.md."""

import re
from dataclasses import replace
from pathlib import PurePath

from chalker.config.league_card import normalize_card
from chalker.league import notation
from chalker.league.fields import Section
from chalker.league.model import (
    ANOTHER_PLAYER,
    Fixture,
    GameResult,
    League,
    PlayerTable,
    Points,
    Result,
    Transfer,
)
from chalker.league.notation import find_name, name_key
from chalker.league.numbering import Numbering
from chalker.league.rulings import read_rulings
from chalker.league.scoring import check_result, highest_score
from chalker.league.toml_text import TomlText
from scoreboard.features.nights.league_card import USUAL_CARD, read_card
from scoreboard.rules.refusal import RefusalError, quote
from scoreboard.rules.sides import read_name

_KEYS = ("name", "card", "walkover", "points", "teams", "fixtures", "rulings", "transfers")
_FIXTURE_KEYS = ("number", "date", "home", "away", "result", "games", "adjourned", "overrules")
_TRANSFER_KEYS = ("player", "from", "to", "date")
_CARD_HINT = " (has the card been changed, or this result?)"


def read_league(text: TomlText) -> tuple[League, Numbering]:
    """Return the league and its numbers, or raise one ChalkerError that lists the faults."""
    top = Section(text, [], (), text.tables, (*_KEYS, "player-table", "numbers"))
    league, squads, numbering = _read_rules(top), _read_squads(top), Numbering(top)
    top.raise_faults()
    names = list(squads)
    fixtures = _read_fixtures(top, league, names)
    top.raise_faults()
    fixtures = numbering.number_fixtures(fixtures, names)
    transfers = _read_transfers(top, names)
    league = replace(
        league,
        id=numbering.id,
        teams=numbering.number_players(squads, transfers),
        fixtures=tuple(sorted(fixtures, key=lambda each: each.date)),
    )
    league = replace(
        read_rulings(top, league),
        players=tuple(player for _, player in sorted(numbering.players.items())),
        transfers=(*transfers, *numbering.new_transfers),
        player_table=_read_player_table(top),
    )
    top.raise_faults()
    return league, numbering


def read_squad(names: list[str]) -> list[str]:
    """Return players' or teams' names, tidied. Refuse a repeat, or one that no board accepts."""
    found: dict[str, str] = {}
    for name in (read_name(" ".join(each.split())) for each in names):
        if name_key(name) == name_key(ANOTHER_PLAYER):
            raise RefusalError(f"{quote(name)} stands for anyone who is not listed")
        if name_key(name) in found:
            raise RefusalError(f"{quote(name)} is listed twice: keep one, or tell them apart")
        found[name_key(name)] = name
    return list(found.values())


def _read_rules(top: Section) -> League:
    """Return a league with its name, card and points, and no teams yet."""
    name, card_text, card = "", USUAL_CARD, read_card("")
    with top.reading("name"):
        name = " ".join(top.string("name", "").split()) or PurePath(top.text.name).stem
    with top.reading("card"):
        card_text = normalize_card(top.string("card", "", "; ")) or USUAL_CARD
        card = read_card(card_text)
    walkover = highest_score(card), 0.0
    with top.reading("walkover"):
        if "walkover" in top:
            walkover = notation.read_score(top.string("walkover", separator="-"))
            if walkover[0] <= walkover[1]:
                raise RefusalError("a walkover has the winner's score first, like 8-4")
    section, points = top.section("points", ("win", "draw", "each")), {}
    for key in section.values:
        with section.reading(key):
            points[key] = section.number(key)
            if points[key] < 0:
                raise RefusalError(f"{key} cannot be below 0")
    return League("", name, card_text, tuple(card), walkover, Points(**points), (), (), ())


def _read_player_table(top: Section) -> PlayerTable:
    section = top.section("player-table", ("singles", "min-games"))
    is_singles_only, min_games = False, 0
    with section.reading("singles"):
        is_singles_only = section.flag("singles")
    with section.reading("min-games"):
        min_games = section.count("min-games", "0")
    return PlayerTable(is_singles_only, min_games)


def _read_squads(top: Section) -> dict[str, list[str]]:
    section = top.section("teams", None)
    squads: dict[str, list[str]] = {}
    for word in section.values:
        with section.reading(word):
            is_list = isinstance(section.values[word], list)
            is_key = word.lower() in ("name", "card", "walkover", *_FIXTURE_KEYS)
            if is_key and not (is_list and word.lower() in ("home", "away")):
                raise RefusalError(f"{word} is among the teams: move it, or add its heading")
            team = read_squad([*squads, word])[-1]
            names = section.strings(word)
            if not is_list:
                names = re.split("[,;]", names[0])
            squads[team] = read_squad([name for name in names if name.strip()])
    if len(section.values) < 2:
        section.add_fault('a league needs two teams or more under [teams], like Crown = ["Ann"]')
    return squads


def _read_fixtures(top: Section, league: League, teams: list[str]) -> list[Fixture]:
    fixtures: list[Fixture] = []
    lines: dict[object, int] = {}
    for index, section in enumerate(top.sections("fixtures", _FIXTURE_KEYS)):
        fixture = _read_fixture(section, index, teams)
        if not fixture:
            continue
        if (first := lines.setdefault((fixture.date, fixture.teams), index)) != index:
            line = top.text.line_of("fixtures", first)
            section.add_fault(f"{fixture} is also at line {line}: keep one of them")
        elif fixture.number and (first := lines.setdefault(fixture.number, index)) != index:
            section.add_fault(
                f"fixture {fixture.number} is also at line {top.text.line_of('fixtures', first)}: "
                "keep one of them, or delete the number of a new fixture",
                "number",
            )
        fixtures.append(replace(fixture, result=_read_result(section, league, fixture, teams)))
    return fixtures


def _read_fixture(section: Section, index: int, teams: list[str]) -> Fixture | None:
    def team(key: str) -> str:
        return find_name(section.string(key), teams, "team")

    values = section.read_all(
        number=lambda key: section.count(key, "0"),
        date=section.date,
        home=team,
        away=team,
        adjourned=section.flag,
        overrules=lambda key: section.string(key, ""),
    )
    if values is None:
        return None
    number, date, home, away, is_adjourned, overruled = values.values()
    if home == away:
        section.add_fault(f"{home} cannot play themselves", "away")
    line = section.line()
    return Fixture(number, date, home, away, date, None, is_adjourned, overruled, index, line)


def _read_result(
    section: Section, league: League, fixture: Fixture, teams: list[str]
) -> Result | None:
    games: list[GameResult] = []
    faults = len(section.faults)
    with section.reading("games"):
        for text in section.strings("games"):
            with section.reading("games", holding=text):
                games.append(notation.read_game(league.card, text))
    result = Result(tuple(sorted(games, key=lambda game: game.number)))
    with section.reading("result" if "result" in section else "games"):
        if text := section.string("result", "", "-"):
            result = _with_final_result(result, text, fixture, teams)
        try:
            if len(section.faults) == faults:
                check_result(league, result)
        except RefusalError as refusal:
            raise RefusalError(f"{fixture}: {refusal}{_CARD_HINT}") from None
    return None if result == Result() else result


def _with_final_result(result: Result, text: str, fixture: Fixture, teams: list[str]) -> Result:
    if notation.is_score(text):
        return replace(result, score=notation.read_score(text))
    first, second, score = notation.read_result_line(text, teams)
    if score and (first, second) == fixture.teams:
        return replace(result, score=score)
    if score or {first, second} != set(fixture.teams):
        raise RefusalError(
            f"{quote(text)} is no result of {fixture}, which has the home team first"
        )
    if result.games:
        raise RefusalError("a fixture that is conceded has no games: delete one or the other")
    return Result(conceded_by=fixture.teams.index(first))


def _read_transfers(top: Section, teams: list[str]) -> list[Transfer]:
    transfers = []
    for section in top.sections("transfers", _TRANSFER_KEYS):
        with section.reading():
            old, new = (find_name(section.string(key), teams, "team") for key in ("from", "to"))
            date = section.date("date") if "date" in section else None
            transfers.append(Transfer(section.string("player"), old, new, date))
    return transfers
