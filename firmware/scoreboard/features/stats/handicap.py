"""Works out starting scores from which unequal sides need about as many turns to finish."""

# Averages are in hundredths. A lower one is unreliable, and would give huge handicaps.
_LEAST_AVERAGE = 1500
# A scoring turn is worth this much more than the average, which includes darts at a double.
_SCORING_EDGE = 800
# This divided by the average is the points that a side could score in the time a double takes.
_DOUBLE_COST = 600_000
LEAST_START = 101


def fair_starts(averages: list[int], start: int, needs_double: bool) -> list[int]:
    """Return each side's start. The best has `start`, unless the weakest's would be too low."""
    paces = [_pace(max(average, _LEAST_AVERAGE), needs_double) for average in averages]
    starts = _level_with(max(paces), start, paces)
    least = min(start, LEAST_START)
    return starts if min(starts) >= least else _level_with(min(paces), least, paces)


def _pace(average: int, needs_double: bool) -> tuple[int, int]:
    """Return what a side scores in a turn, and the cost in points of finishing."""
    return (average + _SCORING_EDGE, _DOUBLE_COST // average) if needs_double else (average, 0)


def _level_with(pace: tuple[int, int], start: int, paces: list[tuple[int, int]]) -> list[int]:
    """Return the starts that take as many turns as `start` takes at `pace`."""
    return [(start + pace[1]) * scoring // pace[0] - cost for scoring, cost in paces]
