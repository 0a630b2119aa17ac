"""Targets that are given as a ring and a number, where 0 means any, and their names."""

from scoreboard.rules.darts import BULL, DOUBLE, SINGLE, TREBLE, ring_of
from scoreboard.rules.targets import ANY_RING, SINGLES, Target

_EVERY_NUMBER = 0x1FFFFE  # Bits 1 to 20.
_RING_NAMES = {SINGLE: "single", DOUBLE: "double", TREBLE: "treble"}
# The caption (`Target.worth`) of a target in which a dart adds its usual value.
ITS_POINTS = "scores"


def marks_of(dart: int) -> int:
    """1 for a single or the outer bull, 2 for a double or the inner bull, and 3 for a treble."""
    return max(ring_of(dart) - 2, 1) if dart else 0


def target_at(ring: int, number: int, worth: str, is_hazard: bool = False) -> Target:
    """The beds with this ring and number. The bull is not "any number": it is shown separately."""
    rings = SINGLES if ring == SINGLE else 1 << ring if ring else ANY_RING
    return Target(1 << number if number else _EVERY_NUMBER, rings, worth, is_hazard)


def name_beds(ring: int, number: int) -> str:
    """A name such as "double 7", "16", "treble" or "inner bull"."""
    if number == BULL:
        return "inner bull" if ring == DOUBLE else "outer bull" if ring else "bull"
    if ring and number:
        return "%s %d" % (_RING_NAMES[ring], number)
    return _RING_NAMES[ring] if ring else str(number)


def describe_target(ring: int, number: int) -> str:
    """The words that follow "hit", such as "double 7", "any 16" or "either bull"."""
    name = name_beds(ring, number)
    return name if ring and number else ("either " if number == BULL else "any ") + name
