"""A match with the keypad alone."""

import random

import pytest

from scoreboard import builds
from scoreboard.rules.game import format_game
from scoreboard.screens.wall.colours import GREEN, YELLOW
from tests.support.wall import BUTTONS, Wall


def steel(game="x01", players="Ann, Bob"):
    return Wall(dartboard="none").start(game, players)


def game_of(wall):
    return format_game(wall.match.rules, wall.match.options, defaults=False)


def test_one_key_starts_501_on_a_new_board_and_nothing_waits_for_start():
    wall = Wall(dartboard="none").keys("#")
    assert wall.shows("501", YELLOW, large=True)
    assert not wall.shows("START")


def test_a_keyed_score_needs_no_start_even_with_a_dartboard():
    assert Wall().start().keys("60# #").moves == ["visit 60", "visit 0"]


def test_totals_what_is_left_no_score_and_bust():
    wall = steel("x01 start=170").keys("140# 85D # B#")
    assert wall.moves == ["visit 140", "visit 85", "visit 0", "bust"]
    assert wall.scores == [30, 85]


def test_typing_is_shown_and_can_be_rubbed_out_without_undoing_a_move():
    wall = steel().keys("60# 145")
    assert wall.shows("145_")
    assert wall.keys("***** 26#").moves == ["visit 60", "visit 26"]
    assert wall.keys("9*").wait(800).keys("*").moves[-1] == "undo"


@pytest.mark.parametrize("key", ["*", "UNDO"])
def test_undo_is_one_key(key):
    assert steel().keys(f"60# 45# {key} {key}").scores == [501, 501]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("179#", "cannot score 179"),
        ("600D", "only 501 is left"),
        ("21A", "single 21"),
        ("*", "undo"),
    ],
)
def test_a_refused_key_says_why_and_the_next_key_works(keys, words):
    wall = steel().keys(keys)
    assert wall.says(words)
    assert wall.keys("60#").moves == ["visit 60"]


@pytest.mark.parametrize(
    ("left", "keys", "offered", "moves"),
    [
        (40, "40#1", "123", ["visit 40 1"]),
        (40, "0D#", "123", ["visit 40 3"]),
        (100, "100#2", "23", ["visit 100 2"]),
        (100, "100#1", "23", []),
        (100, "100#*", "23", []),
    ],
)
def test_a_finish_asks_how_many_darts_and_offers_only_what_is_possible(left, keys, offered, moves):
    wall = steel(f"x01 start={left}").keys(keys[:-1])
    assert "".join(count for count in "123" if wall.shows(f"{count} dart")) == offered
    assert wall.keys(keys[-1]).moves == moves


def test_darts_can_be_keyed_one_by_one():
    wall = steel().keys("20C 5# # 25A 50A 16B")
    assert wall.moves == ["T20", "S5", "MISS", "OB", "IB", "D16"]


def test_the_chalkboard_pages_back_through_the_leg_and_any_entry_can_be_retyped():
    wall = steel("x01 legs=2").keys("26# D31 60# 45# 100# 41# 85# 81# A")
    assert wall.shows("334", YELLOW)
    assert wall.keys("AAAAAAAAAA").shows("441", YELLOW)
    assert not wall.shows("26")
    assert wall.keys("B 54#").moves[-1] == "fix 5 visit 54"
    assert wall.keys("AA 200D").moves[-1] == "fix 2 visit 141"
    assert wall.scores == [325, 200]


def test_a_retyped_entry_that_would_change_later_turns_is_refused():
    wall = steel("x01 start=170").keys("60# 45# AA 170#")
    assert wall.says("would end")
    assert wall.keys("* *").shows("110", YELLOW, large=True)


def test_the_winning_entry_can_be_retyped():
    wall = steel("x01 start=170 legs=2").keys("170# A 130#")
    assert (wall.scores, wall.match.game.legs) == ([40, 170], [0, 0])


def test_who_opens_is_offered_only_before_the_leg_begins():
    wall = steel().keys("D")
    assert wall.shows("who opens")
    assert wall.keys("22").due == "Bob"
    assert not wall.keys("60# D").shows("who opens")


def test_a_leg_is_awarded_from_the_menu():
    wall = steel("x01 legs=2").keys("D32")
    assert (wall.moves, wall.match.game.legs) == (["award leg 2"], [0, 1])


def test_a_substitute_is_typed_a_guest_or_a_team_mate():
    wall = steel(players="Ann, Bob + Dan")
    wall.keys("D411 33 888 33#").keys("D412").keys("D423")
    assert wall.moves == ["sub Ann, Eve", "sub Eve, Player 1", "sub Bob, Dan"]


