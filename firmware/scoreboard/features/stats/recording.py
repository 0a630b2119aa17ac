"""Adds the match in play to the regulars' averages and the house records."""

from scoreboard.rules.refusal import RefusalError
from scoreboard.storage.paths import STATISTICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.stats.counting import PersonTally
    from scoreboard.features.stats.house_stats import Record
    from scoreboard.scorer import Scorer


class MatchStatistics:
    """What each person did in a match, and the house records that it broke."""

    def __init__(self, tallies: "list[PersonTally]", new_records: "list[Record]") -> None:
        self.tallies = tallies
        self.new_records = new_records


def record_statistics(scorer: "Scorer") -> MatchStatistics | None:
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
    tallies: list[PersonTally] = []
    if is_over and match.tags.get("forfeit") != "yes":
        from scoreboard.features.stats.achievements import contribution_of
        from scoreboard.features.stats.tally import tally

        tallies = tally(scorer)
        contribution = contribution_of(scorer, tallies)
    stats = HouseStats(scorer)
    try:
        stats.contribute(contribution, scorer.settings.regulars())
    except RefusalError as refusal:
        scorer.notice = str(refusal)
    return MatchStatistics(tallies, stats.new_records)
