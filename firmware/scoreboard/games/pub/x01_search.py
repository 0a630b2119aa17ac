"""Finds checkouts for rules that the chart does not cover: fewest darts, then easiest beds."""

from scoreboard.games.common.totals import STRAIGHT, can_make, easiest_dart, satisfies
from scoreboard.rules.darts import (
    BULL,
    DOUBLE,
    INNER_BULL,
    OUTER_BULL,
    SINGLE,
    TREBLE,
    VALUES,
    dart_in,
    number_of,
    ring_of,
)

# Doubles that halve well come first, since a miss inside leaves another double.
_DOUBLES = (20, 16, 8, 18, 12, 10, 4, 14, 6, 2, 19, 17, 15, 13, 11, 9, 7, 5, 3, 1)
_FINISHERS = bytes(
    [dart_in(SINGLE, number) for number in range(1, 21)]
    + [dart_in(DOUBLE, number) for number in _DOUBLES]
    + [dart_in(TREBLE, number) for number in range(20, 0, -1)]
    + [INNER_BULL, OUTER_BULL]
)
_FIRST_OF_THREE = bytes(
    [dart_in(TREBLE, number) for number in range(20, 0, -1)] + [INNER_BULL, OUTER_BULL]
) + bytes(dart_in(ring, number) for ring in (DOUBLE, SINGLE) for number in range(20, 0, -1))
_FIRST_WITH_FAT_BULL = bytes([INNER_BULL]) + _FIRST_OF_THREE[:20] + _FIRST_OF_THREE[22:]
# How many three-dart routes are compared. More would cost time and change little.
_ROUTES_COMPARED = 4
_BULL_FINISH_COST = 8
_cache: dict[tuple[str, bool], bytes] = {}


def checkout(left: int, darts: int, opening: str, closing: str, fat_bull: bool) -> tuple[int, ...]:
    """A route that finishes `left` with the darts in hand, or () if there is none."""
    finishers = _finishers(closing, fat_bull)
    best: tuple[int, ...] = ()
    for count in range(1, darts + 1):
        if not can_make(left, count, opening, closing, fat_bull):
            continue
        if count == 1:
            route = tuple(d for d in finishers if VALUES[d] == left and satisfies(d, opening))[:1]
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
    if (closing, fat_bull) not in _cache:
        suitable = [dart for dart in _FINISHERS if satisfies(dart, closing)]
        if fat_bull:
            # A fat bull is a larger target than any double or treble.
            singles = 20 if closing == STRAIGHT else 0
            suitable = [dart for dart in suitable if number_of(dart) != BULL]
            suitable.insert(singles, INNER_BULL)
        _cache[closing, fat_bull] = bytes(suitable)
    return _cache[closing, fat_bull]


def _three_darts(
    left: int, opening: str, closing: str, finishers: bytes, fat_bull: bool
) -> tuple[int, ...]:
    routes: list[tuple[int, tuple[int, ...]]] = []
    for rank, first in enumerate(_FIRST_WITH_FAT_BULL if fat_bull else _FIRST_OF_THREE):
        rest = left - VALUES[first]
        if rest <= 0 or not satisfies(first, opening):
            continue
        if can_make(rest, 2, STRAIGHT, closing, fat_bull):
            cost, route = _two_darts(rest, STRAIGHT, finishers, fat_bull)
            if route:
                routes.append((cost + 4 * rank, (first,) + route))
            if len(routes) == _ROUTES_COMPARED:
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
        first = easiest_dart(points, opening, fat_bull)
        if first:
            cost = rank + _set_up_cost(first, fat_bull)
            if last == INNER_BULL and not fat_bull:
                cost += _BULL_FINISH_COST
            best = min(best, (cost, (first, last)))
    return best


def _set_up_cost(dart: int, fat_bull: bool) -> int:
    """The cost of using this dart to set up a finish. Lower is better."""
    number, ring = number_of(dart), ring_of(dart)
    if number == BULL:
        return 10 if fat_bull else 36
    if ring == SINGLE:
        return 0
    # A high treble that is missed still leaves a useful single.
    return 20 + (20 - number) * 2 // 3 if ring == TREBLE else 40
