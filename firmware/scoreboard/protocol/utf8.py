"""Text beyond ASCII, which MicroPython takes in forms that no computer would read back."""

# The bytes that may follow each of these. The rest is too long a form, half a surrogate pair, or
# past the last character.
_SECONDS = {0xE0: (0xA0, 0xBF), 0xED: (0x80, 0x9F), 0xF0: (0x90, 0xBF), 0xF4: (0x80, 0x8F)}


def is_utf8(data: bytes) -> bool:
    """MicroPython has checked that each character has as many bytes as its first one says."""
    for at, byte in enumerate(data):
        if byte in (0xC0, 0xC1) or byte > 0xF4:
            return False
        if byte in _SECONDS and not _SECONDS[byte][0] <= data[at + 1] <= _SECONDS[byte][1]:
            return False
    return True
