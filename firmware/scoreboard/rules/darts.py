"""A dart is a code of one byte: its ring times 32, plus its number. The journal stores it."""

SINGLE, INNER, OUTER, DOUBLE, TREBLE = 1, 2, 3, 4, 5
RING_LETTERS = ("-", "S", "I", "O", "D", "T")
BULL = 25

MISS = 0
OUTER_BULL = SINGLE << 5 | BULL
INNER_BULL = DOUBLE << 5 | BULL

_NAMED = {
    b"miss": MISS,
    b"ob": OUTER_BULL,
    b"sb": OUTER_BULL,
    b"s25": OUTER_BULL,
    b"ib": INNER_BULL,
    b"db": INNER_BULL,
    b"d25": INNER_BULL,
    b"bull": INNER_BULL,
}

# The points that each dart scores, indexed by its code.
VALUES = bytes(times * number for times in (0, 1, 1, 1, 2, 3) for number in range(32))


def ring_of(dart: int) -> int:
    return dart >> 5


def number_of(dart: int) -> int:
    return dart & 31


def dart_in(ring: int, number: int) -> int:
    """The dart in a bed that is known to exist. For any other, use `dart_at`."""
    return ring << 5 | number


def dart_at(ring: int, number: int) -> int | None:
    """The dart in that bed, or None if a dartboard has no such bed."""
    if (SINGLE <= ring <= TREBLE and 1 <= number <= 20) or (
        number == BULL and ring in (SINGLE, DOUBLE)
    ):
        return ring << 5 | number
    return None


def read_dart(word: str) -> int | None:
    # MicroPython slices bytes many times faster than strings, and a map has 80 darts to parse.
    code = word.encode("utf-8", "replace").lower()
    if code in _NAMED:
        return _NAMED[code]
    if 2 <= len(code) <= 3 and code[1:].isdigit():
        return dart_at(b"-siodt".find(code[:1]), int(code[1:]))
    return None


def format_dart(dart: int) -> str:
    if dart == MISS:
        return "MISS"
    if number_of(dart) == BULL:
        return "IB" if dart == INNER_BULL else "OB"
    return "%s%d" % (RING_LETTERS[ring_of(dart)], number_of(dart))
