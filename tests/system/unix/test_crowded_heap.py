"""MicroPython never moves what is on its heap, so weeks of play leave it only small gaps."""

import json

import pytest

from scoreboard.app import _RIGS_SETTINGS
from scoreboard.peripherals import Peripherals
from tests.support.wall import Wall
from tests.support.year import printed_by


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return json.loads(printed_by("crowded.py", tmp_path_factory.mktemp("crowded")))


def test_the_largest_modules_load_where_no_gap_would_take_them_whole(found):
    assert found["room"] == 0


def test_other_games_and_a_replay_leave_no_code_behind(found):
    left = set(found["again"]) - set(found["first"])
    assert {name for name in left if ".screens." not in name} == set()


def test_the_map_is_read_again_only_for_a_setting_that_the_rig_depends_on(monkeypatch):
    wall, fit, fittings = Wall(), Peripherals.fit, []

    class Watched(dict):
        def __getitem__(self, key):
            fittings[-1].add(key)
            return super().__getitem__(key)

    def watched_fit(peripherals, values, learning):
        fittings.append(set())
        return fit(peripherals, Watched(values), learning)

    monkeypatch.setattr(Peripherals, "fit", watched_fit)
    wall.ask("set", key="volume", value="25")
    assert (fittings, wall.board.app.console.has_dartboard) == ([], True)
    wall.ask("set", key="dartboard", value="none")
    assert fittings == [set(_RIGS_SETTINGS.split())]
    assert not wall.board.app.console.has_dartboard
