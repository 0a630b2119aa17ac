"""The boxes of the four Yardzee cards, and what dice score in them."""

from scoreboard.games.dice.common import FACES

YARDZEE, YAHTZEE, YACHT, YATZY = VARIANTS = ("yardzee", "yahtzee", "yacht", "yatzy")
# In these, three and four alike score all the dice, and a repeated five alike earns a bonus.
AMERICAN = (YARDZEE, YAHTZEE)

# A box is its index in NAMES. The upper boxes come before PAIR.
PAIR, TWO_PAIRS, THREE_ALIKE, FOUR_ALIKE, HOUSE, SMALL, LARGE, FIVE_ALIKE, CHANCE = range(6, 15)
NAMES = (
    "ones",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "pair",
    "two-pairs",
    "three-of-a-kind",
    "four-of-a-kind",
    "full-house",
    "small-straight",
    "large-straight",
    "five-of-a-kind",
    "chance",
)
OTHER_NAMES = {"aces": 0, "little-straight": SMALL, "big-straight": LARGE, "choice": CHANCE}
OTHER_NAMES.update(dict.fromkeys(VARIANTS, FIVE_ALIKE))

UPPER_GOAL = 63
UPPER_BONUS = {YARDZEE: 35, YAHTZEE: 35, YACHT: 0, YATZY: 50}


def boxes_of(variant: str) -> tuple[int, ...]:
    first_lower = {YATZY: PAIR, YACHT: FOUR_ALIKE}.get(variant, THREE_ALIKE)
    return tuple(range(PAIR)) + tuple(range(first_lower, len(NAMES)))


def prize(variant: str, box: int) -> int:
    """The box's fixed score; 0 if it depends on the dice."""
    if box == FIVE_ALIKE:
        return 50
    if not HOUSE <= box <= LARGE:
        return 0
    prizes = (
        (25, 30, 40) if variant in AMERICAN else (0, 30, 30) if variant == YACHT else (0, 15, 20)
    )
    return prizes[box - HOUSE]


def box_score(variant: str, box: int, dice: tuple[int, ...]) -> int:
    """What the dice score in the box, ignoring jokers and bonuses."""
    if box < PAIR:
        return dice.count(box + 1) * (box + 1)
    counts = [dice.count(face) for face in FACES]
    if box == TWO_PAIRS:
        pairs = [face for face in FACES if counts[face - 1] >= 2]
        return 2 * sum(pairs) if len(pairs) == 2 else 0
    if box <= FOUR_ALIKE:
        count = _alike_in(box)
        face = max([face if counts[face - 1] >= count else 0 for face in FACES])
        return sum(dice) if face and variant in AMERICAN else face * count
    if box == HOUSE:
        made = 3 in counts and 2 in counts
    elif box in (SMALL, LARGE) and variant in AMERICAN:
        made = "x" * (4 if box == SMALL else 5) in "".join(["x" if n else " " for n in counts])
    elif box in (SMALL, LARGE):
        made = all(counts[:5] if box == SMALL else counts[1:])
    else:
        made = box == CHANCE or 5 in counts
    return (prize(variant, box) or sum(dice)) if made else 0


def possible_scores(variant: str, box: int, five_alike: bool) -> list[int]:
    """Every score that the box can take, ascending. Five alike count only if `five_alike`."""
    if box < PAIR:
        return [count * (box + 1) for count in range(6 if five_alike else 5)]
    if prize(variant, box):
        return [0, prize(variant, box)]
    sums = list(range(5, 31) if five_alike else range(6, 30))
    if box == CHANCE:
        return sums
    if box == TWO_PAIRS:
        scores = list(range(6, 23, 2))
    elif box == HOUSE:
        scores = [3 * three + 2 * two for three in FACES for two in FACES if three != two]
    elif variant not in AMERICAN:
        scores = [_alike_in(box) * face for face in FACES]
    elif box == FOUR_ALIKE:
        scores = [4 * four + one for four in FACES for one in FACES if five_alike or four != one]
    else:
        scores = sums
    return [0] + sorted(set(scores))


def _alike_in(box: int) -> int:
    return 2 if box == PAIR else 3 if box == THREE_ALIKE else 4
