from random import Random

import pytest

from chalker.bridge.dartboard_view import describe_beds
from scoreboard.rules.catalogue import game_names
from scoreboard.rules.darts import read_dart
from scoreboard.rules.match import Match
from scoreboard.rules.moves import apply
from scoreboard.rules.notation import UNDO
from tests.support.matches import match_of, x01
from tests.support.pages import view_for
from tools.random_play import random_answer


def sectors(rings, *numbers):
    return " ".join(f"{ring}{number}" for number in numbers for ring in rings)


@pytest.mark.parametrize(
    ("beds", "words"),
    [
        (sectors("IODT", 15, 17, 18, 19, 20) + " OB IB", "15, 17-20 or bull"),
        (sectors("D", *range(1, 21)) + " IB", "any double or inner bull"),
        (sectors("IODT", *range(1, 21)), "any number"),
        (sectors("IODT", 7), "any 7"),
        (sectors("IO", 3, 4) + " I7 T7", "single 3, 4; inner or treble 7"),
    ],
)
def test_beds_are_named_in_words(beds, words):
    assert describe_beds([read_dart(bed) for bed in beds.split()]) == words


@pytest.mark.parametrize("name", game_names())
def test_a_dart_is_marked_as_the_lit_beds_promised_and_an_undo_is_no_progress(name):
    match, rng = Match(name, "Ann, Bob"), Random(2)
    while match.game.winners is None and match.count() < 15:
        before = view_for(match)["match"]
        dartboard = before["dartboard"]
        if dartboard and not dartboard["all_live"]:
            bed = rng.choice("IODT") + str(rng.randint(1, 20))
            thrown = match.game.copy()
            apply(thrown, read_dart(bed))
            is_lit = any(bed in target["beds"] for target in dartboard["targets"])
            assert thrown.is_dead(1) != is_lit
        match.play(move := random_answer(match.game, rng))
        after = view_for(match)["match"]
        match.play(UNDO)
        assert view_for(match)["match"]["progress"] <= after["progress"]
        match.play(move)


def test_the_older_keys_keep_the_logs_notation():
    turn = view_for(x01("", "I4 IB"))["match"]["turn"]
    assert turn["darts"] == ["I4", "IB"]
    assert [dart["name"] for dart in turn["named_darts"]] == ["S4", "BULL"]


def test_the_card_is_whole_and_the_help_is_the_games():
    match = match_of("count-up rounds=30", "MISS MISS MISS;" * 56)
    view = view_for(match)["match"]
    assert (len(view["card"]), len(view["sheet"])) == (28, 24)
    assert view["help"] == match.game.HELP != ""
