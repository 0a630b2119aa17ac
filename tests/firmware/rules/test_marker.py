"""The moves that every game has: undo, fix, sub, award and abandon."""

import pytest

from tests.support.matches import play, refusal, x01


def test_undo_goes_back_past_the_win_and_across_legs_to_the_start():
    match = x01("start=40 legs=2")
    steps = []
    for line in ["S20", "D10", "visit 2", "bust", "sub Bob, Eve", "S2", "bust", "D20"]:
        steps.append(match.summary())
        play(match, line)
    assert match.step()["winners"] == ["Ann"]
    for step in reversed(steps):
        assert play(match, "undo").summary() == step
    assert refusal(match, "undo") == "nothing to undo"


def test_a_fix_plays_the_later_moves_again_and_can_be_undone():
    match = x01("", "visit 60; visit 45; visit 100; fix 3 visit 85")
    assert match.game.scores == [316, 456]
    assert play(match, "fix 1 visit 0").game.scores == [416, 456]
    assert play(match, "undo; undo").game.scores == [341, 456]
    assert play(match, "undo").game.scores == [441, 456]


def test_a_fix_can_take_back_a_win():
    assert x01("start=40", "D20; fix 1 S20").step()["turn"] == "Ann"


@pytest.mark.parametrize(
    ("options", "lines", "fix", "reason"),
    [
        ("", "", "fix 1 S1", "nothing to fix"),
        ("", "S1", "fix 2 S1", "a fix goes 1 to 1 moves back"),
        ("", "S1", "fix 0 S1", "a fix goes 1 to 1 moves back"),
        ("", "visit 1", "fix 1 visit 179", "three darts cannot score 179"),
        ("start=50", "S1 S1", "fix 2 T20", "a later move would pass to Bob"),
        ("start=50", "S1; sub Ann, Eve", "fix 2 T20", "a later move would pass to Bob"),
        ("", "sub Ann, Eve; S1", "fix 2 sub Ann, Fay", "a later move would pass to Fay"),
        ("start=50", "S1 S1", "fix 2 IB", "the match would end before a later move"),
        ("start=50 legs=2", "visit 1; S1", "fix 2 IB", "a later move would fall in another leg"),
        ("start=90", "visit 50; bust; visit 40 1", "fix 3 visit 1", "a later move fails: only a"),
    ],
)
def test_a_fix_never_changes_whose_the_later_moves_were(options, lines, fix, reason):
    assert refusal(x01(options, lines), fix).startswith(reason)


def test_a_fix_reaches_the_250th_move_and_no_further():
    match = x01("", "visit 1;" * 251)
    assert refusal(match, "fix 251 visit 2") == "a fix goes 1 to 250 moves back"
    assert play(match, "fix 250 visit 2").game.scores == [375, 375]


def test_a_substitute_takes_every_place_at_once_and_team_mates_swap():
    match = x01("", "S1; sub ANN, Eve", "Ann + Cat + Ann, Bob")
    assert (match.summary()["players"][0], match.game.due()) == ("Eve + Cat + Eve", "Eve")
    assert play(match, "sub eve, cat").summary()["players"][0] == "Cat + Eve + Cat"
    assert refusal(match, "sub Ann, Fay") == "Ann is not playing"
    assert refusal(match, "sub Cat, CAT") == "CAT is the same person"
    assert refusal(match, "sub Cat, bob") == "bob is on another side"


@pytest.mark.parametrize(("move", "winners"), [("award 2", ["Bob"]), ("abandon", [])])
def test_the_marker_ends_a_match_with_the_scores_as_they_are(move, winners):
    step = x01("", f"T20; {move}").step()
    assert (step["scores"], step["finished"], step["winners"]) == ([441, 501], True, winners)
