"""Starts a night's games, and keeps the night in step with the match in play.

A match's tags are written after its start, and the power may fail in between. So the night first
stores the match that it is about to start, and `current_night` later adds whatever is missing.
The journal is always saved before the night's file, so that the night is never ahead of it.
"""

from binascii import hexlify
from collections.abc import Sequence
from typing import TYPE_CHECKING

from scoreboard import overlays
from scoreboard.features.bots.names import tag_for
from scoreboard.features.files import checked_file
from scoreboard.features.nights.kinds import LEAGUE
from scoreboard.features.nights.league import League
from scoreboard.features.nights.night import (
    DRAWN,
    FIRST_WON,
    SECOND_WON,
    Leaving,
    Night,
    PlannedMatch,
    load_night,
    new_night,
    pack_result,
    side_of,
)
from scoreboard.rules.match import Match
from scoreboard.rules.notation import first_word, format_move, read_number
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import Side, format_side, format_sides
from scoreboard.scorer import Scorer
from scoreboard.storage.paths import NIGHT

if TYPE_CHECKING:
    from scoreboard.features.setup.starting import MatchStart


def current_night(scorer: Scorer, may_write: bool = True) -> Night | None:
    """Load the night, if there is one, and update it with the result of the match in play."""
    files = scorer.board.files
    scorer.save()
    try:
        night, match = load_night(files), scorer.match
    except RefusalError as refusal:
        # Show it on the board too: the caller may be a TV, which would tell nobody.
        scorer.notice, scorer.is_house_damaged = str(refusal), True
        raise
    if not (night and match):
        return night
    tags, planned = match.tags, night.planned_match()
    if planned and _is_in_play(scorer, planned):
        if may_write:
            _complete_start(scorer, planned)
        tags = dict(planned.tags, **tags)
    number = read_number(first_word(tags.get("night-game", ""))[0]) or 0
    pair = _pair_in(night, match, number) if tags.get("night") == night.id else ()
    if pair:
        seats = (1, 0) if _seat_of(match, night, pair[0]) else (0, 1)
        result, league = _result(match, seats), night.as_league()
        is_changed = _undo_leaving(scorer, night)
        night.playing = number if match.game.winners is None else 0
        replaced = league and league.replaced
        if league and league.keeps_result(number, scorer.journal.match, bool(result)):
            league.playing_sides = [list(match.game.sides[seat][1]) for seat in seats]
            is_changed = league.replaced != replaced
        else:
            is_changed |= night.record(number, pair, result)
            if league:
                is_changed |= _record_players(scorer, league, number, seats)
        if may_write and is_changed:
            night.save(files)
    return night


def _last_move(match: Match) -> str:
    match.before(1)  # This reads the move back from the journal, if it is not in memory.
    return format_move(match.standing()[-1])


def _undo_leaving(scorer: Scorer, night: Night) -> bool:
    """Cancel a withdrawal if the move by which it ended the match is gone. Return True if so."""
    leaving, match = Leaving(*night.leaving) if night.leaving else None, scorer.require_match()
    if not leaving or leaving.match != scorer.journal.match:
        return False
    if match.count() == leaving.moves and _last_move(match) == leaving.move:
        return False
    night.take_back(leaving.entrant, leaving.place)
    night.leaving = ()
    return True


def _is_in_play(scorer: Scorer, planned: PlannedMatch) -> bool:
    sides = _sorted_names(scorer.require_match().first_sides)
    return scorer.journal.match == planned.after + 1 and sides == planned.sides


def _sorted_names(sides: list[Side]) -> list[str]:
    return sorted([format_side(side) for side in sides])


def _entrant_of(night: Night, side: Side) -> int | None:
    return night.find_entrant(side[0] or format_side(side))


def _seat_of(match: Match, night: Night, entrant: int) -> int:
    return int(_entrant_of(night, match.first_sides[0]) != entrant)


