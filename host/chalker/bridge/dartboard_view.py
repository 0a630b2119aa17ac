"""Describe what a game puts on the dartboard: its targets, its cards and its sectors' colours."""

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING, Any

from scoreboard.rules.asks import Darts
from scoreboard.rules.darts import (
    DOUBLE,
    INNER,
    INNER_BULL,
    OUTER,
    OUTER_BULL,
    TREBLE,
    dart_in,
    format_dart,
)

if TYPE_CHECKING:
    from scoreboard.rules.game import Game

_NUMBERS = range(1, 21)
_RING_NAMES = {INNER: "inner", OUTER: "outer", DOUBLE: "double", TREBLE: "treble"}
_BEDS = [dart_in(ring, number) for number in _NUMBERS for ring in _RING_NAMES]
_BEDS += [OUTER_BULL, INNER_BULL]
_BULL_NAMES = {(True, True): "bull", (True, False): "outer bull", (False, True): "inner bull"}
# A longer list of beds is harder to read than the drawing.
_MAX_WHERE_LENGTH = 40


def dartboard_of(game: "Game") -> dict[str, Any] | None:
    """Return the dartboard's view, or None if a plain dartboard says it all.

    `all_live` is true if no bed is ruled out, as when no dart is due.
    """
    if game.winners is not None:
        return None
    targets = game.targets() if isinstance(game.ask(), Darts) else None
    faces = [
        {"bed": format_dart(bed), "card": game.card_on(bed), "colour": game.colour_on(bed)}
        for bed in _BEDS
        if game.card_on(bed) or game.colour_on(bed)
    ]
    if targets is None and not faces:
        return None
    # Targets of equal worth are listed as one.
    groups: dict[tuple[str, bool], list[int]] = {}
    for target in targets or ():
        groups.setdefault((target.worth, target.is_hazard), []).extend(filter(target.has, _BEDS))
    return {
        "all_live": targets is None,
        "targets": [
            {
                "where": _where(beds),
                "worth": worth,
                "hazard": is_hazard,
                "beds": [format_dart(bed) for bed in beds],
            }
            for (worth, is_hazard), beds in groups.items()
            if beds
        ],
        "faces": faces,
    }


def _where(beds: list[int]) -> str:
    name = describe_beds(beds)
    return name if len(name) <= _MAX_WHERE_LENGTH else f"{len(beds)} beds"


def describe_beds(beds: list[int]) -> str:
    """Name beds in words, such as "15-20 or bull", "double 3, 7" or "any treble"."""
    numbers_by_rings: dict[tuple[int, ...], list[int]] = {}
    for number in _NUMBERS:
        if rings := tuple(ring for ring in _RING_NAMES if dart_in(ring, number) in beds):
            numbers_by_rings.setdefault(rings, []).append(number)
    parts = [_name_sectors(rings, numbers) for rings, numbers in numbers_by_rings.items()]
    bull = _BULL_NAMES.get((OUTER_BULL in beds, INNER_BULL in beds))
    return " or ".join(filter(None, ["; ".join(parts), bull]))


def _name_sectors(rings: tuple[int, ...], numbers: list[int]) -> str:
    ring_names = " or ".join(_RING_NAMES[ring] for ring in rings).replace(
        "inner or outer", "single"
    )
    is_whole_sector = len(rings) == len(_RING_NAMES)
    if len(numbers) == len(_NUMBERS):
        return "any number" if is_whole_sector else f"any {ring_names}"
    listed = ", ".join(_runs(numbers))
    if is_whole_sector:
        return f"any {listed}" if len(numbers) == 1 else listed
    return f"{ring_names} {listed}"


def _runs(numbers: list[int]) -> Iterable[str]:
    """Yield the numbers, with four or more in a row as a range."""
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        yield from [f"{run[0]}-{run[-1]}"] if len(run) > 3 else run
