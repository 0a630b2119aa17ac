"""Which hands a card layout does not allow. It searches, so a board never loads this."""

from scoreboard.games.casino import baccarat, blackjack, brag, pokerdarts
from scoreboard.games.casino.hand_tables import BRAG_HANDS, POKERDARTS_HANDS
from scoreboard.games.casino.hands import HIGH_ACE, card_points, high_rank, run_top
from scoreboard.games.common.cards import card_hit, rank_of, read_layout, suit_of
from scoreboard.rules.darts import DOUBLE, INNER, MISS, OUTER, TREBLE, ring_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    from scoreboard.games.casino.hands import HandGame
    from scoreboard.rules.options import Values

    # A card, and the live darts that hit it at one place on the board.
    Place = tuple[int, tuple[int, ...]]


def unmakeable(game: "type[HandGame]", options: "Values") -> list[str]:
    layout, deck = read_layout(options["cards"]), game.deck_for(options)
    places = []
    for place, card in enumerate(layout):
        rings = (OUTER, DOUBLE) if place & 1 else (INNER, TREBLE)
        darts = [ring << 5 | place // 2 + 1 for ring in rings]
        live = tuple(dart for dart in darts if card_hit(layout, dart, deck) is not None)
        if live:
            places.append((card, live))
    return _SEARCHES[game.NAME](places, options)


def _triples(items: "Sequence[Any]") -> "Iterator[tuple[Any, Any, Any]]":
    """Every choice of three, with repeats and without regard to order."""
    for first in range(len(items)):
        for second in range(first, len(items)):
            for third in range(second, len(items)):
                yield items[first], items[second], items[third]


def _typical_throws(places: "list[Place]") -> "Iterator[tuple[int, int, int]]":
    """A throw of each kind: only rings, runs and which ranks and suits match name a hand."""
    kinds = set()
    for trio in _triples(places):
        ranks = [high_rank(card) for card, _ in trio]
        suits = [suit_of(card) for card, _ in trio]
        top = run_top(sorted(ranks, reverse=True))
        kind = (top > 0, top == HIGH_ACE) + tuple(
            (ranks.index(rank), suits.index(suit), ring_of(darts[0]))
            for rank, suit, (_, darts) in zip(ranks, suits, trio)
        )
        if kind not in kinds:
            kinds.add(kind)
            for first in trio[0][1]:
                for second in trio[1][1] + (MISS,):
                    for third in trio[2][1] + (MISS,):
                        yield first, second, third


def _missing(hands: "Sequence[tuple[str, str]]", made: set[int]) -> list[str]:
    """`made` counts up from the worst hand, as a hand's worth does."""
    return [name for row, (name, _) in enumerate(hands, 1) if len(hands) - row not in made]


def _pokerdarts(places: "list[Place]", options: "Values") -> list[str]:
    layout = read_layout(options["cards"])
    made = {pokerdarts.worth_of(layout, throw)[0] for throw in _typical_throws(places)}
    return _missing(POKERDARTS_HANDS, made)


def _brag(places: "list[Place]", options: "Values") -> list[str]:
    cards = {dart: card for card, darts in places for dart in darts}
    made = set()
    for throw in _typical_throws(places):
        hand = brag.counting_cards([cards.get(dart) for dart in throw], options["level"])
        made.add(brag.worth_of([card for card in hand if card is not None])[0])
    return _missing(BRAG_HANDS, made)


def _all_count(cards: "Sequence[int]", options: "Values") -> bool:
    by_suit = options["repeats"] == "suit"
    return len({suit_of(card) if by_suit else card for card in cards}) == len(cards)


def _hands(places: "list[Place]", options: "Values") -> list[set[int]]:
    """Every hand of one to three cards that all count."""
    hands = [set(trio) for trio in _triples(list({card for card, _ in places}))]
    return [hand for hand in hands if _all_count(list(hand), options)]


def _blackjack(places: "list[Place]", options: "Values") -> list[str]:
    has_blackjack = any(
        blackjack.rings_make_blackjack(ring_of(first[-1]), ring_of(second[-1]), options["level"])
        for ace, first in places
        for ten, second in places
        if rank_of(ace) == 1 and card_points(ten) == 10 and _all_count((ace, ten), options)
    )
    totals = {
        blackjack.total_of([card_points(card) for card in hand]) for hand in _hands(places, options)
    }
    missing = ["A total of %d" % total for total in range(21, 1, -1) if total not in totals]
    return missing if has_blackjack else ["Blackjack"] + missing


def _baccarat(places: "list[Place]", options: "Values") -> list[str]:
    trebles = [place for place in places if ring_of(place[1][-1]) == TREBLE]
    size = baccarat.darts_in_a_natural(options["level"])
    naturals = {
        baccarat.score_of(list(hand)) for hand in _hands(trebles, options) if len(hand) == size
    }
    scores = {baccarat.score_of(list(hand)) for hand in _hands(places, options) if len(hand) > 1}
    return ["Natural %d" % score for score in (9, 8) if score not in naturals] + [
        "A score of %d" % score for score in range(9, -1, -1) if score not in scores
    ]


def _thirty_forty(places: "list[Place]", options: "Values") -> list[str]:
    values = {card_points(card) for card, _ in places}
    return ["A card worth %d" % value for value in range(1, 11) if value not in values]


_SEARCHES = {
    "pokerdarts": _pokerdarts,
    "brag": _brag,
    "blackjack": _blackjack,
    "baccarat": _baccarat,
    "thirty-forty": _thirty_forty,
}
