"""The card layout is data."""

import pytest

from scoreboard.rules import catalogue
from scoreboard.rules.cards import DEFAULT_LAYOUT, FULL, HALF, RINGS, card_hit, read_layout
from scoreboard.rules.refusal import RefusalError
from tests.support.games import BEDS
from tests.support.matches import match_of

CARD_GAMES = [name for name in catalogue.NAMES if "cards" in catalogue.read_game(name)[1]]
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
        assert game.unmakeable(options) == []


@pytest.mark.parametrize("name", ["pokerdarts", "brag", "blackjack", "baccarat", "roulette"])
def test_a_poor_layout_is_accepted_and_what_it_lacks_is_named(name):
    game, options = catalogue.read_game(f"{name} cards={ALL_HEARTS}")
    assert game.unmakeable(options)


def test_the_games_play_the_layout_that_they_are_given():
    assert match_of(f"brag cards={ALL_HEARTS}", "T20").game.hand() == ["2♥"]
    assert match_of(f"roulette cards={ALL_HEARTS}", "bet red; I2 I3").game.scores == [30, 20]
    assert match_of(f"roulette cards={ALL_HEARTS}", "bet black; I2").game.scores == [15, 20]
