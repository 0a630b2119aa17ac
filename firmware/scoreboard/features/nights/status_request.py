"""The reply to `night`. This is in memory only while it is made."""

from scoreboard.features.nights import running
from scoreboard.features.nights.night import LEAGUE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.protocol.request import Reply
    from scoreboard.ui.console import Console


def describe(console: "Console") -> "Reply | None":
    night = running.tonight(console, False)
    if not night:
        return None
    usual = " v ".join(night.names) if night.kind == LEAGUE else night.kind.replace("-", " ")
    tables = night.tables()
    due = night.due()
    return {
        "id": night.id,
        "kind": night.kind,
        "title": night.title or usual[0].upper() + usual[1:],
        "headline": night.headline(),
        "finished": night.is_finished(),
        "tables": [{"title": t[0], "columns": t[1], "rows": t[2]} for t in tables],
        "names": night.names,
        "next": "%d %s" % (due, night.label(due)) if due else None,
        "step": night.step,
    }
