"""A dart is one byte: its ring times 32, plus its number. The journal stores this code."""

SINGLE, INNER, OUTER, DOUBLE, TREBLE = 1, 2, 3, 4, 5
RING_LETTERS = "-SIODT"
BULL = 25

MISS = 0
OUTER_BULL = SINGLE << 5 | BULL
INNER_BULL = DOUBLE << 5 | BULL

_NAMED = {
    "miss": MISS,
    "ob": OUTER_BULL,
    "sb": OUTER_BULL,
    "s25": OUTER_BULL,
    "ib": INNER_BULL,
    "db": INNER_BULL,
    "d25": INNER_BULL,
    "bull": INNER_BULL,
}

VALUES = bytes(times * number for times in (0, 1, 1, 1, 2, 3) for number in range(32))


def ring_of(dart: int) -> int:
    return dart >> 5


def number_of(dart: int) -> int:
    return dart & 31


def dart_at(ring: int, number: int) -> int | None:
    """The dart in that bed, if a dartboard has one."""
    if (SINGLE <= ring <= TREBLE and 1 <= number <= 20) or (
        number == BULL and ring in (SINGLE, DOUBLE)
    ):
        return ring << 5 | number
    return None


def read_dart(word: str) -> int | None:
    word = word.lower()
    if word in _NAMED:
        return _NAMED[word]
    if 2 <= len(word) <= 3 and not word[1:].strip("0123456789"):
        return dart_at("-siodt".find(word[0]), int(word[1:]))
    return None


def spell_dart(dart: int) -> str:
    if dart == MISS:
        return "MISS"
    if number_of(dart) == BULL:
        return "IB" if dart == INNER_BULL else "OB"
    return RING_LETTERS[ring_of(dart)] + str(number_of(dart))
