"""A captain picks a fixture of the loaded league and its players, and types nothing."""

from dataclasses import replace

import pytest

from chalker.league.model import GameResult, Result
from scoreboard.features.league.squads import number_in, sides_for
from scoreboard.features.nights.running import current_night
from tests.support.loaded_league import SQUADS, LeagueWall, make_league


@pytest.fixture
def wall():
    return LeagueWall(volume=0).load()


def card(wall):
    return current_night(wall.board.app.scorer)


def finish_and_end(wall):
    while wall.night["next"]:
        wall.do("forfeit", name=wall.night["names"][1])
    return wall.do("end")


@pytest.mark.parametrize("build", ["wall", "keypad"])
def test_a_fixture_and_its_players_are_picked_from_lists(build):
    wall = LeagueWall(volume=0, build=build).load().open_fixtures()
    assert wall.listed() == ["home team?", "1 Crown", "2 Swan", "3 Red Lion", "0 a friendly"]
    wall.pick("Crown")
    assert wall.listed()[:4] == ["Crown v Swan", "start 8 jan", "1 Crown home", "2 Swan away"]
    wall.pick("start 8 jan", "play 1 singles")
    assert wall.listed() == ["Crown", "1 Ann Ash", "2 Dave", "3 Eve", "0 another player"]
    wall.pick("Eve", "Bob Bell")
    assert wall.match.summary()["players"] == ["Crown: Eve", "Swan: Bob Bell"]
    tags = {key: wall.match.tags[key] for key in ("league", "fixture", "event", "points-a-leg")}
    assert list(tags.values()) == ["0a1b2c3d", "1", "Riverside League", "yes"]
    assert card(wall).player_numbers(1) == [[3], [4]]


def test_namesakes_and_unlisted_players_keep_their_numbers(wall):
    wall.begin_fixture().do("move", name="3").keys("# 2").pick("another player")
    wall.pick("another player").keys("* 2").pick("another player")
    assert wall.match.summary()["players"] == [
        "Crown: Dave (Crown) + Guest 1",
        "Swan: Dave (Swan) + Guest 2",
    ]
    assert wall.wait(3000).shows("Dave C") and wall.shows("Dave S")
    assert card(wall.send("award leg 1").power_on()).player_numbers(3) == [[2, 0], [5, 0]]


@pytest.mark.parametrize("length", range(14, 25))
def test_namesakes_differ_however_long_their_names(length):
    name, teams = "Christopher Featherstone"[:length].strip(), ["The Crown", "The Swan"]
    (_, [home]), (_, [away]) = sides_for(teams, [[name], [name.upper()]])
    assert home.lower() != away.lower() and max(len(home), len(away)) <= 24
    assert number_in([(7, name)], teams[0], home) == number_in([(7, name)], teams[1], away) == 7


def test_nobody_is_picked_twice_and_a_team_game_offers_those_who_have_played(wall):
    wall.begin_fixture().do("move", name="3").keys("# 1 1")
    assert wall.says("in already")
    wall.wait(5000).keys("3 1 3").send("award leg 1").do("move", name="4").keys("#")
    wall.pick("all 2 so far", "Dave", "no more")
    assert card(wall).player_numbers(4) == [[1, 3], [5]]


def test_a_substitute_gets_their_own_number(wall):
    wall.begin_fixture().do("next", names="Dave, Fay").send("sub Dave, Eve")
    assert card(wall).player_numbers(1) == [[3], [6]]


def test_with_no_clock_the_next_fixture_of_the_pubs_teams_comes_first(wall):
    finish_and_end(wall.begin_fixture("Swan", 3))
    finish_and_end(wall.begin_fixture("Crown", 1))
    assert wall.power_on().open_fixtures().listed()[:4] == [
        "Crown v Red Lion",
        "start 15 jan",
        "1 Crown home",
        "2 Red Lion away",
    ]
    assert wall.keys("2").listed() == ["away team?", "Swan done", "Red Lion 15 jan"]
    assert wall.pick("Swan").listed()[1] == "replay 8 jan"


