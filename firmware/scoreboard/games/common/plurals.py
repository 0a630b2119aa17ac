"""Counts of things, in words."""


def count_of(count: int, noun: str) -> str:
    """Text such as "1 mark" or "3 marks"."""
    return "%d %s%s" % (count, noun, "s" * (count != 1))
