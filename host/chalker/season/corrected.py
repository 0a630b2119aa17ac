"""A match's log with its corrections written in, as it is exported."""

import re
from typing import TYPE_CHECKING

from chalker.logs.lines import read_line
from chalker.season.archive import Archive
from chalker.season.ledger import log_row, match_row
from chalker.season.names import Names
from chalker.season.reading import Logged, read_text
from chalker.season.tags import renamed_tags
from scoreboard.rules.notation import format_move
from scoreboard.rules.sides import format_sides, read_sides

if TYPE_CHECKING:
    from scoreboard.rules.notation import Move

# A comment, since a date tag would make an assumed day look like a known one.
FILED = re.compile(r"^# Filed on ([0-9-]{10}) with no date of its own\.\n", re.MULTILINE)
# A time may have a space after its day, and may be a spreadsheet's cell.
_TIME_AND_COMMENT = re.compile(
    r'(?:[\s"]*(@[ +]*(?:[0-9-]{10} )?[^\s,;"]+))?.*?(\s#.*)?', re.DOTALL
)


def corrected_text(archive: Archive, number: int) -> str:
    log = log_row(archive, number)
    match = match_row(archive, number)
    logged = read_text(log["text"])
    if not logged.play:
        return logged.text
    names = Names(archive, number, logged.play)
    text, is_renamed = _renamed(logged, names)
    tags = renamed_tags(logged, names) if is_renamed else {}
    is_plain = not (log["date"] or log["date_order"]) and (logged.moment or logged.tag("date"))
    if not is_plain and not match["date_assumed"]:
        tags["date"] = match["date"]
    if log["event"]:
        tags["event"] = log["event"]
    tags = {key: value for key, value in tags.items() if value != logged.tag(key)}
    if is_renamed and not logged.tag("id"):
        known = archive.execute("SELECT id FROM ids WHERE number = ?", (number,)).fetchone()
        tags["id"] = known[0]
    text = FILED.sub("", text) + "".join(f"tag {key} {value}\n" for key, value in tags.items())
    if match["date_assumed"]:
        return f"# Filed on {match['date']} with no date of its own.\n{text}"
    return text


def _renamed(logged: Logged, names: Names) -> tuple[str, bool]:
    """The text, and whether its content has changed."""
    if logged.refusals:
        return logged.text, False
    text = "\n".join(_renamed_line(raw, names) for raw in logged.text.split("\n"))
    if text == logged.text:
        return text, False
    renamed = read_text(text)
    # A log in which one spelling was substituted for another needs both.
    if renamed.refusals:
        return logged.text, False
    return text, renamed.content != logged.content


def _renamed_line(raw: str, names: Names) -> str:
    line = read_line(raw)
    if line.kind == "players":
        sides = read_sides(line.text)
        was = f"players {format_sides(sides)}"
        now = f"players {format_sides([names.side(side) for side in sides])}"
    elif line.person and names(line.person) != line.person:
        was, now = "", " ".join(format_move(_renamed_move(move, names)) for move in line.moves)
    elif line.moves and not isinstance(line.moves[0], int):
        was, now = format_move(line.moves[0]), format_move(_renamed_move(line.moves[0], names))
    else:
        return raw
    around = _TIME_AND_COMMENT.fullmatch(raw)
    assert around
    return raw if was == now else f"{around[1] or ''} {now}{around[2] or ''}".lstrip()


def _renamed_move(move: "Move", names: Names) -> "Move":
    match move:
        case ("fix", back, replacement):
            return ("fix", back, _renamed_move(replacement, names))
        case ("sub", leaving, coming):
            return ("sub", names(leaving), names(coming))
        case ("join", side):
            return ("join", format_sides([names.side(read_sides(side)[0])]))
    return move
