"""What NOR flash may hold when the power fails during a program or an erase."""

from chalker.sim.flash import BLOCK_SIZE, Chip
from tests.support.soak import sized

PAGE_BYTES = 256
ERASED = b"\xff" * BLOCK_SIZE


class RecordingChip(Chip):
    """`writes` has every program and erase as (address, what those bytes became)."""

    def __init__(self, *image):
        super().__init__(*image)
        self.writes = []

    def store(self, start, data):
        self.writes.append((start, data))
        return super().store(start, data)


def _blend(old, new, done):
    """The bits set in `done` have their new value."""
    return (int.from_bytes(old) & ~done | int.from_bytes(new) & done).to_bytes(len(old))


def _bits(chance, size):
    """A random mask of `size` bytes, with a few, about half or most of its bits set."""
    one, two, three = (chance.getrandbits(8 * size) for _ in range(3))
    return chance.choice([one & two & three, one, one | two | three])


def whole(old, new, chance):
    return new


def front_only(old, new, chance):
    changed = int.from_bytes(old) ^ int.from_bytes(new)
    done = chance.randint(0, len(changed.to_bytes(len(old)).rstrip(b"\0")))
    return new[:done] + old[done:]


def some_bits(old, new, chance):
    """A program goes a page at a time. An erase first clears its block, and then sets it."""
    if new == ERASED:
        zeros = bytes(BLOCK_SIZE)
        start, end = chance.choice([(old, zeros), (zeros, new), (old, new)])
        return _blend(start, end, _bits(chance, BLOCK_SIZE))
    at = chance.randrange(0, len(new), PAGE_BYTES)
    page = slice(at, at + PAGE_BYTES)
    return new[:at] + _blend(old[page], new[page], _bits(chance, PAGE_BYTES)) + old[page.stop :]


def one_bit(old, new, chance):
    """The write has only just begun, or is all but over."""
    places = [place for place in range(len(old)) if old[place] != new[place]]
    if not places:
        return new
    torn, edge = chance.choice([(bytearray(old), places[0]), (bytearray(new), places[-1])])
    if new != ERASED:
        places = [place for place in places if place // PAGE_BYTES == edge // PAGE_BYTES]
    place = chance.choice(places)
    changed = old[place] ^ new[place]
    torn[place] ^= changed & -changed
    return bytes(torn)


TEARS = (front_only, some_bits, one_bit, whole)


def cuts_of(image, writes, chance, ways=None):
    """Yield (a write's index, the flash after a cut during that write), in order.

    Each write is interrupted in `ways` of the ways in `TEARS`.
    """
    flash = bytearray(image)
    for place, (start, new) in enumerate(writes):
        span = slice(start, start + len(new))
        old = bytes(flash[span])
        assert new == ERASED or not old.strip(b"\xff"), "a page was programmed twice"
        tears = chance.sample(TEARS, ways or sized(1, len(TEARS)))
        for tear in sorted(tears, key=TEARS.index):
            flash[span] = tear(old, new, chance)
            yield place, bytes(flash)
        flash[span] = new
