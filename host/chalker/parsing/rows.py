"""Parse a line that a spreadsheet saved, or whose keyword or time is loosely written."""

import csv
import re

_DELIMITERS = ",;\t"
_KEYWORD = re.compile(r"(game|players?|tag)\b[ ]*[:=,;\t][\s,;]*", re.IGNORECASE)
_LOOSE_TIME = re.compile(
    r"@ ?(?:\+ ?[0-9]+(?:[.,:][0-9]+)*s?"
    r"|(?:(?P<day>[0-9]{4}-[0-9]{2}-[0-9]{2})[ T])?(?:[01]?[0-9]|2[0-3])(?::[0-5][0-9]){1,2}"
    r"(?:\.[0-9]+)?)(?:[\s,;]+|$)"
)
# The lookbehinds match a run of spaces only from its start, to avoid quadratic backtracking.
_JOINER_IN_SIDE = re.compile(r"(?:(?<![ \t])[ \t]+)?[+:][ \t]*")
_SIDE_SEPARATOR = re.compile(
    r"(?<![+:\s])\s+(?:v|vs|versus)\.?\s+(?![+:\s])|(?:(?<!\s)\s+)?[;\t][\s;]*", re.IGNORECASE
)


def join_cells(text: str) -> str:
    """Remove a CSV row's quotes and empty cells. A row with quotes is rejoined with tabs."""
    text = text.strip(_DELIMITERS + " ")
    if not re.search(r'(?:^|[,;\t])"', text):
        return text
    outside = re.sub(r'"[^"]*"', "", text)
    try:
        cells = next(csv.reader([text], delimiter=max(_DELIMITERS, key=outside.count)))
    except csv.Error:
        return text
    cells = [cell.strip() for cell in cells if cell.strip()]
    comment = next((index for index, cell in enumerate(cells) if cell.startswith("#")), len(cells))
    return "\t".join(cells[:comment])


def without_time(text: str) -> tuple[str, str] | None:
    """If the line starts with a time, return its date (or "") and the rest of the line."""
    found = _LOOSE_TIME.match(text)
    return (found["day"] or "", text[found.end() :]) if found else None


def split_keyword(text: str) -> tuple[str, str] | None:
    """Split a line like `Players: Ann, Bob` or `tag;event;Cup` into its keyword and the rest."""
    found = _KEYWORD.match(text)
    if not found:
        return None
    keyword, rest = found[1].lower(), text[found.end() :]
    if keyword == "tag":
        rest = re.sub(r"^([^\s,;]+)[,;]+", r"\1 ", rest)
    return keyword.replace("players", "player").replace("player", "players"), rest


def normalize_players(text: str) -> str:
    """Separate the sides with commas. If it has none, `v`, semicolons or tabs separate them."""
    text = _JOINER_IN_SIDE.sub(lambda found: found[0].replace("\t", " "), text.strip(", \t"))
    return text if "," in text else _SIDE_SEPARATOR.sub(", ", text.rstrip("; \t"))
