"""Keep the night in step with the match in play, and start its games, for the wall and the link.

A game's tags follow its start, and the plug may fall between them. So the night first notes what
is about to start, and whatever is missing is added when the night is next taken up.
"""

from binascii import hexlify

from scoreboard.features.bots.names import tag_for
from scoreboard.features.files import checked_file
from scoreboard.features.nights.night import (
    DRAWN,
    LEAGUE,
    load_night,
    new_night,
    result_of,
    side_of,
)
from scoreboard.rules.notation import first_word, read_number
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import format_side, format_sides
from scoreboard.storage.paths import NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scoreboard.features.nights.league import League
    from scoreboard.features.nights.night import Night
    from scoreboard.features.setup.starting import MatchStart
    from scoreboard.rules.match import Match
    from scoreboard.rules.sides import Side
    from scoreboard.scorer import Scorer


def current_night(scorer: "Scorer", may_write: bool = True) -> "Night | None":
    """The night, with the result of the match in play as it now stands."""
    files = scorer.board.files
    scorer.save()
    try:
        night, match = load_night(files), scorer.match
    except RefusalError as refusal:
        # Whoever asked may be a TV, which would tell nobody.
        scorer.notice, scorer.is_house_damaged = str(refusal), True
        raise
    if not (night and match):
        return night
    tags = match.tags
    if _has_started(scorer, night):
        if may_write:
            _finish_starting(scorer, night)
        tags = dict(night.start[2], **tags)
    place = read_number(first_word(tags.get("night-game", ""))[0]) or 0
    pair = _pair_in(night, match, place) if tags.get("night") == night.id else ()
    if pair:
        seats = (0, 1) if pair[0] == night.find(_entrant(match.first_sides[0])) else (1, 0)
        is_changed = night.record(place, pair, _result(match, seats))
        night.playing = place if match.game.winners is None else 0
        if night.kind == LEAGUE:
            is_changed |= _note_people(scorer, night, place, seats)  # type: ignore[arg-type]
        if may_write and is_changed:
            night.save(files)
    return night


def _has_started(scorer: "Scorer", night: "Night") -> bool:
    """Whether the match in play is the one that the night was last about to start."""
    if not (night.start and scorer.match and scorer.journal.match == night.start[0] + 1):
        return False
    return bool(_people(scorer.match.first_sides) == night.start[1])


def _people(sides: "list[Side]") -> list[str]:
    return sorted([format_side(side) for side in sides])


def _entrant(side: "Side") -> str:
    return side[0] or format_side(side)


def _finish_starting(scorer: "Scorer", night: "Night") -> None:
    match, journal = scorer.require_match(), scorer.journal
    _, _, tags, awarded = night.start
    for key in sorted(tags):
        if key not in match.tags:
            scorer.tag(key, tags[key])
    if awarded and journal.last == journal.match + len(tags) and not match.count():
        scorer.play(("award", awarded))
        scorer.save()
    elif match.tags.get("forfeit") == "yes" and match.count() > 1:
        scorer.tag("forfeit", "no")  # It was undone, and then played.


def _pair_in(night: "Night", match: "Match", place: int) -> "Sequence[int]":
    """Who the match is between, in the night's order, if it is truly that game."""
    found = [night.find(_entrant(side)) for side in match.first_sides]
    pair = [number for number in found if number is not None]
    if not place or len(found) != 2 or len(set(pair)) != 2:
        return ()
    return night.as_drawn(place, pair)


def _result(match: "Match", seats: tuple[int, int]) -> int:
    """None for a match that is on, was abandoned, or was won by someone who joined it."""
    winners = match.game.winners or ()
    won = [int(seat in winners) for seat in seats]
    outcome = DRAWN if all(won) else won[0] + 2 * won[1]
    legs = match.game.legs
    if legs is None:
        is_played = match.count() > 1 and outcome != DRAWN
        return result_of(outcome, won if is_played else (0, 0))
    return result_of(outcome, [legs[seat] for seat in seats])


