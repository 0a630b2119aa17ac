"""Tallies the match in play, reading its moves from the journal if they are not all in memory."""

from scoreboard.features.stats.counting import PersonTally, Tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from scoreboard.rules.game import Game
    from scoreboard.rules.match import Match
    from scoreboard.rules.notation import Move
    from scoreboard.scorer import Scorer

# The latest result, after the state and the journal record for which it was counted.
_cache: "tuple[Game, int, list[PersonTally]] | None" = None


def tally(scorer: "Scorer") -> list[PersonTally]:
    """Return each person's totals, by seat. Raises `RefusalError` if the journal is damaged."""
    global _cache
    match, last = scorer.require_match(), scorer.journal.last
    if not (_cache and _cache[0] is match.game and _cache[1] == last):
        if match.rules.AVERAGES:
            counter = Tally(match.rules(match.options, match.first_sides))
            for move in _all_standing(match):
                counter.play(move)
        else:
            counter = Tally(match.game)  # There is nothing to count, so only list the people.
        _cache = match.game, last, counter.finish()
    return _cache[2]


def _all_standing(match: "Match") -> "Iterable[Move]":
    if not match.recall or match.count() == len(match.standing()):
        return match.standing()
    from scoreboard.features.resume.history import standing_moves

    return standing_moves(match.recall) or ()
