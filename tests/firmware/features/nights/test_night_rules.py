"""Undoing what a night did, games played again, and the variants of pub nights."""

from collections import Counter
from itertools import pairwise, permutations

import pytest

from scoreboard.features.nights.night import FIRST_WON, new_night, pack_result
from scoreboard.features.nights.round_robin import RoundRobin
from tests.support.nights import PEOPLE, NightWall

WON = pack_result(FIRST_WON, (1, 0))


@pytest.fixture
def wall():
    return NightWall(volume=0)


def play_out(night, most=None):
    pairs = []
    while (number := night.due()) and len(pairs) != most:
        pairs.append(tuple(night.pair(number)))
        night.record(number, pairs[-1], WON)
    return pairs


def twice_running(pairs):
    return sum(bool(set(first) & set(second)) for first, second in pairwise(pairs))


@pytest.mark.parametrize("kind", ["round-robin", "knockout", "stays-on"])
@pytest.mark.parametrize("darts", [[], ["T20"]])
@pytest.mark.parametrize("seat", [0, 1])
def test_undo_cancels_a_withdrawal_that_ended_the_match(kind, darts, seat):
    def game():
        return NightWall(volume=0).begin(kind, 4).do("next").send(*darts)

    wall, name = game(), game().players()[seat]
    wall.do("withdraw", name=name).send("undo").win(name).power_on()
    assert wall.night["tables"] == game().win(name).night["tables"]


def test_undo_cancels_the_withdrawal_of_a_finalist_who_had_a_walkover(wall):
    wall.begin("knockout", 4).do("withdraw", name="Dan").do("next").win("Bob")
    wall.do("next").send("T20").do("withdraw", name="Ann").send("undo").win("Ann")
    assert wall.night["headline"] == "Winner: Ann"


def test_games_stand_when_one_who_had_a_walkover_withdraws():
    night = new_night("ab12", "knockout", PEOPLE[:8], "x01", "", "", "third-place")
    night.withdraw(7)
    play_out(night, 5)
    before = [tie.pair for tie in night.draw()]
    night.withdraw(0)
    assert [tie.pair for tie in night.draw()] == before
    play_out(night)
    assert night.verdict() == "Winner: Bob, third: Dan"


def test_a_withdrawal_outlasts_a_restart_and_an_undo_in_a_later_match(wall):
    wall.begin("round-robin", 5).do("next").send("T20").do("withdraw", name="Bob").power_on()
    wall.do("next").send("T20", "undo")
    assert wall.rows()[-1][:2] == ["out", "Bob"]


@pytest.mark.parametrize("kind", ["round-robin", "knockout", "stays-on"])
def test_undo_cancels_a_forfeit(wall, kind):
    before = wall.begin(kind, 4).do("next").send("T20").night["tables"]
    assert wall.do("forfeit", name=wall.players()[0]).send("undo").night["tables"] == before


@pytest.mark.parametrize("moves", [["abandon"], ["award leg 2", "undo", "abandon"]])
def test_a_game_that_is_not_played_out_replaces_no_result(wall, moves):
    wall.begin("league", "Swan, Crown", game="singles: 501").do("next", names="Ann, Bob").win("Ann")
    before = wall.rows()
    wall.do("next", names="Cat, Dan", game="1")
    assert wall.rows() == [["1 singles", "Cat", "playing", "Dan"]]
    for move in moves:
        wall.send(move).wait(6000).power_on()
    assert (wall.rows(), wall.night["finished"]) == (before, True)


def test_undoing_a_forfeit_brings_back_the_result_that_it_replaced(wall):
    wall.begin("league", "Swan, Crown", game="singles: 501").do("next", names="Ann, Bob").win("Ann")
    assert wall.do("forfeit", name="Swan", game="1").night["headline"] == "Swan 0 - 1 Crown"
    assert wall.wait(6000).send("undo").night["headline"] == "Swan 1 - 0 Crown"


@pytest.mark.parametrize("count", range(3, 17))
@pytest.mark.parametrize("variant", ["", "double"])
def test_a_round_robin_has_every_game_and_from_five_nobody_plays_twice_running(count, variant):
    pairs = play_out(new_night("1", "round-robin", PEOPLE[:count], "501", variant=variant))
    games = pairs if variant else pairs + [pair[::-1] for pair in pairs]
    assert Counter(games) == Counter(permutations(range(count), 2))
    assert count < 5 or not twice_running(pairs)


def test_a_game_out_of_turn_is_followed_by_other_players():
    night = new_night("1", "round-robin", PEOPLE[:6], "501")
    for number in range(1, 16):
        night.results = [0] * 15
        night.record(number, night.pair(number), WON)
        assert not set(night.pair(number)) & set(night.pair(night.due()))


def test_a_round_robin_of_an_earlier_release_keeps_its_order():
    stored = {"kind": "round-robin", "names": PEOPLE[:5], "out": [], "results": [0] * 10}
    pairs = ["%d%d" % pair for pair in play_out(RoundRobin(stored))]  # noqa: UP031
    assert " ".join(pairs) == "14 23 20 34 31 40 42 01 03 12"


@pytest.mark.parametrize("count", [4, 5, 16])
def test_the_losing_semi_finalists_play_for_third_before_the_final(count):
    night = new_night("1", "knockout", PEOPLE[:count], "501", variant="third-place")
    play_out(night, count - 2)
    assert (night.label(night.due()), night.present()) == ("third place", [0, 1, 2, 3])
    assert play_out(night) == [(3, 2), (0, 1)]
    assert (night.headline(), night.present()) == ("Winner: Ann, third: Dan", [0])


def test_third_place_is_a_walkover_if_one_has_left_and_three_have_no_such_match():
    night = new_night("1", "knockout", PEOPLE[:4], "501", variant="third-place")
    play_out(night, 2)
    night.withdraw(3)
    assert (play_out(night), night.headline()) == ([(0, 1)], "Winner: Ann, third: Cat")
    assert len(play_out(new_night("1", "knockout", PEOPLE[:3], "501", variant="third-place"))) == 2


@pytest.mark.parametrize(
    ("kind", "row", "games"), [("knockout", "3rd place", 4), ("round robin", "meet", 12)]
)
def test_a_variant_is_chosen_at_the_wall(kind, row, games):
    wall = NightWall(volume=0, roster="Ann, Bob, Cat, Dan").keys("3")
    wall.pick(kind, *PEOPLE[:4], "done", row, "start")
    assert len(wall.console.modes.top.night.results) == games
