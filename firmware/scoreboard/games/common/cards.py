"""The cards on a dartboard. The layout is data: 20 pairs, inner then outer, for sectors 1 to 20.

A card is its rank, 1 (ace) to 13 (king), times 4, plus its suit.
"""

from scoreboard.rules.darts import BULL, DOUBLE, INNER, MISS, OUTER, TREBLE, number_of, ring_of
from scoreboard.rules.options import Option
from scoreboard.rules.refusal import RefusalError, quote

# Our own: the number is the card, counting on through J, Q, K, A, 2 and then down from the king.
DEFAULT_LAYOUT = (
    "AH/AD,2S/2C,3S/3C,4H/4D,5H/5D,6H/6D,7S/7C,8S/8C,9H/9D,10S/10C,"
    "JH/JD,QS/QC,KS/KC,AS/AC,2H/2D,KH/KD,QH/QD,JS/JC,10H/10D,9S/9C"
)
RANKS = ("", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
FULL, HALF, RINGS = "full", "half", "rings"

_SUIT_LETTERS = b"SCHD"
_SUIT_SIGNS = ("♠", "♣", "♥", "♦")
_SECTORS = 20


def rank_of(card: int) -> int:
    return card >> 2


def suit_of(card: int) -> int:
    return card & 3


def is_red(card: int) -> bool:
    return suit_of(card) >= 2


def show_card(card: int | None) -> str:
    return "-" if card is None else RANKS[rank_of(card)] + _SUIT_SIGNS[suit_of(card)]


def read_layout(text: str) -> bytes:
    """Sector n's inner card is at 2n - 2, and its outer card follows."""
    # MicroPython takes bytes apart many times sooner than a string.
    pairs = [pair.split(b"/") for pair in text.upper().encode("utf-8", "replace").split(b",")]
    ranks = [rank.encode() for rank in RANKS]
    if len(pairs) != _SECTORS:
        raise RefusalError("cards takes 20 pairs like AH/AD, not %d" % len(pairs))
    layout = bytearray()
    for sector, pair in enumerate(pairs, 1):
        if len(pair) != 2:
            raise RefusalError("sector %d needs two cards, like AH/AD" % sector)
        for word in pair:
            if len(word) < 2 or word[:-1] not in ranks or word[-1:] not in _SUIT_LETTERS:
                raise RefusalError("%s in sector %d is no card" % (quote(word.decode()), sector))
            layout.append(ranks.index(word[:-1]) << 2 | _SUIT_LETTERS.index(word[-1:]))
        if is_red(layout[-1]) != is_red(layout[-2]):
            raise RefusalError("sector %d has a red card and a black one" % sector)
    return bytes(layout)


def normalize_layout(text: str) -> str:
    read_layout(text)
    return text.upper()


CARDS_OPTION = Option("cards", DEFAULT_LAYOUT, normalize=normalize_layout)


def card_hit(layout: bytes, dart: int, deck: str = FULL) -> int | None:
    """The card in the dart's bed; None if that bed is dead in this deck."""
    ring, number = ring_of(dart), number_of(dart)
    if dart == MISS or number == BULL:
        return None
    outside = ring in (OUTER, DOUBLE)
    card = layout[2 * number - 2 + outside]
    if deck == RINGS and ring not in (DOUBLE, TREBLE):
        return None
    return None if deck == HALF and outside and rank_of(card) not in (3, 5) else card


def beds_of(layout: bytes, card: int, deck: str = FULL) -> list[int]:
    """The darts that hit a card, singles first."""
    darts = [
        ring << 5 | place // 2 + 1
        for rings in ((INNER, OUTER), (TREBLE, DOUBLE))
        for place in range(len(layout))
        if layout[place] == card
        for ring in (rings[place & 1],)
    ]
    return [dart for dart in darts if card_hit(layout, dart, deck) == card]
