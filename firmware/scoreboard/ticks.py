"""Counters of milliseconds and scans wrap, so that they stay small integers on the Pico."""

MASK = 0x3FFFFFFF


def between(earlier: int, later: int) -> int:
    return (later - earlier) & MASK
