"""Enters the match in play in the night's results and in the statistics."""

from scoreboard.features.stats.recording import record_statistics
from scoreboard.rules.refusal import RefusalError
from scoreboard.storage.paths import NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.nights.night import Night
    from scoreboard.features.stats.recording import MatchStatistics
    from scoreboard.scorer import Scorer


def record_result(scorer: "Scorer") -> "tuple[Night | None, MatchStatistics | None]":
    """Record the match when it ends, is corrected or reopened, or is about to be replaced.

    A failure is left as the scorer's notice, since it must not stop play.
    """
    scorer.result_recorded_at = scorer.finished_at()
    night = statistics = None
    # The match's tags cannot tell whether it is a night's: a power cut may have come before them.
    if scorer.journal.read(NIGHT):
        from scoreboard.features.nights.running import current_night

        try:
            night = current_night(scorer)
        except RefusalError as refusal:
            scorer.notice = str(refusal)
    try:
        statistics = record_statistics(scorer)
    except RefusalError as refusal:
        scorer.notice = str(refusal)
    return night, statistics
