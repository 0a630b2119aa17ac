"""The longest nights on MicroPython, in a heap that stands for the Pico's."""

import json

from chalker.league.loading import load_requests
from tests.support.commands import objects
from tests.support.loaded_league import largest_league
from tests.support.year import printed_by


def test_each_kind_of_night_is_played_through_by_keys(tmp_path):
    printed = printed_by("nights.py", tmp_path)
    (league, knockout, table, queue), ended = zip(*objects(printed), strict=True)
    assert ended == (None,) * 4
    assert (league["headline"], len(league["tables"][1]["rows"])) == ("Home 6 - 4 Away", 12)
    assert (knockout["finished"], len(knockout["tables"][0]["rows"])) == (True, 15)
    assert [row[2] for row in table["tables"][0]["rows"]] == ["15"] * 16
    assert sum(int(row[3]) for row in queue["tables"][0]["rows"]) == 20


def test_a_nights_menus_leave_heap_to_spare_during_the_heaviest_game(tmp_path):
    routes = objects(printed_by("night_menus.py", tmp_path))
    assert [(name, game, night["headline"]) for name, _, game, night in routes] == [
        ("friendly", "pokerdarts", "Home 0 - 0 Away"),
        ("second night", "pokerdarts", "Home 0 - 0 Away"),
        ("casual game", "bridge", "Home 0 - 0 Away"),
        ("forfeit", "x01", "Home 0 - 1 Away"),
        ("give up", "x01", "Home 0 - 10 Away"),
    ]
    # This board has only just started its match. A longer one, or more players, need the margin.
    assert {name: free for name, free, _, _ in routes if free < 38_000} == {}


def test_the_largest_card_of_the_largest_league_is_played_by_keys(tmp_path):
    requests = load_requests(largest_league(20, 24))
    (tmp_path / "league.json").write_text("\n".join(map(json.dumps, requests)))
    [night] = objects(printed_by("loaded_league.py", tmp_path))
    assert (night["fixture"], night["finished"]) == (1, True)
    assert night["tables"][0]["rows"][-1][3].count("+") == 7
