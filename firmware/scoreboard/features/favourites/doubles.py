"""The setting `doubles`: who likes to finish on which double, as in `Ann D16, Bob D20`."""

from scoreboard.rules.notation import read_number
from scoreboard.rules.refusal import RefusalError, quote
from scoreboard.rules.sides import fold_case, read_name

_MAX_PEOPLE = 40


def read_favourites(text: str) -> list[tuple[str, int]]:
    """Parse the setting into (name, number) pairs. `ann 16` and `Ann = double 16` also work."""
    if text.count(",") > 2 * _MAX_PEOPLE:
        raise RefusalError("doubles holds %d names" % _MAX_PEOPLE)
    favourites: list[tuple[str, int]] = []
    for part in text.split(","):
        if part.strip():
            name, number = _read_one(part.strip())
            if any(fold_case(name) == fold_case(other) for other, _ in favourites):
                raise RefusalError("%s has two favourite doubles" % name)
            favourites.append((name, number))
    if len(favourites) > _MAX_PEOPLE:
        raise RefusalError("doubles holds %d names" % _MAX_PEOPLE)
    return favourites


def _read_one(text: str) -> tuple[str, int]:
    last = (text.replace(":", " ").replace("=", " ").split() or [text])[-1]
    name = text[: text.rfind(last)].rstrip()
    has_letter = last[0] in "dD"
    number = 20 if fold_case(last) == b"tops" else read_number(last[1:] if has_letter else last)
    if not has_letter and fold_case(name).endswith(b" double"):
        name = name[:-7].rstrip()
    name = name.rstrip(":= ")
    if not (name and number and number <= 20):
        raise RefusalError("doubles takes a name and D1 to D20, like Ann D16, not %s" % quote(text))
    return read_name(name), number


def format_favourites(favourites: list[tuple[str, int]]) -> str:
    return ", ".join(["%s D%d" % favourite for favourite in favourites])


def normalize_favourites(text: str) -> str:
    return format_favourites(read_favourites(text))
