"""The request `night`, which describes the night for a display."""

from binascii import crc32

from scoreboard.storage.paths import NIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.protocol.dispatcher import Dispatcher
    from scoreboard.protocol.request import Reply, Request
    from scoreboard.scorer import Scorer


def answer(dispatcher: "Dispatcher", request: "Request") -> "Reply":
    scorer = dispatcher.scorer
    stored = scorer.journal.read(NIGHT)
    if not stored:
        return {"night": None}
    # Describing a night is slow, and a display asks again and again.
    check = "%08x" % (crc32(stored, scorer.finished_at() or scorer.journal.match) & 0xFFFFFFFF)
    if request.optional_text("unless") == check:
        return {"check": check}
    del stored
    return {"night": _describe(scorer), "check": check}


def _describe(scorer: "Scorer") -> "Reply | None":
    from scoreboard.features.nights.night import LEAGUE
    from scoreboard.features.nights.running import current_night

    night = current_night(scorer, False)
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
