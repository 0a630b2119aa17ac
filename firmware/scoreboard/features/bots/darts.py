"""A bot's throw: a point to aim at, a scatter round it, and the bed that lies there.

Lengths are in hundredths of a millimetre from the centre of a steel-tip board, right and up.
"""

from scoreboard.rules.darts import (
    BULL,
    DOUBLE,
    INNER,
    INNER_BULL,
    MISS,
    OUTER,
    OUTER_BULL,
    TREBLE,
    number_of,
    ring_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.bots.moves import Below
    from scoreboard.games.pub.count_up import CountUp
    from scoreboard.games.pub.x01 import X01

CLOCKWISE = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
# The standard deviation, up and down, of a steady dart at each level. `python -m benchmarks.bots
# --fit` finds them.
SPREADS: tuple[int, ...] = (3370, 2388, 1727, 1387, 1150, 970, 828, 710, 610, 521)
# In per cent: the spread to the side, how many darts are loose, and their spread. With these, a
# bot misses the treble 20 and the doubles much as professionals do.
_SIDEWAYS, _LOOSE, _LOOSE_SPREAD = 115, 20, 210
# Each ring's outer edge.
_RINGS = ((9900, INNER), (10700, TREBLE), (16200, OUTER), (17000, DOUBLE))
# The sine of the angle to the middle of each sector, times 4096. Five places on is the cosine.
_SINES: tuple[int, ...] = (0, 1266, 2408, 3314, 3896, 4096, 3896, 3314, 2408, 1266)
_SINES += tuple([-sine for sine in _SINES])


def throw(aim: int, level: int, below: "Below") -> int:
    """The dart that comes of aiming at that one."""
    spread = SPREADS[level - 1]
    number, ring = number_of(aim), ring_of(aim)
    if number == BULL:
        place, radius = 0, 0 if aim == INNER_BULL else 1112
    else:
        place = CLOCKWISE.index(number)
        # A single is widest far out, but a wild arm must keep clear of the edge.
        radius = 10300 if ring == TREBLE else 16600 if ring == DOUBLE else 13600 - spread // 3
    luck = below(200)
    if not luck:
        return MISS  # It bounced out.
    if luck <= 2 * _LOOSE:
        spread = spread * _LOOSE_SPREAD // 100
    return dart_at(
        radius * _SINES[place] // 4096 + _stray(spread * _SIDEWAYS // 100, below),
        radius * _SINES[place - 15] // 4096 + _stray(spread, below),
    )


def dart_at(x: int, y: int) -> int:
    square = x * x + y * y
    if square < 1590 * 1590:
        return INNER_BULL if square < 635 * 635 else OUTER_BULL
    for edge, ring in _RINGS:
        if square < edge * edge:
            # The sector is the one whose middle points most nearly this way.
            reach = [x * _SINES[place] + y * _SINES[place - 15] for place in range(20)]
            return ring << 5 | CLOCKWISE[reach.index(max(reach))]
    return MISS


def for_points(game: "CountUp | X01", level: int, below: "Below") -> int:
    """Where to aim for the most."""
    if game.fat_bull:
        return INNER_BULL
    last = game.thrown[-1] if game.thrown else MISS
    # A dart just above the treble 20 often hides it, and whoever has moved down stays there.
    moves_down = number_of(last) == 19 or (last == OUTER << 5 | 20 and below(5) < 3)
    # For a wild arm, the 19 has the kinder neighbours.
    return TREBLE << 5 | (19 if moves_down or level < 3 else 20)


def _stray(spread: int, below: "Below") -> int:
    # Three even draws add up to nearly a bell curve, whose deviation is half the span of one.
    return (below(1024) + below(1024) + below(1023) - 1534) * spread // 512