def test_a_match_is_set_up_with_names_partners_handicaps_and_every_option():
    wall = Wall(dartboard="none").keys("2")
    wall.keys("1 1 2 66 B 66# 1 3 # 1 222 B 2 8# * 3 2 *")
    wall.keys("4# 301# B# B## BB 5# BB# BB# B 20 D")
    assert game_of(wall) == (
        "x01 start=301 in=double out=master best-of=5 opener=loser bull=fat rounds=20"
    )
    assert wall.match.summary()["players"] == ["Ann + Cat", "Player 2", "Player 3"]


def test_a_handicap_is_one_side_s_own_and_the_next_match_starts_as_the_last():
    wall = Wall(dartboard="none").keys("2 2 3 BB 401# D")
    assert wall.scores == [501, 401]
    wall.keys("D5#1 B#").wait(1600)
    assert wall.shows("# new game")
    assert wall.power_on().keys("#").scores == [501, 401]
    assert wall.moves == []


def test_an_option_that_cannot_be_is_refused_in_the_menu():
    wall = Wall(dartboard="none").keys("4# 1#")
    assert wall.shows("9999")
    assert game_of(wall.keys("D")) == "x01"


def test_help_scrolls_the_rule_and_lists_the_keys():
    wall = steel().keys("C")
    assert wall.says("each dart")
    assert any(wall.wait(1500).shows("bust") for _ in range(4))
    assert wall.keys("C").shows("no score")
    assert wall.keys("CC").shows("chalkboard")
    assert wall.keys("*").shows(">Ann")


@pytest.mark.parametrize("key", [*"".join(builds.KEYPAD), *BUTTONS])
def test_no_single_key_ends_a_match_or_replaces_a_finished_one(key):
    assert steel().keys(f"60# {key}").match.game.winners is None
    assert steel("x01 start=170").keys(f"170# {key}").moves[0] == "visit 170 3"


@pytest.mark.parametrize("seed", range(4))
def test_a_monkey_leaves_a_board_that_works_and_resumes_as_it_stood(seed):
    chance, wall = random.Random(seed), Wall()
    keys = [*"".join(builds.KEYPAD), *"##DD112", *BUTTONS]
    for _ in range(2500):
        if chance.random() < 0.1:
            wall.throw(chance.choice(["T20", "D20", "S1", "IB"]))
        else:
            wall.keys(chance.choice(keys))
    summary = wall.match.summary()
    assert wall.power_on().match.summary() == summary
    # The monkey can reach the settings, and begin a night.
    wall.ask("set", settings={"wait-for-start": "on", "starter": "in-order"})
    if night := wall.ask("night")["night"]:
        wall.ask("night-do", do="end", id=night["id"])
    wall.start("x01").keys("D1D")
    assert wall.shows("press START", GREEN)


@pytest.mark.parametrize("key", "*#")
def test_the_key_that_clears_a_refusal_does_nothing_else(key):
    wall = steel().keys(f"60# 179# {key}")
    assert wall.moves == ["visit 60"]
    assert wall.shows(">Bob")


def test_a_stray_menu_key_before_a_score_costs_no_match():
    wall = steel().keys("60# 45# D 100# #")
    assert wall.shows("match not over")
    assert wall.keys("100# #").scores == [441, 456]
    assert wall.keys("D1 D D").scores == [501, 501]


def test_a_total_keyed_as_a_dart_can_be_retyped():
    assert steel().keys("15A A 60#").moves[-1] == "fix 1 visit 60"


def test_taking_back_a_die_does_not_bring_back_digits_that_a_clash_discarded():
    wall = Wall(dartboard="none").start("yardzee").keys("3 3")
    for contact, key in builds.key_contacts().items():
        if key in ("4", "5"):
            wall.board.scanner.close(contact, 90)
    assert wall.wait(300).says("two keys at once")
    wall.keys("# 1 2 3 4 5 * 6")
    assert wall.moves == ["roll 1 2 3 4 5", "undo", "roll 1 2 3 4 6"]


def test_taking_back_a_pick_does_not_bring_back_a_refused_number():
    wall = Wall(dartboard="none").start("dartkeno").keys("1# 1# # 2# 3# 4# 5# * #")
    assert wall.moves[1:] == ["undo", wall.moves[0]]
    assert wall.moves[0].endswith(" 1 2 3 4 5")
