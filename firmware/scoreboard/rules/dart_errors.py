"""Explains why a word is not a dart. It is imported only after a typing mistake."""

from scoreboard.rules.darts import BULL
from scoreboard.rules.refusal import quote


def why_not_a_dart(word: str, number: int | None, is_verb: bool) -> str:
    """Return the reason to show. `number` is the word's value, if it is a number."""
    if number is not None:
        ways = "write %s for a dart, or 'visit %d' for a whole turn" % (_dart_worth(number), number)
        return "%d could be a dart or a total: %s" % (number, ways)
    if is_verb or word.lower() in ("fix", "sub", "join"):
        return "%s needs a line to itself" % quote(word)
    if word.upper() == "T25":
        return "there is no treble bull"
    return "%s is no dart or move" % quote(word)


def _dart_worth(points: int) -> str:
    if points in (0, BULL, 2 * BULL):
        return ("MISS", "OB", "IB")[points // BULL]
    for times, letter in ((1, "S"), (2, "D"), (3, "T")):
        if points % times == 0 and points <= 20 * times:
            return letter + str(points // times)
    return "its bed (S20, D20, T20)"
