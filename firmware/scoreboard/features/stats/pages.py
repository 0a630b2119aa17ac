"""The house records as pages."""

from scoreboard.features.stats.house_stats import Figures, format_record
from scoreboard.screens.scenes import Listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.stats.house_stats import Record
    from scoreboard.scorer import Scorer
    from scoreboard.screens.scenes import Scene


def house_pages(scorer: "Scorer") -> "list[Scene]":
    return record_pages("house record", Figures(scorer).records)


def record_pages(title: str, records: "list[Record]") -> "list[Scene]":
    return [
        Listing(title, [(record[0],), (record[1], format_record(record))], None, "")
        for record in records
    ]
