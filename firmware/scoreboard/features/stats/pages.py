"""A match's averages and the house records, as pages for the display."""

from scoreboard.features.stats.achievements import score_of
from scoreboard.features.stats.house_stats import MARKS, Figures, format_average, format_record
from scoreboard.screens.scenes import Card, Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.stats.house_stats import Record
    from scoreboard.features.stats.recording import MatchStatistics
    from scoreboard.features.stats.tally import Tally
    from scoreboard.rules.match import Match
    from scoreboard.scorer import Scorer
    from scoreboard.screens.scenes import Scene

_ROWS_A_PAGE = 3


def house_pages(scorer: "Scorer") -> "list[Scene]":
    return record_pages("house record", Figures(scorer).records)


def record_pages(title: str, records: "list[Record]") -> "list[Scene]":
    return [
        Listing(title, [(record[0],), (record[1], format_record(record))], None, "")
        for record in records
    ]


def match_pages(match: "Match", statistics: "MatchStatistics") -> "list[Scene]":
    return record_pages("new record!", statistics.new_records) + cards_for(
        match, statistics.tallies
    )


def cards_for(match: "Match", tallies: "list[Tally]") -> "list[Scene]":
    """Two people to a page, with the rows in which either has a figure."""
    threw = [one for one in tallies if one.darts]
    pages: list[Scene] = []
    for first in range(0, len(threw), 2):
        pair = threw[first : first + 2]
        columns = []
        for one in pair:
            place, score = score_of(match, one)
            # Rounded once only, by whichever has the last word.
            half = one.darts // 2 if place == MARKS else 0
            average = format_average((300 * score + half) // one.darts, place)
            counts = (one.high_finish, one.maximums, one.best_leg)
            columns.append([average] + [str(count or "-") for count in counts])
        labels = ("marks" if place == MARKS else "avg", "finish", "180s", "leg")
        rows = [row for row in zip(labels, *columns) if row.count("-") < len(pair)]
        for top in range(0, len(rows), _ROWS_A_PAGE):
            names = [one.name for one in pair]
            pages.append(Card(names, rows[top : top + _ROWS_A_PAGE], "this match"))
    return pages
