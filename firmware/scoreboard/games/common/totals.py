"""Which totals darts can make. A set of totals is an integer with a bit for each."""

from scoreboard.rules.darts import BULL, DOUBLE, SINGLE, TREBLE, ring_of

STRAIGHT = "straight"


def suits(dart: int, rule: str) -> bool:
    """Whether a dart may open or close a leg under `straight`, `double` or `master`."""
    ring = ring_of(dart)
    return rule == STRAIGHT or ring == DOUBLE or (ring == TREBLE and rule == "master")


def easiest(points: int, rule: str, fat_bull: bool) -> int:
    """The bed for just those points, or 0."""
    if not 0 < points <= 60:
        return 0
    if rule == STRAIGHT and (points <= 20 or (points == BULL and not fat_bull)):
        return SINGLE << 5 | points
    if rule != "double" and points % 3 == 0:
        return TREBLE << 5 | points // 3
    if points % 2 == 0 and (points <= 40 or points == 2 * BULL):
        return DOUBLE << 5 | points // 2
    return 0


_known: dict[tuple[str, str, int, bool], int] = {}


def can_make(points: int, darts: int, opening: str, closing: str, fat_bull: bool) -> bool:
    """Whether at most `darts` scoring darts can, if the first suits `opening` and the last
    `closing`."""
    key = (opening, closing, darts, fat_bull)
    return points <= 180 and (_known.get(key) or _totals(*key)) >> points & 1 == 1


def _totals(opening: str, closing: str, darts: int, fat_bull: bool) -> int:
    key = (opening, closing, darts, fat_bull)
    if key not in _known:
        if darts == 1:
            # The stricter rule decides: a double suits all three.
            rules = (opening, closing)
            rule = "double" if "double" in rules else "master" if "master" in rules else STRAIGHT
            totals = 0
            for value in _values(rule, fat_bull):
                totals |= 1 << value
        else:
            totals = _totals(opening, closing, 1, fat_bull)
            rest = _totals(STRAIGHT, closing, darts - 1, fat_bull)
            for value in _values(opening, fat_bull):
                totals |= rest << value
        _known[key] = totals
    return _known[key]


def _values(rule: str, fat_bull: bool) -> list[int]:
    values = list(range(2, 41, 2)) + [2 * BULL]
    if rule != "double":
        values.extend(range(3, 61, 3))
    if rule == STRAIGHT:
        values.extend(range(1, 20, 2))
        if not fat_bull:
            values.append(BULL)
    return values
