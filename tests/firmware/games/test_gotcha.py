import pytest

from scoreboard.rules.darts import format_dart
from tests.support.matches import match_of, play, refusal

ON_100_AND_60 = "T20 S20 S20; S20 S20 S20; MISS MISS MISS"


def test_landing_on_a_rival_knocks_them_back():
    match = match_of("gotcha", f"{ON_100_AND_60}; S20 S20")
    assert match.game.scores == [0, 100]
    assert play(match, "S5").game.scores == [0, 105]
    assert match.game.notes()[0] == "needs 301"


def test_only_the_side_on_that_score_is_knocked_back():
    match = match_of("gotcha target=101", "T20 MISS MISS; S1 MISS MISS; T20", "Ann, Bob, Cat")
    assert match.game.scores == [0, 1, 60]


def test_a_bust_does_not_give_a_score_back():
    match = match_of("gotcha target=101", f"{ON_100_AND_60}; D20 S5")
    assert (match.game.scores, match.game.due()) == ([0, 60], "Ann")


@pytest.mark.parametrize(
    ("out", "darts", "score", "winners"),
    [
        ("straight", "S20 S20", 40, [0]),
        ("straight", "S20 S19", 39, None),
        ("double", "S20 S20", 0, None),
        ("double", "S20 S19", 0, None),
        ("double", "S10 T10", 0, None),
        ("master", "S10 T10", 40, [0]),
    ],
)
def test_the_last_dart_must_suit_out(out, darts, score, winners):
    game = match_of(f"gotcha target=40 out={out}", darts).game
    assert (game.scores[0], game.winners) == (score, winners)


def test_the_last_dart_of_the_last_round_can_still_knock_the_leader_back():
    game = match_of("gotcha rounds=1", "T20 MISS MISS; S20 S20 S20").game
    assert (game.scores, game.winners) == ([0, 60], [1])


def test_with_a_round_limit_a_newcomer_joins_only_in_the_first_round():
    match = match_of("gotcha rounds=2", "S1 S1 S1; join Cat; S5 S5 S5; T20 S1 S1")
    assert refusal(match, "join Dan") == "with a round limit, join in the first round"
    assert play(match, "S1 S1 S1; S1 S1 S1; retire 3").game.winners == [1]


@pytest.mark.parametrize("line", ["visit 60", "visit 40 2", "bust"])
def test_a_turn_is_never_keyed_whole(line):
    assert "key each dart" in refusal(match_of("gotcha"), line)


@pytest.mark.parametrize(
    ("target", "lines", "aim"),
    [(301, "", "T20"), (301, ON_100_AND_60, "D20"), (110, f"{ON_100_AND_60}; D15", "S20")],
)
def test_the_hint_finishes_or_else_knocks_back_or_else_scores(target, lines, aim):
    assert format_dart(match_of(f"gotcha target={target}", lines).game.hint()[0]) == aim


def test_the_card_says_what_would_land_on_each_rival():
    rows = match_of("gotcha", ON_100_AND_60).game.sheet()
    assert rows == [("needs", "201", "241"), ("ahead by", "40", "")]


def test_the_card_offers_no_retired_side_to_land_on():
    lines = "S5 S5 S5; S20 S20 S20; S10 S10 S10; retire 2"
    rows = match_of("gotcha", lines, players="Ann, Bob, Cy").game.sheet()
    assert rows[1] == ("ahead by", "", "", "15")
