"""Starts from which unequal sides need about as many turns to go out."""

# Averages are in hundredths. One below this says little, and would ask for huge starts.
_LEAST_AVERAGE = 1500
# A side scores this much more a turn than its average, which the darts at a double bring down.
_SCORING_EDGE = 800
# Divided by the average, it is the points that the side could score while it tries for a double.
_DOUBLE_COST = 600_000
_LEAST_START = 101


def fair_starts(averages: list[int], start: int, needs_double: bool) -> list[int]:
    """The best side keeps `start`, unless that would leave the weakest with too little."""
    paces = [_pace(max(average, _LEAST_AVERAGE), needs_double) for average in averages]
    starts = _level_with(max(paces), start, paces)
    least = min(start, _LEAST_START)
    return starts if min(starts) >= least else _level_with(min(paces), least, paces)


def _pace(average: int, needs_double: bool) -> tuple[int, int]:
    """What the side scores in a turn, and the points that going out costs it."""
    return (average + _SCORING_EDGE, _DOUBLE_COST // average) if needs_double else (average, 0)


def _level_with(pace: tuple[int, int], start: int, paces: list[tuple[int, int]]) -> list[int]:
    return [(start + pace[1]) * scoring // pace[0] - cost for scoring, cost in paces]
