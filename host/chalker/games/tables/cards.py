"""The tables of the card games: how hands and cards rank."""

from __future__ import annotations

from typing import TYPE_CHECKING

from chalker.games.tables.rows import Rows
from scoreboard.games.casino.bridge import beds_of
from scoreboard.games.casino.chips import NOVICE, SEMI_SKILLED, SKILLED
from scoreboard.games.common.cards import FULL, RINGS, read_layout, show_card, suit_of
from scoreboard.rules.darts import format_dart

if TYPE_CHECKING:
    from scoreboard.rules.options import Values

# Best first, in the order of `pokerdarts.HANDS`.
POKERDARTS_HANDS = (
    ("Royal flush on trebles", "three trebles, A-K-Q of one suit"),
    ("Nine of a kind", "9 copies"),
    ("Straight flush on trebles", "three trebles, in a row and of one suit"),
    ("Eight of a kind", "8 copies"),
    ("Flush on trebles", "three trebles, different cards of one suit"),
    ("Straight on trebles", "three trebles, in a row"),
    ("Treble three of a kind", "any three trebles"),
    ("Treble full house", "two trebles and a double; three ranks, three suits"),
    ("Seven of a kind", "7 copies"),
    ("Royal flush on doubles", "three doubles, A-K-Q of one suit"),
    ("Straight flush on doubles", "three doubles, in a row and of one suit"),
    ("Flush on doubles", "three doubles, different cards of one suit"),
    ("Straight on doubles", "three doubles, in a row"),
    ("Double full house", "two doubles and a treble; three ranks, three suits"),
    ("Double three of a kind", "3+3 copies"),
    ("Six of a kind", "6 copies"),
    ("Three pair", "2+2+2 copies"),
    ("Five of a kind", "5 copies"),
    ("Full house", "3+2 copies"),
    ("Four of a kind", "4 copies"),
    ("Two pair", "2+2 copies"),
    ("Royal flush", "A-K-Q of one suit"),
    ("Straight flush", "three in a row, of one suit"),
    ("Flush", "three different cards of one suit"),
    ("Straight", "three in a row"),
    ("Three of a kind", "3 copies"),
    ("One pair", "2 copies"),
    ("High card", "anything else"),
)
BRAG_HANDS = (
    ("Three of a kind", "one rank in three suits"),
    ("Running flush", "three in a row, of one suit"),
    ("Run", "three in a row"),
    ("Flush", "three cards of one suit"),
    ("Pair", "one rank in two suits"),
    ("High card", "anything else"),
)


def _ranked(hands: list[tuple[str, str]]) -> Rows:
    table: Rows = [("Rank", "Hand", "Needs")]
    return table + [(str(rank), name, needs) for rank, (name, needs) in enumerate(hands, 1)]


def pokerdarts(options: Values) -> Rows:
    return _ranked(list(POKERDARTS_HANDS))


def brag(options: Values) -> Rows:
    hands = list(BRAG_HANDS)
    if options["level"] == SEMI_SKILLED:
        hands[0] = (hands[0][0], "three darts in one rank, even the same card")
    return _ranked(hands)


def blackjack(options: Values) -> Rows:
    rings = {
        NOVICE: "at least one a double or treble",
        SEMI_SKILLED: "at least one a treble",
        SKILLED: "both trebles",
    }[options["level"]]
    off_the_rings = ", or a third dart in no double or treble" * (options["level"] == SKILLED)
    return _ranked(
        [
            ("Blackjack", "an ace and a 10, J, Q or K with the first two darts, " + rings),
            ("21 down to 0", "up to three darts; an ace is 11 or 1, and J, Q and K are 10"),
            ("Bust", "over 21" + off_the_rings),
        ]
    )


def baccarat(options: Values) -> Rows:
    is_skilled = options["level"] == SKILLED
    natural = (
        "the first two darts in trebles that score %d"
        if is_skilled
        else "the first dart in the treble of a card worth %d"
    )
    hands = [(f"Natural {score}", natural % score) for score in (9, 8)]
    hands.append(("9 down to 0", "the last digit of two or three cards; 10, J, Q and K are 0"))
    return _ranked(hands + [("Foul", "no double or treble that counts")] * is_skilled)


def thirty_forty(options: Values) -> Rows:
    return [
        ("Card", "Counts"),
        ("Ace", "1"),
        ("2 to 10", "its number"),
        ("J, Q, K", "10"),
    ]


def bridge(options: Values) -> Rows:
    layout = read_layout(options["cards"])
    deck = RINGS if options["level"] == "skilled" else FULL
    rows: Rows = [("Suit", "Cards from low to high, with their beds")]
    for suit in range(4):
        cards = sorted({card for card in layout if suit_of(card) == suit})
        beds = [
            f"{show_card(card)} {format_dart(beds_of(layout, card, deck)[0])}" for card in cards
        ]
        if beds:
            rows.append((show_card(cards[0])[-1], ", ".join(beds)))
    return rows
