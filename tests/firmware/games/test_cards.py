"""The card layout is data."""

import pytest

from chalker.games.hand_search import impossible_hands
from chalker.games.tables.reference import reference_table
from scoreboard.games.casino.pokerdarts import Pokerdarts
from scoreboard.games.common.cards import (
    DEFAULT_LAYOUT,
    FULL,
    HALF,
    RINGS,
    card_hit,
    read_layout,
    show_card,
)
from scoreboard.rules import catalogue
from scoreboard.rules.darts import read_dart
from scoreboard.rules.refusal import RefusalError
from tests.support.games import BEDS
from tests.support.matches import match_of

LAYOUT = read_layout(DEFAULT_LAYOUT)
TWO_CARDS = "cards=" + ",".join(["2S/7C"] * 20)
LEVELS = ("novice", "semi-skilled", "skilled")
EVERY_LEVEL = [
    "pokerdarts",
    *(f"{game} level={level}" for game in ("brag", "blackjack", "baccarat") for level in LEVELS),
    *(f"thirty-forty level={level}" for level in LEVELS[:2]),
    *(f"{game} level={level}" for game in ("roulette", "craps") for level in LEVELS[::2]),
]
CARD_GAMES = [name for name in catalogue.game_names() if "cards" in catalogue.read_game(name)[1]]
ALL_HEARTS = ",".join(["2H/2H"] * 20)


@pytest.mark.parametrize(("deck", "count"), [(FULL, 40), (HALF, 22), (RINGS, 40)])
def test_the_decks_of_the_default_layout(deck, count):
    layout = read_layout(DEFAULT_LAYOUT)
    assert len({card_hit(layout, dart, deck) for dart in BEDS} - {None}) == count


@pytest.mark.parametrize(
    ("first", "reason"),
    [("", "20 pairs"), ("AH,", "two cards"), ("1H/AD,", "no card"), ("AH/AS,", "red card and a")],
)
def test_a_bad_layout_is_refused(first, reason):
    with pytest.raises(RefusalError, match=reason):
        read_layout(DEFAULT_LAYOUT.replace("AH/AD,", first))


@pytest.mark.parametrize("name", CARD_GAMES)
def test_every_hand_and_bet_can_be_made_on_the_default_layout(name):
    levels = [option.words for option in catalogue.load(name).OPTIONS if option.name == "level"]
    for words in [f"level={level}" for level in levels[0]] if levels else [""]:
        game, options = catalogue.read_game(f"{name} {words}")
        assert impossible_hands(game, options) == []


@pytest.mark.parametrize("name", ["pokerdarts", "brag", "blackjack", "baccarat", "roulette"])
def test_a_poor_layout_is_accepted_and_what_it_lacks_is_named(name):
    game, options = catalogue.read_game(f"{name} cards={ALL_HEARTS}")
    assert impossible_hands(game, options)


def test_the_games_play_the_layout_that_they_are_given():
    assert match_of(f"brag cards={ALL_HEARTS}", "T20").game.hand() == ["2♥"]
    assert match_of(f"roulette cards={ALL_HEARTS}", "bet red; I2 I3").game.scores == [30, 20]
    assert match_of(f"roulette cards={ALL_HEARTS}", "bet black; I2").game.scores == [15, 20]


def missing(game):
    rules, options = catalogue.read_game(game)
    return impossible_hands(rules, options)


def test_a_single_of_unknown_bed_is_inner_and_a_bull_is_no_card():
    darts = ("S14", "I14", "T14", "O14", "D14", "OB", "IB")
    cards = [show_card(card_hit(LAYOUT, read_dart(dart))) for dart in darts]
    assert cards == ["A♠", "A♠", "A♠", "A♣", "A♣", "-", "-"]


def test_pokerdarts_on_the_half_deck_would_lose_five_hands():
    class OnHalfDeck(Pokerdarts):
        @classmethod
        def deck_for(cls, options):
            return HALF

    lost = impossible_hands(OnHalfDeck, catalogue.read_game("pokerdarts")[1])
    names = [row[1] for row in reference_table(Pokerdarts, {})]
    assert [names.index(name) for name in lost] == [10, 11, 12, 13, 17]


@pytest.mark.parametrize(
    ("game", "lost", "kept"),
    [
        ("pokerdarts", "Straight", "Nine of a kind"),
        ("brag", "Three of a kind", "High card"),
        ("brag level=semi-skilled", "Pair", "Three of a kind"),
        ("blackjack", "Blackjack", "A total of 9"),
        ("baccarat", "Natural 9", "A score of 9"),
        ("thirty-forty level=semi-skilled", "A card worth 7", "A card worth 2"),
        ("roulette", "Red double", "Black double"),
    ],
)
def test_a_poor_layout_is_found_out(game, lost, kept):
    found = missing(f"{game} {TWO_CARDS}")
    assert lost in found
    assert kept not in found


@pytest.mark.parametrize(
    ("game", "lines", "numbers"),
    [
        ("brag", "", list(range(1, 21))),
        ("brag level=skilled", "", []),
        ("thirty-forty", "", []),
        ("thirty-forty level=semi-skilled", "", [n for n in range(1, 21) if n not in (3, 5)]),
        ("roulette", "bet odd", []),
        ("craps level=skilled", "bet craps", [2, 12]),
    ],
)
def test_inner_and_outer_singles_are_told_apart_only_where_it_matters(game, lines, numbers):
    played = match_of(game, lines).game
    assert [n for n in range(1, 21) if played.distinguishes_singles(n)] == numbers


@pytest.mark.parametrize("game", EVERY_LEVEL)
def test_the_printed_table_has_a_cell_under_every_heading(game):
    rules, options = catalogue.read_game(game)
    headings, *rows = reference_table(rules, options)
    assert {len([cell for cell in row if cell]) for row in rows} == {len(headings)}
