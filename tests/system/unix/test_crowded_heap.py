"""MicroPython never moves what is on its heap, so weeks of play leave it only small gaps."""

import json

import pytest

from tests.support.year import printed_by


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return json.loads(printed_by("crowded.py", tmp_path_factory.mktemp("crowded")))


def test_the_largest_modules_load_where_no_gap_would_take_them_whole(found):
    assert found["room"] == 0


def test_other_games_and_a_replay_leave_no_code_behind(found):
    left = set(found["again"]) - set(found["first"])
    assert {name for name in left if ".screens." not in name} == set()
