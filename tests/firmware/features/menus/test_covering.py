"""With little heap free, a covered menu is unloaded, and the player sees no difference."""

import pytest

from tests.support.house_records import match
from tests.support.nights import NightWall


def in_a_match(free, has_night=False, **settings):
    wall = NightWall(volume=0, dartboard="none", **settings)
    match(wall)  # So that there are records.
    if has_night:
        wall.begin("knockout", 4)
    wall.start().keys("60#").wait(3000)
    wall.board.collect = lambda: free
    return wall


def open_modes(wall):
    return [type(mode).__name__ for mode in wall.console.modes.all[1:]]


@pytest.mark.parametrize(
    ("rows", "has_night"),
    [
        (["new game"], False),
        (["settings", "records"], False),
        (["new game", "settings", "records"], False),
        (["new game", "casual game"], True),
    ],
)
def test_the_same_menus_open_and_close_but_only_the_top_one_is_kept(rows, has_night):
    roomy, short = (in_a_match(free, has_night).keys("D") for free in (None, 30_000))
    for wall in (roomy, short):
        wall.pick(*rows).wait(100)
    assert open_modes(short) == ["_Placeholder"] * len(rows) + open_modes(roomy)[-1:]
    for _ in rows:
        for wall in (roomy, short):
            wall.keys("*").wait(100)
        assert short.console.modes.top.scene().rows == roomy.console.modes.top.scene().rows
    assert short.console.modes.top.selected == roomy.console.modes.top.selected
    assert (open_modes(short.keys("*")), short.moves) == ([], ["visit 60"])


def test_a_planned_match_outlasts_a_visit_to_the_settings():
    wall = in_a_match(30_000).keys("D").pick("new game", "other games", "pub darts", "cricket")
    assert wall.pick("settings").keys("*").wait(100).says("play cricket")


def test_the_pin_is_asked_for_once_and_its_menus_still_close_when_left():
    wall = in_a_match(30_000, pin="1234").keys("D").pick("settings").keys("1234#")
    assert wall.pick("records").keys("*").wait(100).says("settings")
    assert open_modes(wall.pick("records").wait(130_000)) == []
