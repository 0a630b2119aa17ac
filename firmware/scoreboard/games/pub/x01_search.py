"""Checkouts for rules that the chart is not for: the fewest darts, and then the easiest beds."""

from scoreboard.games.common.totals import STRAIGHT, can_make, easiest, suits
from scoreboard.rules.darts import (
    BULL,
    DOUBLE,
    INNER_BULL,
    OUTER_BULL,
    SINGLE,
    TREBLE,
    VALUES,
    number_of,
    ring_of,
)

# Doubles that halve well come first, since a miss inside leaves another double.
_DOUBLES = (20, 16, 8, 18, 12, 10, 4, 14, 6, 2, 19, 17, 15, 13, 11, 9, 7, 5, 3, 1)
_FINISHERS = bytes(
    [SINGLE << 5 | number for number in range(1, 21)]
    + [DOUBLE << 5 | number for number in _DOUBLES]
    + [TREBLE << 5 | number for number in range(20, 0, -1)]
    + [INNER_BULL, OUTER_BULL]
)
_FIRST_OF_THREE = bytes(
    [TREBLE << 5 | number for number in range(20, 0, -1)] + [INNER_BULL, OUTER_BULL]
) + bytes(ring << 5 | number for ring in (DOUBLE, SINGLE) for number in range(20, 0, -1))
_FIRST_WITH_FAT_BULL = bytes([INNER_BULL]) + _FIRST_OF_THREE[:20] + _FIRST_OF_THREE[22:]
# How many first darts of three are weighed. More would cost time and change little.
_ROUTES_WEIGHED = 4
_BULL_FINISH = 8
_known: dict[tuple[str, bool], bytes] = {}


def checkout(left: int, darts: int, opening: str, closing: str, fat_bull: bool) -> tuple[int, ...]:
    """A way to finish `left` with the darts in hand; none if there is no way."""
    finishers = _finishers(closing, fat_bull)
    best: tuple[int, ...] = ()
    for count in range(1, darts + 1):
        if not can_make(left, count, opening, closing, fat_bull):
            continue
        if count == 1:
            route = tuple(d for d in finishers if VALUES[d] == left and suits(d, opening))[:1]
        elif count == 2:
            route = _two_darts(left, opening, finishers, fat_bull)[1]
        else:
            route = _three_darts(left, opening, closing, finishers, fat_bull)
        # A spare dart is better spent on leaving a double than on a small bull.
        if route and (fat_bull or route[-1] != INNER_BULL):
            return route
        best = best or route
    return best


def _finishers(closing: str, fat_bull: bool) -> bytes:
    if (closing, fat_bull) not in _known:
        suitable = [dart for dart in _FINISHERS if suits(dart, closing)]
        if fat_bull:
            # It is then larger than any double or treble.
            singles = 20 if closing == STRAIGHT else 0
            suitable = [dart for dart in suitable if number_of(dart) != BULL]
            suitable.insert(singles, INNER_BULL)
        _known[closing, fat_bull] = bytes(suitable)
    return _known[closing, fat_bull]


def _three_darts(
    left: int, opening: str, closing: str, finishers: bytes, fat_bull: bool
) -> tuple[int, ...]:
    routes: list[tuple[int, tuple[int, ...]]] = []
    for rank, first in enumerate(_FIRST_WITH_FAT_BULL if fat_bull else _FIRST_OF_THREE):
        rest = left - VALUES[first]
        if rest <= 0 or not suits(first, opening):
            continue
        if can_make(rest, 2, STRAIGHT, closing, fat_bull):
            cost, route = _two_darts(rest, STRAIGHT, finishers, fat_bull)
            if route:
                routes.append((cost + 4 * rank, (first,) + route))
            if len(routes) == _ROUTES_WEIGHED:
                break
    return min(routes)[1] if routes else ()


def _two_darts(
    left: int, opening: str, finishers: bytes, fat_bull: bool
) -> tuple[int, tuple[int, ...]]:
    best: tuple[int, tuple[int, ...]] = (1000, ())
    for rank, last in enumerate(finishers):
        if rank >= best[0]:
            break
        points = left - VALUES[last]
        first = easiest(points, opening, fat_bull)
        if first:
            cost = rank + _effort(first, fat_bull)
            if last == INNER_BULL and not fat_bull:
                cost += _BULL_FINISH
            best = min(best, (cost, (first, last)))
    return best


def _effort(dart: int, fat_bull: bool) -> int:
    """How unwelcome a bed is as a set-up dart."""
    number, ring = number_of(dart), ring_of(dart)
    if number == BULL:
        return 10 if fat_bull else 36
    if ring == SINGLE:
        return 0
    # A high treble that is missed still leaves a useful single.
    return 20 + (20 - number) * 2 // 3 if ring == TREBLE else 40
