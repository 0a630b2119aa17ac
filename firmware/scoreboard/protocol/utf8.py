"""Strict validation of UTF-8, since MicroPython accepts sequences that CPython rejects."""

# The range of the byte after each of these. Anything else is an overlong encoding, a surrogate, or
# beyond U+10FFFF.
_SECOND_BYTES = {0xE0: (0xA0, 0xBF), 0xED: (0x80, 0x9F), 0xF0: (0x90, 0xBF), 0xF4: (0x80, 0x8F)}


def is_utf8(data: bytes) -> bool:
    """Whether the data is valid, given that MicroPython has checked each sequence's length."""
    for at, byte in enumerate(data):
        if byte in (0xC0, 0xC1) or byte > 0xF4:
            return False
        if byte in _SECOND_BYTES:
            lowest, highest = _SECOND_BYTES[byte]
            if not lowest <= data[at + 1] <= highest:
                return False
    return True
