"""Enters the match in play in the night's results, the statistics and the personal bests."""

from collections import namedtuple
from typing import TYPE_CHECKING

from scoreboard import overlays
from scoreboard.features.files.checked_file import exists
from scoreboard.features.nights.night import Night
from scoreboard.rules.refusal import RefusalError
from scoreboard.scorer import Scorer
from scoreboard.storage.paths import BESTS, BESTS_FILES, NIGHT, STATISTICS

if TYPE_CHECKING:
    from scoreboard.features.stats.performances import Performance

# What each person did in a match, and the house records that it broke.
MatchStatistics = namedtuple("MatchStatistics", ("tallies", "new_records"))


def record_result(scorer: Scorer) -> None:
    """Record the match when it ends, is corrected or reopened, or is about to be replaced.

    A failure is left as the scorer's notice, since it must not stop play.
    """
    if record_in_night(scorer):
        # The heap cannot hold both a night's code and the statistics'.
        overlays.unload_features(scorer.board)
    record_figures(scorer)


def record_in_night(scorer: Scorer) -> Night | None:
    """Enter the result in the night, and return the night, or None if there is none."""
    scorer.result_recorded_at = scorer.finished_at()
    # The match's tags cannot tell whether it is a night's: a power cut may have come before them.
    if exists(scorer.board.files, NIGHT):
        from scoreboard.features.nights.running import current_night

        try:
            return current_night(scorer)
        except RefusalError as refusal:
            scorer.notice = str(refusal)
    return None


def record_figures(scorer: Scorer) -> "tuple[MatchStatistics | None, list[Performance]]":
    statistics, performances = None, []
    try:
        statistics = _record_statistics(scorer)
        performances = _record_bests(scorer)
    except RefusalError as refusal:
        scorer.notice = str(refusal)
    return statistics, performances


def _record_bests(scorer: Scorer) -> "list[Performance]":
    """Replace whatever figures this match had in the bests. One that is not over has none."""
    journal, is_over = scorer.journal, bool(scorer.finished_at())
    # A match that has figures has its number in a file. This check avoids loading more code.
    number = str(journal.match).encode()
    if not (is_over or any(number in journal.read(BESTS % each) for each in range(BESTS_FILES))):
        return []
    from scoreboard.features.stats.counting import count_match
    from scoreboard.features.stats.performances import record_performances

    return record_performances(scorer, count_match(scorer) if is_over else None)


def _record_statistics(scorer: Scorer) -> MatchStatistics | None:
    """Replace whatever this match contributed before. One that is not over contributes nothing."""
    match, journal = scorer.require_match(), scorer.journal
    if not (match.rules.AVERAGES or hasattr(match.rules, "RECORD_BY")):
        return None
    is_over = match.game.winners is not None
    # A match that has contributed has its number in the file. This check avoids loading more code.
    if not is_over and str(journal.match).encode() not in journal.read(STATISTICS):
        return None
    from scoreboard.features.stats.house_stats import Contribution, HouseStats

    contribution = Contribution(journal.match, [], [])
    tallies = []
    if is_over and match.tags.get("forfeit") != "yes":
        from scoreboard.features.stats.achievements import contribution_of
        from scoreboard.features.stats.counting import tally

        tallies = tally(scorer)
        contribution = contribution_of(scorer, tallies)
    stats = HouseStats(scorer)
    try:
        stats.contribute(contribution, scorer.settings.regulars())
    except RefusalError as refusal:
        scorer.notice = str(refusal)
    return MatchStatistics(tallies, stats.new_records)
