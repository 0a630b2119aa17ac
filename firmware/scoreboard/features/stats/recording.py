"""Adds the match in play to the regulars' averages and the house records."""

from scoreboard.rules.refusal import RefusalError
from scoreboard.storage.paths import STATISTICS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.stats.house_stats import Person, Record
    from scoreboard.features.stats.tally import Tally
    from scoreboard.scorer import Scorer


class MatchStatistics:
    """What each person did in a match, and the house records that it broke."""

    def __init__(self, tallies: "list[Tally]", new_records: "list[Record]") -> None:
        self.tallies = tallies
        self.new_records = new_records


def record_statistics(scorer: "Scorer") -> MatchStatistics | None:
    """Replace whatever this match contributed before. One that is not over contributes nothing."""
    match, journal, roster = scorer.require_match(), scorer.journal, scorer.settings.regulars()
    if not (match.rules.AVERAGES or hasattr(match.rules, "RECORD_BY")):
        return None
    is_over = match.game.winners is not None
    # The file has the number of a match that has contributed. Looking saves loading more code.
    if not is_over and str(journal.match).encode() not in journal.read(STATISTICS):
        return None
    from scoreboard.features.stats.house_stats import Figures

    people: list[Person] = []
    claims: list[Record] = []
    tallies: list[Tally] = []
    if is_over and match.tags.get("forfeit") != "yes":
        from scoreboard.features.stats.achievements import feats_of
        from scoreboard.features.stats.tally import tally

        tallies = tally(scorer)
        people, claims = feats_of(scorer, tallies, roster)
    figures = Figures(scorer)
    try:
        figures.give(people, claims, roster)
    except RefusalError as refusal:
        scorer.notice = str(refusal)
    return MatchStatistics(tallies, figures.broken)