def _complete_start(scorer: Scorer, planned: PlannedMatch) -> None:
    """Write any tags that the match lacks, and award it if it is a forfeit."""
    match, journal = scorer.require_match(), scorer.journal
    for key in sorted(planned.tags):
        if key not in match.tags:
            scorer.tag(key, planned.tags[key])
    if planned.awarded and journal.last == journal.match + len(planned.tags) and not match.count():
        scorer.play(("award", planned.awarded))
        scorer.save()
    elif match.tags.get("forfeit") == "yes" and match.count() > 1:
        scorer.tag("forfeit", "no")  # The forfeit was undone, and the game was then played.


def _pair_in(night: Night, match: Match, number: int) -> Sequence[int]:
    """Return the match's entrants in the night's order, or () if they are not that game's."""
    found = [_entrant_of(night, side) for side in match.first_sides]
    pair = [entrant for entrant in found if entrant is not None]
    if not number or len(found) != 2 or len(set(pair)) != 2:
        return ()
    return night.ordered_pair(number, pair)


def _result(match: Match, seats: tuple[int, int]) -> int:
    """Return the packed result: 0 if the match is unfinished, abandoned or won by a third side."""
    winners = match.game.winners or ()
    won = [int(seat in winners) for seat in seats]
    outcome = DRAWN if all(won) else FIRST_WON * won[0] + SECOND_WON * won[1]
    legs = match.game.legs
    if legs is None:
        is_played = match.count() > 1 and outcome != DRAWN
        return pack_result(outcome, won if is_played else (0, 0))
    sets = [0] * len(legs)
    if match.options.get("sets", 1) > 1:
        sets = getattr(match.game, "sets", sets)
    return pack_result(outcome, [legs[seat] for seat in seats], [sets[seat] for seat in seats])


def _record_players(scorer: Scorer, league: League, number: int, seats: tuple[int, int]) -> bool:
    """Record who played, with their 180s and finishes, and return whether anything changed."""
    match = scorer.require_match()
    is_played = match.tags.get("forfeit") != "yes"
    sides = [list(match.game.sides[seat][1]) * is_played for seat in seats]
    ended_at = scorer.journal.last if league.results[number - 1] else 0
    if league.fixture and league.sides[number - 1] != sides:
        league.numbers[number - 1] = _number_players(scorer, league, sides)
    is_changed = league.record_players(number, sides, ended_at)
    if is_changed and ended_at and is_played:
        # Or else the code is scattered over the heap, which leaves no piece for the night's file.
        scorer.board.collect()
        from scoreboard.features.stats.counting import tally

        try:
            people = tally(scorer)
        except RefusalError:
            people = []  # The log is damaged, but the result stands.
        for person in people:
            league.add_highlight(number, person.name, person.maximums, person.high_finish)
    return is_changed


def _number_players(scorer: Scorer, league: League, sides: list[list[str]]) -> list[list[int]]:
    from scoreboard.features.league.squads import number_in
    from scoreboard.features.league.store import read_squad

    numbers = []
    for team, players in zip(league.names, sides):
        try:
            squad = read_squad(scorer.board.files, league.league_id, team)
        except RefusalError as refusal:
            scorer.notice, squad = str(refusal), []  # The result stands, with unlisted players.
        numbers.append([number_in(squad, team, name) for name in players])
    return numbers


def save_change(scorer: Scorer, night: Night) -> None:
    scorer.save()
    night.step += 1
    night.save(scorer.board.files)


def new_id(scorer: Scorer) -> str:
    return hexlify(scorer.board.random_bytes(8)).decode()


def open_night(
    scorer: Scorer, kind: str, names: list[str], game: str, starter: str = "", variant: str = ""
) -> None:
    save_change(scorer, new_night(new_id(scorer), kind, names, game, starter, "", variant))


def remember_fixture(scorer: Scorer, night: Night | None) -> None:
    """If a night that is about to end or be replaced is the loaded league's, note how it stands."""
    league = night.as_league() if night else None
    if league and league.fixture:
        from scoreboard.features.league.history import remember

        overlays.find("keep_code")(scorer, league)
        remember(scorer.board.files, league)


