"""The worked examples of Roulette and Craps."""

import pytest

from scoreboard.rules.asks import Choose, Number
from scoreboard.rules.darts import format_dart
from scoreboard.rules.notation import format_move
from scoreboard.rules.refusal import RefusalError
from tests.support.matches import match_of, play, refusal

THREE = "Ann, Bob, Cat"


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


def calls_offered(step):
    if isinstance(step, Choose):
        return [call for choice in step.choices for call in calls_offered(choice.step())]
    if isinstance(step, Number):
        return [format_move(step.then(value)) for value in step.values]
    return [format_move(step)]


@pytest.mark.parametrize("level", ["novice", "skilled"])
@pytest.mark.parametrize(
    ("game", "count"), [("roulette deck=full", 118), ("roulette deck=half", 118), ("craps", 12)]
)
def test_every_call_is_offered_and_can_be_made(game, count, level):
    # No hint names these, since many numbers will do.
    broad = {"odd": "1", "even": "2", "red": "1", "black": "2"}
    game += f" level={level}"
    calls = calls_offered(match_of(game).game.ask())
    assert len(set(calls)) == count
    for call in calls:
        match = match_of(game, call)
        ring = {"double": "D", "treble": "T"}.get(call.split()[-1], "I")
        while not match.game.turns:
            if match.game.hint():
                play(match, format_dart(match.game.hint()[0]))
            elif call == "bet under-over":
                play(match, "I1 I8")
            else:
                play(match, ring + broad[call.split()[1]])
        assert match.game.scores[0] > 20, call


@pytest.mark.parametrize(
    ("game", "lines", "line"),
    [
        *(("roulette", "", f"bet {call}") for call in ("20", "street 18", "street 0", "street")),
        *(("roulette", "", f"bet {call}") for call in ("odd double", "0 double", "00 treble")),
        *(("roulette", "", f"bet {call}") for call in ("red 7", "red 7 double", "double", "7 up")),
        *(("craps", "", f"bet {call}") for call in ("hard", "hard 5", "hard 8 double", "7")),
        *(("craps", "", line) for line in ("bet win", "bet craps 2", "I1", "side 2 win")),
        *(("craps", "bet craps", f"side {bet}") for bet in ("1 win", "3 win", "2 draw")),
        ("craps", "bet craps; side 2 win", "side 2 lose"),
        ("craps", "bet craps; I2", "side 2 win"),
        ("craps", "bet craps; I2", "bet natural"),
        ("craps start-chips=4", "bet craps", "side 2 win"),
    ],
)
def test_what_is_refused(game, lines, line):
    assert refusal(match_of(game, lines), line)


def test_the_start_must_be_below_the_target():
    with pytest.raises(RefusalError, match="below target"):
        match_of("roulette target=20")


def test_side_bets_are_offered_by_name_and_a_new_call_cancels_them():
    match = match_of("craps", "bet any-7; side 2 win", THREE)
    side_bet, _ = match.game.ask().others
    assert [choice.label for choice in side_bet.step().choices] == ["Cat"]
    assert (match.game.shown_turn(1), match.game.notes()[1]) == ("win", "win 20, lose 5")
    assert play(match, "bet any-7; I3 I4").game.scores == [40, 20, 20]


def test_of_those_that_reach_the_target_together_most_chips_wins():
    game = match_of("craps target=30 stake=15", "bet under-over; side 2 win; I1 I8").game
    assert (game.scores, game.winners) == ([30, 35], [1])


def test_a_thrower_who_retires_calls_off_every_bet():
    match = match_of("craps", "bet craps; side 3 win; I2; retire 1; bet big-6; T6", THREE)
    assert match.game.scores == [20, 90, 20]


def test_a_backer_who_retires_calls_off_only_that_side_bet():
    match = match_of("craps", "bet big-6; side 2 win; side 3 win; retire 2; T6", THREE)
    assert (match.game.scores, match.game.due()) == ([90, 20, 25], "Cat")


def test_retiring_ends_the_match_if_only_one_side_with_chips_is_left():
    match = match_of("craps start-chips=5", "bet craps; MISS; retire 2", THREE)
    assert match.game.winners == [2]
