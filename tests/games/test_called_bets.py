"""The worked examples of Roulette and Craps."""

import pytest

from tests.support.matches import match_of, play, refusal


@pytest.mark.parametrize(
    ("game", "bet", "darts", "chips"),
    [
        ("roulette", "odd", "I3 T7", 25),
        ("roulette", "even", "I20 I4 I5", 15),
        ("roulette", "black treble", "T18", 60),
        ("roulette", "street 4", "I6 O4 I5", 75),
        ("roulette", "street 4", "I4 I5 D6", 15),
        ("roulette", "street 4 double", "I4 I5 D6", 100),
        ("roulette level=skilled", "street 4 double", "I4 I5", 15),
        ("roulette level=skilled", "00", "OB", 15),
        ("roulette", "0", "MISS IB OB", 90),
        ("roulette deck=half start-chips=170", "16 double", "D16", 200),
        ("craps", "under-over", "I3 I7 O12", 30),
        ("craps", "natural", "T11 O7", 45),
        ("craps", "natural", "I7 I7 MISS", 15),
        ("craps", "hard 8", "I4 D4", 35),
        ("craps", "hard 8", "D4 I8 I8", 15),
        ("craps level=skilled", "craps", "I12 I2 O3", 55),
        ("craps level=skilled", "craps", "I12 O2", 15),
        ("craps", "big-8", "T8 T8", 120),
        ("craps level=skilled", "big-8", "T8 T8 I8", 15),
    ],
)
def test_a_bet_is_settled_on_the_dart_that_decides_it(game, bet, darts, chips):
    *earlier, last = darts.split()
    match = match_of(game, f"bet {bet}; {' '.join(earlier)}")
    assert match.game.due() == "Ann"
    assert play(match, last).game.scores[0] == chips
    assert match.game.due() == (None if chips == 200 else "Bob")


@pytest.mark.parametrize(
    ("game", "lines", "move"),
    [
        ("roulette", "", "T20"),
        ("roulette", "", "bet 20"),
        ("roulette", "", "bet 000"),
        ("roulette", "", "bet street 18"),
        ("roulette", "bet odd; I3", "bet even"),
        ("craps", "", "bet hard 5"),
        ("craps", "", "side 2 win"),
        ("craps", "bet natural", "side 1 win"),
        ("craps", "bet natural; side 2 win", "side 2 lose"),
        ("craps", "bet natural; I7", "side 2 win"),
    ],
)
def test_illegal_calls(game, lines, move):
    assert refusal(match_of(game, lines), move)


def test_side_bets_are_settled_with_the_call_and_cancelled_with_it():
    backed = "bet any-7; side 2 win; side 3 lose"
    assert match_of("craps", f"{backed}; I7 T3 I4", "A, B, C").game.scores == [40, 25, 15]
    assert match_of("craps", f"{backed}; bet any-7; T3 I4", "A, B, C").game.scores == [40, 20, 20]


def test_if_all_go_out_together_they_share_the_win():
    match = match_of("craps start-chips=5", "bet natural; side 2 win; MISS MISS")
    assert match.step()["winners"] == ["Ann", "Bob"]


def test_a_side_that_retires_in_mid_bet_pays_nothing_and_a_newcomer_is_never_ahead():
    match = match_of("roulette", "bet odd; I2 I2; bet odd; I3; retire 2; join Dan", "A, B, C")
    assert (match.game.scores, match.game.due()) == ([15, 20, 20, 15], "C")
