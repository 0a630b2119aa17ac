"""Works out what a finished match contributes to the averages and the house records."""

from typing import Any

from scoreboard.features.stats.counting import PersonTally, all_standing
from scoreboard.features.stats.eligibility import is_bot, is_from_a_log, is_unnamed
from scoreboard.features.stats.house_stats import Contribution, Person, Record
from scoreboard.rules import facts
from scoreboard.rules.match import Match
from scoreboard.rules.sides import fold_case
from scoreboard.scorer import Scorer

# Each of these starting scores has its own record for the best leg.
_RECORD_STARTS = (301, 501, 701)


def contribution_of(scorer: Scorer, tallies: list[PersonTally]) -> Contribution:
    """An abandoned match contributes nothing, and nor does a log that a host has sent."""
    match, roster = scorer.require_match(), scorer.settings.regulars()
    people: list[Person] = []
    records: list[Record] = []
    for tally in tallies:
        if match.game.winners and not (is_bot(match, tally.name) or is_unnamed(tally.name)):
            people += _totals(match, tally, roster)
            records += _finish_records(scorer, tally, tallies) + _card_record(match, tally)
    if (people or records) and is_from_a_log(scorer):
        people, records = [], []
    return Contribution(scorer.journal.match, people, records)


def _totals(match: Match, tally: PersonTally, roster: list[str]) -> list[Person]:
    """Anyone's 180s count, but only regulars have averages."""
    if not tally.darts or fold_case(tally.name) not in [fold_case(name) for name in roster]:
        return [Person(tally.name, tally.maximums, 0, 0, 0, 0)] if tally.maximums else []
    if match.rules.AVERAGES == facts.MARKS:
        return [Person(tally.name, tally.maximums, 0, 0, marks=tally.score, mark_darts=tally.darts)]
    return [Person(tally.name, tally.maximums, tally.score, tally.darts, marks=0, mark_darts=0)]


def _finish_records(scorer: Scorer, tally: PersonTally, tallies: list[PersonTally]) -> list[Record]:
    """Finishes are comparable only under the default rules for finishing, or the house's own."""
    match = scorer.require_match()
    if not tally.high_finish:
        return []
    for option in match.rules.OPTIONS:
        usual = (option.default, scorer.settings.house_options.get(option.name, option.default))
        if option.name in ("out", "bull") and _option(match, option.name, tally.seat) not in usual:
            return []
    records = [Record("high finish", tally.name, tally.high_finish)]
    start = _option(match, "start", tally.seat)
    if start in _RECORD_STARTS and [other.seat for other in tallies].count(tally.seat) == 1:
        records.append(Record("best %d leg" % start, tally.name, -tally.best_leg))
    return records


def _option(match: Match, name: str, seat: int) -> Any:
    """The option's value for a seat. It is None if values go by side and this one joined late."""
    value = match.options[name]
    return (value[seat:] + (None,))[0] if isinstance(value, tuple) else value


def _card_record(match: Match, tally: PersonTally) -> list[Record]:
    """The total of a score card, if one person alone has filled it."""
    game, seat = match.game, tally.seat
    option = getattr(game, "RECORD_BY", "")
    if not option or game.is_in(seat) or seat in game.retired or len(game.sides[seat][1]) > 1:
        return []
    for move in all_standing(match):
        if (
            not isinstance(move, int)
            and move[0] == "sub"
            and fold_case(move[2]) == fold_case(tally.name)
        ):
            return []
    return [Record("best " + match.options[option], tally.name, game.scores[seat])]
