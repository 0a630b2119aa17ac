"""The bridge build: twenty lines, optional buttons and no display."""

import pytest

from scoreboard.features.maps.dartboards import read_map, size_of
from scoreboard.features.maps.presets import PRESETS
from scoreboard.rules.darts import format_dart
from tests.support.wall import Wall


def bridge(**settings):
    return Wall(build="bridge", **settings).wait(50)


@pytest.mark.parametrize("name", PRESETS)
def test_every_bed_scores_with_the_shorter_ribbon_first_and_no_start(name):
    wall = bridge(dartboard=name, hold_seconds=1).start("count-up rounds=30")
    cells = read_map(name)
    rows, columns = size_of(cells)
    for row, column in cells:
        lines = (row, rows + column) if rows <= columns else (columns + row, column)
        wall.board.scanner.close(lines, 0.5)
        wall.wait(1100)
    assert wall.moves == [format_dart(dart) for dart in cells.values()]


def test_the_buttons_play_matches_and_open_no_menu():
    wall = bridge().keys("UNDO NEXT MISS START").throw("T20").keys("MISS UNDO NEXT")
    assert wall.moves == ["T20", "MISS", "undo", "MISS", "MISS"]
    assert wall.keys("HOLD MISS NEXT START").throw("S1").moves[-1] == "S1"
    wall.start("x01 start=40", "Cy, Di").throw("D20").power_on().keys("UNDO")
    assert wall.scores == [40, 40]
    wall.throw("D20").wait(5000).keys("START")
    assert (wall.moves, wall.scores, wall.due) == ([], [40, 40], "Cy")


def test_the_first_button_after_a_long_quiet_counts_since_nothing_was_dimmed():
    assert bridge(idle_minutes=1).start().wait(62_000).keys("MISS").moves == ["MISS"]


def test_start_can_still_be_asked_for():
    wall = bridge(wait_for_start="on").start().throw("S5").keys("START").throw("S1")
    assert wall.moves == ["S1"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"lines": "0 1 / 1 2"}, "each once"),
        ({"lines": "0 1 / 20"}, "0 to 19"),
        ({"lines": "0 1 2"}, "like"),
        ({"lines": "0 x / 2"}, "like"),
        ({"lines": "0 1 / 2 3"}, "7 by 10, and the setting 'lines' has 2 by 2"),
        ({"dartboard": "/" * 15 + "S1 " * 5}, "16 by 5, and a bridge has 20"),
        ({"dartboard": "S1 " * 12, "build": "wall"}, "at most 16 by 11"),
    ],
)
def test_settings_that_do_not_go_together_are_refused_and_none_is_stored(changes, cause):
    wall = bridge()
    before = wall.ask("get")
    assert cause in wall.ask("set", settings=changes | {"volume": "1"})["error"]
    assert wall.ask("get") == wall.power_on().ask("get") == before


def test_a_pause_can_be_heard_and_asked_about_and_start_never_only_clears_a_banner():
    wall = bridge().start("x01 start=40").keys("HOLD").wait(1000)
    assert (wall.ask("status")["dartboard"], len(wall.board.tones)) == ("paused", 6)
    assert wall.keys("START").throw("D20").keys("START").scores == [40, 40]


@pytest.mark.parametrize(
    "left",
    [
        lambda: Wall().start().keys("START HOLD"),
        lambda: Wall().start().keys("START").throw("S1 S1 S1"),
        lambda: Wall(unknown_single="ask").start("brag").keys("START").throw("S20"),
        lambda: Wall(build="keypad").wait(50).start().keys("179#"),
    ],
    ids=["paused", "pulling", "asking", "reading"],
)
def test_nothing_that_another_build_left_open_loses_a_dart(left):
    wall = left()
    wall.ask("set", key="build", value="bridge")
    assert wall.wait(50).throw("T19").moves[-1] == "T19"
    assert not wall.board.app.console.screen.is_scrolling
