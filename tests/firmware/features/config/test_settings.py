import json

import pytest

from tests.support.commands import ROOT
from tests.support.wall import Wall


def test_a_setting_takes_effect_at_once_and_outlasts_the_plug():
    wall = Wall(brightness=" 007")
    assert wall.board.canvas.brightness == wall.power_on().board.canvas.brightness == 7


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("brightness", "101", "brightness takes 0 to 100, not '101'"),
        ("brightness", "-1", "brightness takes 0 to 100, not '-1'"),
        ("colour", "red", "no setting 'colour': there are ask-starter,"),
        ("dartboard", "granboard", "dartboard takes none, arachnid-8x8,"),
        ("dartboard", "S1 S21", "'s21' in row 1 is no bed"),
        ("dartboard", "S1 " * 12, "the map is 1 by 12, and the scanner reads at most 16 by 11"),
    ],
)
def test_a_bad_setting_is_refused_and_changes_nothing(key, value, reason):
    wall = Wall()
    before = wall.ask("get")
    assert wall.ask("set", key=key, value=value)["error"].startswith(reason)
    assert wall.ask("get") == wall.power_on().ask("get") == before


def test_settings_from_a_later_release_are_kept():
    wall = Wall()
    stored = {"version": 2, "settings": {"build": "wall", "volume": "9"}}
    wall.board.files.replace("/settings.json", json.dumps(stored).encode())
    wall.power_on().ask("set", key="brightness", value="10")
    assert json.loads(wall.board.files.read("/settings.json"))["settings"]["volume"] == "9"


@pytest.mark.parametrize("stored", [b"{", b"[]", b"\xff", b'{"settings": {"brightness": [1]}}'])
def test_damaged_settings_fall_back_and_cost_no_match(stored):
    wall = Wall(brightness=10).start().keys("60#")
    wall.board.files.replace("/settings.json", stored)
    wall.board.files.replace("/settings.copy", stored)
    assert wall.power_on().ask("get")["settings"]["brightness"] == "50"
    assert wall.scores == [441, 501]


def test_every_setting_is_documented():
    page = (ROOT / "docs/reference/settings.md").read_text("utf-8")
    assert [key for key in Wall().ask("get")["settings"] if f"| `{key}` |" not in page] == []


def test_an_idle_board_dims_then_invites_and_its_first_key_only_wakes_it():
    wall = Wall(idle_minutes=1, brightness=40).start().keys("START 60#")
    assert wall.wait(58_000).board.canvas.brightness == 40
    assert wall.wait(4000).board.canvas.brightness == 10
    assert wall.shows("441", large=True)
    assert not wall.wait(60_000).shows("441", large=True)
    assert wall.keys("*").shows("441", large=True)
    assert (wall.board.canvas.brightness, wall.moves) == (40, ["visit 60"])
    assert wall.wait(130_000).throw("T20").scores == [441, 441]


def test_idling_can_be_turned_off():
    assert Wall(idle_minutes=0).wait(5000).board.canvas.brightness == 50
