"""What `retire` and `join` do in every game, and in the families that share a mechanism."""

import pytest

from scoreboard.rules import catalogue
from tests.support.matches import match_of, play, refusal

THREE = "Ann, Bob, Cat"


@pytest.mark.parametrize("name", catalogue.game_names())
def test_the_last_side_left_wins_and_undo_brings_the_other_back(name):
    match = match_of(name, "retire 1")
    assert (match.step()["winners"], match.step()["retired"]) == (["Bob"], ["Ann"])
    assert play(match, "undo").step() == match_of(name).step()


def test_a_side_retires_once_and_nothing_can_be_given_to_it():
    match = match_of("x01", "retire 2", THREE)
    for move in ("retire 2", "award 2", "award leg 2", "first 2"):
        assert refusal(match, move) == "side 2 has retired"
    assert refusal(match, "join bob") == "bob is on two sides"


def test_a_newcomer_to_x01_starts_on_the_longest_game_and_there_are_eight_seats():
    match = match_of("x01 start=301,501", "visit 60; join Crown: Cat + Dan; visit 0")
    assert (match.game.scores, match.game.due()) == ([241, 501, 501], "Cat")
    play(match, "join E; join F; join G; join H; join I")
    assert refusal(match, "join J") == "x01 takes at most 8 sides"


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        ("x01 legs=3", "visit 60; award leg 3"),
        ("stuck-in-the-mud", "visit 5; visit 9"),
        ("brag", "T1 T2 T3; concede"),
        ("dice-blackjack", "roll 666; roll 111; stick; stick"),
    ],
)
def test_when_the_opener_retires_the_next_side_does_not_open_twice(game, lines):
    assert match_of(game, f"retire 1; {lines}", THREE).game.due() == "Cat"


def test_a_retirement_can_decide_a_best_of():
    lines = "award leg 1; award leg 2; award leg 1; award leg 2; retire 2"
    assert match_of("x01 best-of=5", lines, THREE).step()["winners"] == ["Ann"]


def test_a_leg_has_begun_even_if_whoever_began_it_has_left():
    match = match_of("x01 rounds=5", "visit 60; retire 1", THREE)
    assert refusal(match, "first 3") == "the leg has begun"
    assert "join before" in refusal(match, "join Dan")


def test_the_last_side_in_a_play_off_wins_it():
    match = match_of("stuck-in-the-mud rounds=1", "visit 9; visit 9; visit 5; retire 1", THREE)
    assert match.step()["winners"] == ["Bob"]