def test_a_fixture_that_was_passed_over_does_not_come_first():
    squads = SQUADS | {"Ship": []}
    wall = finish_and_end(LeagueWall().load(make_league(squads)).begin_fixture("Crown", 2))
    assert wall.ask("league")["next"][0] == 3
    wall.ask("clock", time="2027-01-08T19:00:00")
    assert wall.ask("league")["next"][0] == 1


def test_a_fixture_picked_by_mistake_is_forgotten(wall):
    assert wall.begin_fixture().do("end").ask("league")["next"] is None


def test_points_a_leg_and_no_points_are_scored_with_forfeits(wall):
    wall.begin_fixture().do("next", names="Eve, Fay").win("Eve", "Fay", "Eve")
    assert wall.night["headline"] == "Crown 2 - 1 Swan"
    wall.do("next", names="Eve, Fay").win("Eve").do("forfeit", name="Crown")
    assert wall.night["headline"] == "Crown 3 - 3 Swan"
    wall.do("forfeit", name="Swan").do("forfeit", name="Crown")
    assert (wall.night["headline"], wall.night["finished"]) == ("Crown 5 - 3 Swan", True)
    assert wall.comes_round("Crown", "5", "win")


def test_an_adjourned_fixture_resumes_with_its_card(wall):
    wall.begin_fixture().do("next", names="Eve, Fay").win("Eve", "Fay", "Eve")
    before = wall.wait(6000).night
    assert wall.keys("#").pick("adjourn", "yes, keep card").night is None
    finish_and_end(wall.begin_fixture("Crown", 2))
    wall.load().power_on().open_fixtures().pick("resume 8 jan")
    assert wall.night | {"step": 0} == before | {"step": 0}
    assert card(wall).player_numbers(1) == [[3], [6]]
    finish_and_end(wall)
    assert [row[4] for row in wall.ask("league", team="Crown")["fixtures"]] == ["finished"] * 2
    assert not [name for name in wall.board.files.folder("/house") if "night" in name]


def test_another_board_plays_only_the_remaining_games(wall):
    wall.open_fixtures().pick("Crown", "start 8 jan", "the card", "pairs", "resume here")
    assert wall.night["next"] == "3 pairs"
    assert [row[2] for row in wall.rows()] == ["earlier", "earlier", "", ""]
    wall.do("forfeit", name="Swan").do("forfeit", name="Swan")
    assert wall.night["finished"] and wall.comes_round("on this board")


def test_games_that_the_league_file_has_are_left_out():
    league = make_league()
    begun = replace(league.fixtures[0], result=Result((GameResult(1, 0), GameResult(3, 1))))
    wall = LeagueWall().load(replace(league, fixtures=(begun, *league.fixtures[1:])))
    wall.open_fixtures().pick("Crown", "resume 8 jan")
    assert list(card(wall).waiting()) == [2, 4]
    wall.pick("the card", "pairs", "not yet played")
    assert list(card(wall).waiting()) == [2, 3, 4]


def test_a_friendly_is_no_fixture_of_the_league(wall):
    wall.open_fixtures().pick("a friendly", "start").do("next", names="Ann, Bob")
    assert "league" not in wall.match.tags


def test_a_damaged_squad_does_not_stop_the_night(wall):
    wall.begin_fixture().board.files.replace("/house/league-a0", b"damaged")
    wall.keys("#").wait(9000).pick("another player", "Fay")
    assert card(wall).player_numbers(1) == [[0], [6]]


def test_long_names_that_start_alike_can_be_told_apart():
    squads = SQUADS | {"Crown": ["Christopher Wren", "Christine Wrenshaw"]}
    wall = LeagueWall().load(make_league(squads)).begin_fixture().keys("#")
    assert wall.listed()[1:3] == ["1 Christopher W", "2 Christine W"]


@pytest.mark.parametrize("is_forfeit", [False, True])
def test_house_rules_do_not_change_a_leagues_games(is_forfeit):
    def options(**settings):
        wall = LeagueWall(volume=0, **settings).load().begin_fixture()
        if is_forfeit:
            return wall.do("forfeit", name="Swan").match.options
        wall.pick("play 1 singles", "Eve", "Bob Bell")
        return wall.match.options

    assert options(options="x01 best-of=5 out=straight ask-doubles=yes") == options()
