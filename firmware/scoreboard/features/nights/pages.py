"""A night as pages of a few rows."""

from scoreboard.features.nights.night import KNOCKOUT, LEAGUE, ROUND_ROBIN
from scoreboard.screens.scenes import Listing, Notice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from scoreboard.features.nights.league import League
    from scoreboard.features.nights.night import Night
    from scoreboard.screens.scenes import Scene

    Rows = list[tuple[str, ...]]

_ROWS_A_PAGE = 4


def after_a_game(night: "Night", footer: str) -> "list[Scene]":
    """What takes turns with the final score."""
    is_finished = night.is_finished()
    pages: list[Scene] = [] if night.kind == LEAGUE else [Notice(night.headline())]
    if is_finished or night.kind != KNOCKOUT:
        every = pages_of(night)
        pages += [
            Listing("", rows, None, footer) for rows in every[: len(every) if is_finished else 1]
        ]
    return pages


def pages_of(night: "Night") -> "list[Rows]":
    tables = night.tables()
    rows = tables[0][2]
    if night.kind == LEAGUE:
        pages = [_team_score(night)]  # type: ignore[arg-type]
        for game, home, score, away in rows:
            if score:
                lines = _game(game, home or night.names[0], score, away or night.names[1])
                if "forfeit" in (home, away):
                    lines = _game(game, night.names[0], score, night.names[1]) + [("forfeit", "")]
                feats = _feats(game, tables[1][2] if tables[1:] else ())
                if len(lines + feats) <= _ROWS_A_PAGE:
                    pages.append(lines + feats)
                else:
                    pages += [lines] + [lines[:1] + page for page in _paged(feats, 1)]
        return pages
    if night.kind == KNOCKOUT:
        return [_game(row[0], row[1] or "?", row[2], row[3] or "?") for row in rows]
    unit = " pts" if night.kind == ROUND_ROBIN else " won"
    return _paged(
        [
            (row[0] + " " + row[1], row[-1] + unit) if row[0].isdigit() else (row[1], row[0])
            for row in rows
        ]
    )


def _team_score(night: "League") -> "Rows":
    rows: Rows = [(night.names[team], night.points(team)) for team in (0, 1)]
    left = len(list(night.waiting()))
    if left:
        return rows + [("games left: %d" % left, "")]
    lead = night.halves(0) - night.halves(1)
    return rows + [(night.names[lead < 0], "win") if lead else ("a draw", "")]


def _game(label: str, first: str, score: str, second: str) -> "Rows":
    legs, _, remark = score.partition(" ") if "-" in score else ("-", "", score)
    figures = legs.split("-")
    rows: Rows = [(label, ""), (first, figures[0]), (second, figures[1])]
    return rows + [(remark, "")] * bool(remark)


def _feats(game: str, feats: "Sequence[Sequence[str]]") -> "Rows":
    rows: Rows = []
    for where, name, maximums, finish in feats:
        if where == game and maximums:
            rows.append((name, "180" if maximums == "1" else "180 x" + maximums))
        if where == game and finish:
            rows.append((name, finish + " out"))
    return rows


def _paged(rows: "Rows", spare: int = 0) -> "list[Rows]":
    count = _ROWS_A_PAGE - spare
    return [rows[at : at + count] for at in range(0, len(rows), count)]
