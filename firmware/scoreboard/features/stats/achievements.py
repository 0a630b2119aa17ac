"""What was done in a finished match: what counts for the house, and what is shown."""

from scoreboard.features.bots.names import level_in
from scoreboard.features.stats.house_stats import MARKS, POINTS
from scoreboard.rules import facts
from scoreboard.rules.sides import fold
from scoreboard.storage.pages import TAG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreboard.features.stats.house_stats import Person, Record
    from scoreboard.features.stats.tally import Tally
    from scoreboard.rules.match import Match
    from scoreboard.scorer import Scorer

# Each has a best leg of its own.
_RECORD_STARTS = (301, 501, 701)


def feats_of(
    scorer: "Scorer", tallies: "list[Tally]", roster: list[str]
) -> "tuple[list[Person], list[Record]]":
    """What each person threw, and whatever may be a record. An abandoned match has none."""
    match = scorer.require_match()
    people: list[Person] = []
    claims: list[Record] = []
    for one in tallies:
        if match.game.winners and _is_named(one.name):
            people += _throwing(match, one, roster)
            claims += _finishes(scorer, one, tallies) + _full_card(match, one)
    return ([], []) if (people or claims) and _is_an_old_log(scorer) else (people, claims)


def _is_named(name: str) -> bool:
    word, _, number = name.lower().partition(" ")
    is_stand_in = word in ("home", "away") and number == "player"
    return not (level_in(name) or is_stand_in or (word == "player" and number.isdigit()))


def _is_an_old_log(scorer: "Scorer") -> bool:
    """The board's own id and date are in the match's record. Only a log brings them as tags."""
    for _, kind, _, _, payload in scorer.journal.records(scorer.journal.match):
        if kind == TAG and payload.split(b" ")[0] in (b"id", b"date"):
            return True
    return False


def _throwing(match: "Match", one: "Tally", roster: list[str]) -> "list[Person]":
    person = [one.name, one.maximums, 0, 0, 0, 0]
    if fold(one.name) in [fold(name) for name in roster]:
        place, score = score_of(match, one)
        person[place], person[place + 1] = score, one.darts
    return [person] if any(person[1:]) else []


def score_of(match: "Match", one: "Tally") -> tuple[int, int]:
    return (MARKS, one.marks) if match.rules.AVERAGES == facts.MARKS else (POINTS, one.points)


def _finishes(scorer: "Scorer", one: "Tally", tallies: "list[Tally]") -> "list[Record]":
    """Only the usual rules for finishing, or the house's own, give figures that compare."""
    match = scorer.require_match()
    if not one.high_finish:
        return []
    for option in match.rules.OPTIONS:
        usual = (option.default, scorer.settings.house_options.get(option.name))
        if option.name in ("out", "bull") and _value(match, option.name, one.seat) not in usual:
            return []
    claims = [["high finish", one.name, one.high_finish]]
    start = _value(match, "start", one.seat)
    if start in _RECORD_STARTS and [other.seat for other in tallies].count(one.seat) == 1:
        claims.append(["best %d leg" % start, one.name, -one.best_leg])
    return claims


def _value(match: "Match", option: str, seat: int) -> "Any":
    """None for a side that joined a match in which the sides differ."""
    value = match.options[option]
    return (value[seat:] + (None,))[0] if isinstance(value, tuple) else value


def _full_card(match: "Match", one: "Tally") -> "list[Record]":
    """It must be all one person's work."""
    game, seat = match.game, one.seat
    option = getattr(game, "RECORD_BY", "")
    if not option or game.is_in(seat) or seat in game.retired or len(game.sides[seat][1]) > 1:
        return []
    for move in match.standing():
        if not isinstance(move, int) and move[0] == "sub" and fold(move[2]) == fold(one.name):
            return []
    return [["best " + match.options[option], one.name, game.scores[seat]]]