def end(scorer: Scorer, night: Night) -> None:
    remember_fixture(scorer, night)
    checked_file.save(scorer.board.files, NIGHT, None)


def _plan_match(
    scorer: Scorer, night: Night, sides: list[Side], tags: dict[str, str], awarded: int = 0
) -> PlannedMatch:
    """Store in the night's file the match that is about to start."""
    scorer.save()  # The match's first record is to follow the journal's last.
    tags["bots"] = tag_for(sides)
    tags = {key: text for key, text in tags.items() if text}
    planned = PlannedMatch(scorer.journal.last, _sorted_names(sides), tags, awarded)
    night.start = tuple(planned)
    save_change(scorer, night)
    return planned


def _game_to_play(scorer: Scorer, night: Night, number: int) -> str:
    """Return the game's text. In a loaded league it names every option, overriding house rules."""
    game, league = night.game_and_starter(number)[0], night.as_league()
    house = scorer.settings.house_options
    if not (league and league.fixture and house):
        return game
    from scoreboard.rules.catalogue import read_game
    from scoreboard.rules.game import format_game

    # Keep this board's card layout, which must match the cards printed round its dartboard.
    rules, options = read_game(game, {"cards": house["cards"]} if "cards" in house else {})
    return format_game(rules, options, house=house)


def play(
    scorer: Scorer, night: Night, number: int, sides: list[Side], has_display: bool
) -> "MatchStart":
    """Start a game. Only a league's game is given `sides`, with the home side first.

    Without a display, nobody can be asked who throws first.
    """
    from scoreboard.features.setup.starting import MatchStart

    game, starter = _game_to_play(scorer, night, number), night.game_and_starter(number)[1]
    sides = sides or [side_of(name) for name in night.pair_names(number)]
    if starter == "away":
        sides = sides[::-1]
    tags = night.tags(number)
    tags["starter"] = starter if has_display and starter not in ("home", "away") else ""
    return MatchStart(scorer, game, sides, tags, lambda: _plan_match(scorer, night, sides, tags))


def forfeit(scorer: Scorer, night: Night, number: int, loser: int) -> None:
    """Award a game that has begun as it stands, or else log a match that is only a forfeit."""
    pair = night.pair(number)
    if loser not in pair:
        raise RefusalError("%s is not in that game" % night.names[loser])
    if number == night.playing and scorer.is_under_way():
        _plan_match(scorer, night, [], {})  # This counts the change, and plans no new match.
        _concede(scorer, night, loser)
        return
    names = night.pair_names(number)
    if night.kind == LEAGUE:
        names = [names[0] + ": Home player", names[1] + ": Away player"]
    sides = [side_of(name) for name in names]
    tags = night.tags(number)
    tags["forfeit"] = "yes"
    planned = _plan_match(scorer, night, sides, tags, 2 if loser == pair[0] else 1)
    scorer.start(_game_to_play(scorer, night, number), format_sides(sides), False, planned.tags)
    scorer.save()
    _complete_start(scorer, planned)


def withdraw(scorer: Scorer, night: Night, entrant: int) -> None:
    """Take an entrant out of the night. One who leaves in mid-match loses that match."""
    is_playing = night.playing and entrant in night.pair(night.playing)
    present = list(night.present())
    night.withdraw(entrant)
    if is_playing and scorer.is_under_way():
        _concede(scorer, night, entrant)
    elif is_playing:
        scorer.play(("abandon",))
    if is_playing:
        match, place = scorer.require_match(), present.index(entrant)
        night.leaving = scorer.journal.match, match.count(), _last_move(match), entrant, place
    elif night.leaving and Leaving(*night.leaving).entrant == entrant:
        night.leaving = ()  # They came back, so an undo has no bearing on this withdrawal.
    save_change(scorer, night)


def _concede(scorer: Scorer, night: Night, loser: int) -> None:
    scorer.play(("award", 2 - _seat_of(scorer.require_match(), night, loser)))
