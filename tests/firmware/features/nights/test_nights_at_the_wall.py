"""League nights and pub nights, by keys and buttons."""

import random
import sys

import pytest

from tests.support.call_depth import MOST_CALLS, Deepest
from tests.support.nights import NINE_DARTS, NightWall
from tests.support.small import Small

LONG_NAMES = "Christopher Ørn-Smith, Christine Smith + Zoë, Al, Bo, Cy"
ROSTER = "Ann, Bob, Cat, Dan, Eve"


@pytest.fixture
def wall():
    card = "singles: 501; pairs: 501; team: 1001, 2 points"
    return NightWall(volume=0, roster=ROSTER, league_card=card)


def offered(wall):
    return [row.label for row in wall.console.modes.top.rows]


def test_a_fixture_by_buttons_alone(wall):
    wall.pick("tournament", "league night", "start", "play 1 singles", "Cat", "Bob").send(
        *NINE_DARTS
    )
    assert wall.comes_round("Home", "Away", "games left: 2")
    wall.keys("START").pick("play 2 pairs")
    assert offered(wall)[:4] == ["Cat", "Ann", "Dan", "Eve"]
    wall.pick("Cat", "Dan").keys("UNDO").pick("Ann", "Bob", "no more")
    assert wall.match.game.sides == [("Away", ("Bob",)), ("Home", ("Cat", "Ann"))]
    wall.win("Bob").wait(6000).keys("START")
    assert wall.shows("Home 1-1 Away")
    wall.pick("play 3 team", "all 2", "Bob", "Eve", "no more").win("Ann")
    for page in (["Home", "win"], ["1 singles", "180 x2"], ["141 out"], ["3 team", "Bob + Eve"]):
        assert wall.comes_round(*page)
    wall.keys("START").pick("end the night", "yes, end it")
    assert (wall.night, offered(wall)[0]) == (None, "play")


def test_teams_are_named_and_games_moved_forfeited_and_given_up(wall):
    wall.keys("3 4 2 2 # #").pick("the card", "3 team", "make it next")
    assert wall.shows("play 3 team")
    assert wall.keys("3# 1 B#").night["headline"] == "Home 0 - 2 A"
    wall.wait(6000).keys("# 4# 2 1")
    assert not wall.night["finished"], "a digit must not say yes"
    wall.keys("#").pick("forfeit the rest").wait(9000)
    assert (wall.night["headline"], wall.night["finished"]) == ("Home 2 - 2 A", True)
    assert wall.comes_round("a draw")


def test_two_teams_of_one_name_are_refused_and_can_be_renamed(wall):
    wall.pick("tournament", "league night", "home").keys("2#").pick("away").keys("2#")
    assert wall.pick("start").says("two teams")
    assert wall.night is None
    wall.wait(6000).pick("away").keys("3#").pick("start")
    assert wall.night["headline"] == "A 0 - 0 D"


def test_a_team_that_gives_up_in_mid_game_loses_it_and_the_rest(wall):
    wall.pick("tournament", "league night", "start", "play 1 singles", "Cat", "Bob").send("T20")
    wall.keys("D 1").pick("give up", "Home", "forfeit the rest").wait(9000)
    assert (wall.night["headline"], wall.night["finished"]) == ("Home 0 - 4 Away", True)


def test_a_knockout_in_another_game_with_a_withdrawal_in_mid_match(wall):
    wall.keys("3 1 1 2 3 4 4").pick("someone else", "a guest", "done")
    wall.pick("game", "pub darts", "cricket", "options", "legs").keys("UNDO").pick("start")
    assert sorted(wall.night["names"]) == ["Ann", "Bob", "Cat", "Player 4"]
    assert wall.shows("semi-final")
    first, second = wall.keys("#").send("T20").players()
    assert (wall.match.rules.NAME, wall.match.options["legs"]) == ("cricket", 2)
    wall.keys("D 1").pick("withdraw", first, "yes, leaves")
    assert wall.rows()[2][1] == second
    wall.keys("#").send("award 1")
    assert wall.comes_round("Next:")
    wall.keys("# #").send("award 1")
    assert wall.comes_round("is the champion") and wall.night["headline"] == "Winner: " + second


def test_too_few_players_are_told_so(wall):
    assert wall.keys("3 2 1 2 # * D").says("3 to 16 players")
    assert wall.night is None


def test_people_join_and_leave_the_queue(wall):
    wall.keys("3 3 1 2").pick("done", "start", "join", "Eve", "jump queue", "Eve")
    assert wall.shows("Eve v Ann")
    assert wall.pick("leave", "Ann", "yes, leaves").shows("Bob v Eve")
    assert wall.pick("queue").comes_round("Ann", "left")


def test_last_weeks_night_lets_a_casual_game_by_and_is_easily_ended(wall):
    wall.begin("round-robin", 3).do("next").win("Bob").power_on()
    wall.pick("casual game", "tournament", "knockout")
    assert wall.says("end this night first")
    wall.wait(4000).pick("casual game", "play").win("Cat").wait(6000).keys("#")
    assert [row[-1] for row in wall.rows()] == ["2", "0", "0"]
    assert wall.keys("7# B #").night is None


def test_what_a_host_changes_is_shown_at_once(wall):
    wall.begin("knockout", 4)
    assert wall.shows("Ann v Dan")
    assert wall.do("withdraw", name="Dan").shows("Bob v Cat")
    assert wall.do("next").send("T20").keys("D 1 4#").do("end").shows("other games")


def test_the_small_display_calls_the_pair_and_the_score():
    small = Small()
    NightWall.begin(small, "league", "Swan, Crown")
    assert small.sees("Swan 0-0 Crown")
    assert small.keys("3# 2# B#").sees("games left: 9")


@pytest.mark.parametrize("build", ["wall", "keypad"])
@pytest.mark.parametrize("kind", ["league", "knockout", "round-robin", "stays-on"])
def test_any_keys_stay_within_the_stack_and_agree_with_the_flash(kind, build):
    chance, deepest = random.Random(kind + build), Deepest()
    wall = NightWall(build=build, volume=0, roster=LONG_NAMES.replace("+", ","), starter="bull")
    sys.setprofile(deepest)
    try:
        for _ in range(25):
            if wall.night and wall.night["finished"]:
                wall.do("end")
            if not wall.night:
                wall.begin(kind, LONG_NAMES if kind != "league" else "Rose and Crown B, Ørn")
            wall.keys("".join(chance.choices("11223456####*AB", k=10)))
            if wall.match and wall.match.game.winners is None:
                wall.send(chance.choice(["award 1", "award 2", "abandon"]))
            if wall.night:
                wall.attempt("next", names="Christopher Ørn-Smith, Christine" * (kind == "league"))
            if wall.match and wall.match.game.winners is None:
                wall.send("award 1")
    finally:
        sys.setprofile(None)
    assert len(deepest.calls) <= MOST_CALLS, " ".join(deepest.calls)
    assert wall.wait(9000).night == wall.power_on().night


def test_a_game_that_was_called_off_at_the_bull_is_not_taken_for_the_next_match(wall):
    wall.ask("night-do", do="start", id="a", kind="knockout", names="Ann, Bob, Cat, Dan",
             game="shanghai", starter="bull once")  # fmt: skip
    wall.wait(100).keys("# *").start("x01", "Ann, Dan").win("Ann").wait(6000).keys("#")
    assert "night" not in wall.match.tags


def test_a_forfeit_that_is_undone_is_played_by_real_people(wall):
    wall.pick("tournament", "league night", "start").keys("3# 1 B#").wait(6000).keys("* D 1")
    assert offered(wall)[0] == "play 1 singles"
