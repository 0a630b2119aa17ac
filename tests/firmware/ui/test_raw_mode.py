"""Raw mode: darts and buttons are written down, and the match in play is not touched."""

import pytest

from scoreboard.rules.darts import read_dart
from tests.support.wall import Wall


def raw(**settings):
    wall = Wall(**settings).wait(50).start().keys("START").throw("T20")
    wall.ask("set", key="mode", value="raw")
    return wall


def noted(wall):
    return [record[3] for record in wall.ask("records", after=0, raw=True)["records"]]


@pytest.mark.parametrize("settings", [{}, {"build": "bridge", "wait_for_start": "on"}])
def test_every_dart_and_button_is_kept_through_the_plug_and_the_match_is_as_it_was(settings):
    wall = (
        raw(**settings)
        .throw("S1 S2 S3 S4")
        .keys("NEXT UNDO MISS")
        .power_on()
        .throw("IB")
        .keys("START")
    )
    assert noted(wall) == ["S1", "S2", "S3", "S4", "next", "undo", "MISS", "IB", "start"]
    wall.ask("set", key="mode", value="refereed")
    assert wall.throw("S5").moves == ["T20", "S5"]
    assert wall.ask("records", after=0, raw=True)["code"] == "refused"


def test_the_wall_says_so_and_has_a_way_out_and_no_button_is_spent_on_waking_it():
    wall = raw(idle_minutes=1).wait(62_000).keys("NEXT 60#").throw("D16")
    assert wall.shows("raw mode") and wall.shows("D16")
    assert noted(wall) == ["next", "D16"]
    assert wall.keys("D1").shows("441", large=True)


def test_a_host_can_send_darts_and_undo_once_each_and_nothing_else():
    wall = raw()
    for _ in range(2):
        assert wall.ask("move", tag="a", after=0, move="T20")["record"] == 1
    assert wall.ask("move", after=0, move="T20")["code"] == "stale"
    assert wall.ask("move", after=wall.ask("status")["last"], move="undo")["record"] == 2
    assert "raw mode" in wall.ask("move", after=2, move="visit 60")["error"]
    assert "raw mode" in wall.ask("start", after=2, game="x01")["error"]
    assert (noted(wall), wall.moves) == (["T20", "undo"], ["T20"])


def test_it_keeps_the_latest_four_thousand_in_a_fixed_room():
    wall = raw()
    note, free = wall.board.app.scorer.note_raw, []
    for _ in range(2):
        for _ in range(6000):
            note(read_dart("T20"))
        free.append(wall.board.files.free_bytes())
    assert abs(free[0] - free[1]) <= 4096
    assert wall.ask("records", after=0, raw=True)["records"][0][0] <= 12_000 - 3900