def _note_people(scorer: "Scorer", night: "League", place: int, seats: tuple[int, int]) -> bool:
    match = scorer.require_match()
    is_played = match.tags.get("forfeit") != "yes"
    sides = [list(match.game.sides[seat][1]) * is_played for seat in seats]
    facts = [scorer.journal.last if night.results[place - 1] else 0]
    if night.sides[place - 1] == sides and night.facts[place - 1][:1] == facts:
        return False
    night.sides[place - 1], night.facts[place - 1] = sides, facts
    if facts[0] and is_played:
        from scoreboard.features.stats.tally import tally

        try:
            people = tally(scorer)
        except RefusalError:
            people = []  # The log is damaged, but the result stands.
        for person in people:
            if person.maximums or person.high_finish:
                night.facts[place - 1].append([person.name, person.maximums, person.high_finish])
    return True


def keep(scorer: "Scorer", night: "Night") -> None:
    scorer.save()  # The night must never be ahead of the journal.
    night.step += 1
    night.save(scorer.board.files)


def open_night(scorer: "Scorer", kind: str, names: list[str], game: str, starter: str = "") -> None:
    night_id = hexlify(scorer.board.random_bytes(8)).decode()
    keep(scorer, new_night(night_id, kind, names, game, starter))


def end(scorer: "Scorer") -> None:
    checked_file.save(scorer.board.files, NIGHT, None)


def _prepare(
    scorer: "Scorer", night: "Night", sides: "list[Side]", tags: dict[str, str], awarded: int
) -> None:
    tags["bots"] = tag_for(sides)
    for key in [key for key in tags if not tags[key]]:
        del tags[key]
    night.start = [scorer.journal.last, _people(sides), tags, awarded]
    keep(scorer, night)


def play(
    scorer: "Scorer", night: "Night", place: int, sides: "list[Side]", can_ask: bool
) -> "MatchStart":
    """Start a game. Only a league's is given `sides`, home first.

    `can_ask` says whether there is a display on which to ask who throws first.
    """
    from scoreboard.features.setup.starting import MatchStart

    game, starter = night.terms(place)
    sides = sides or [side_of(night.names[number]) for number in night.pair(place)]
    if starter == "away":
        sides = sides[::-1]
    tags = night.tags(place)
    tags["starter"] = starter if " " in starter and can_ask else ""
    return MatchStart(scorer, game, sides, tags, lambda: _prepare(scorer, night, sides, tags, 0))


def forfeit(scorer: "Scorer", night: "Night", place: int, loser: int) -> None:
    """A game that has begun is awarded as it stands, and any other is logged as a forfeit."""
    pair = night.pair(place)
    if loser not in pair:
        raise RefusalError("%s is not in that game" % night.names[loser])
    if place == night.playing and scorer.is_under_way():
        _prepare(scorer, night, [], {}, 0)
        scorer.play(("award", 2 - _seat_of(scorer, night, loser)))
        return
    names = [night.names[number] for number in pair]
    if night.kind == LEAGUE:
        names = [names[0] + ": Home player", names[1] + ": Away player"]
    sides = [side_of(name) for name in names]
    tags = night.tags(place)
    tags["forfeit"] = "yes"
    _prepare(scorer, night, sides, tags, 2 if loser == pair[0] else 1)
    scorer.start(night.terms(place)[0], format_sides(sides), False, tags)
    scorer.save()
    _finish_starting(scorer, night)


def withdraw(scorer: "Scorer", night: "Night", number: int) -> None:
    """Someone who leaves in mid-match loses it."""
    is_on = night.playing and number in night.pair(night.playing)
    night.withdraw(number)
    if is_on:
        seat = _seat_of(scorer, night, number)
        scorer.play(("award", 2 - seat) if scorer.is_under_way() else ("abandon",))
    keep(scorer, night)


def _seat_of(scorer: "Scorer", night: "Night", number: int) -> int:
    return int(night.find(_entrant(scorer.require_match().first_sides[0])) != number)
