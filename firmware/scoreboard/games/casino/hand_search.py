"""Searches for the hands that cannot be made on a card layout. Only the host loads this.

Each game passes in its own scoring functions, so this module imports no game.
"""

from scoreboard.games.casino.hand_tables import BRAG_HANDS, POKERDARTS_HANDS
from scoreboard.games.casino.hands import HIGH_ACE, card_points, high_rank, run_top
from scoreboard.games.common.cards import card_hit, rank_of, read_layout, suit_of
from scoreboard.rules.darts import DOUBLE, INNER, MISS, OUTER, TREBLE, dart_in, ring_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    from scoreboard.games.casino.hands import HandGame, Worth
    from scoreboard.rules.options import Values

    # One of the layout's 40 places: its card, and the live darts that hit it there.
    Place = tuple[int, tuple[int, ...]]
    Rules = type[HandGame]


def _live_places(game: "Rules", options: "Values") -> "list[Place]":
    layout, deck = read_layout(options["cards"]), game.deck_for(options)
    places = []
    for index, card in enumerate(layout):
        rings = (OUTER, DOUBLE) if index & 1 else (INNER, TREBLE)
        darts = [dart_in(ring, index // 2 + 1) for ring in rings]
        live = tuple(dart for dart in darts if card_hit(layout, dart, deck) is not None)
        if live:
            places.append((card, live))
    return places


def _triples(items: "Sequence[Any]") -> "Iterator[tuple[Any, Any, Any]]":
    """Every choice of three, with repeats and without regard to order."""
    for first in range(len(items)):
        for second in range(first, len(items)):
            for third in range(second, len(items)):
                yield items[first], items[second], items[third]


def _typical_throws(places: "list[Place]") -> "Iterator[tuple[int, int, int]]":
    """One throw for each pattern of rings, runs, ranks and suits: only these decide a hand."""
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
    """The names of the hands not in `made`, which numbers them from 0 for the worst."""
    return [name for row, (name, _) in enumerate(hands, 1) if len(hands) - row not in made]


def missing_in_pokerdarts(
    game: "Rules", options: "Values", worth_of: "Callable[..., Worth]"
) -> list[str]:
    layout, places = read_layout(options["cards"]), _live_places(game, options)
    made = {worth_of(layout, throw)[0] for throw in _typical_throws(places)}
    return _missing(POKERDARTS_HANDS, made)


def missing_in_brag(
    game: "Rules",
    options: "Values",
    counting_cards: "Callable[..., list[int | None]]",
    worth_of: "Callable[..., Worth]",
) -> list[str]:
    places = _live_places(game, options)
    cards = {dart: card for card, darts in places for dart in darts}
    made = set()
    for throw in _typical_throws(places):
        hand = counting_cards([cards.get(dart) for dart in throw], options["level"])
        made.add(worth_of([card for card in hand if card is not None])[0])
    return _missing(BRAG_HANDS, made)


def _all_count(cards: "Sequence[int]", options: "Values") -> bool:
    by_suit = options["repeats"] == "suit"
    return len({suit_of(card) if by_suit else card for card in cards}) == len(cards)


def _hands(places: "list[Place]", options: "Values") -> list[set[int]]:
    """Every hand of one to three cards that all count."""
    hands = [set(trio) for trio in _triples(list({card for card, _ in places}))]
    return [hand for hand in hands if _all_count(list(hand), options)]


def missing_in_blackjack(
    game: "Rules",
    options: "Values",
    total_of: "Callable[..., int]",
    rings_make_blackjack: "Callable[..., bool]",
) -> list[str]:
    places = _live_places(game, options)
    has_blackjack = any(
        rings_make_blackjack(ring_of(first[-1]), ring_of(second[-1]), options["level"])
        for ace, first in places
        for ten, second in places
        if rank_of(ace) == 1 and card_points(ten) == 10 and _all_count((ace, ten), options)
    )
    totals = {total_of([card_points(card) for card in hand]) for hand in _hands(places, options)}
    missing = ["A total of %d" % total for total in range(21, 1, -1) if total not in totals]
    return missing if has_blackjack else ["Blackjack"] + missing


def missing_in_baccarat(
    game: "Rules", options: "Values", score_of: "Callable[..., int]", size: int
) -> list[str]:
    """`size` is the number of darts in a natural."""
    places = _live_places(game, options)
    trebles = [place for place in places if ring_of(place[1][-1]) == TREBLE]
    naturals = {score_of(list(hand)) for hand in _hands(trebles, options) if len(hand) == size}
    scores = {score_of(list(hand)) for hand in _hands(places, options) if len(hand) > 1}
    return ["Natural %d" % score for score in (9, 8) if score not in naturals] + [
        "A score of %d" % score for score in range(9, -1, -1) if score not in scores
    ]


def missing_in_thirty_forty(game: "Rules", options: "Values") -> list[str]:
    values = {card_points(card) for card, _ in _live_places(game, options)}
    return ["A card worth %d" % value for value in range(1, 11) if value not in values]
