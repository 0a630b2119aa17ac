import pytest

from scoreboard import ticks
from scoreboard.storage.pages import LONGEST_GAP
from tests.support.wall import Wall


@pytest.mark.parametrize("mode", ["refereed", "raw"])
def test_a_dart_a_whole_wrap_after_the_last_has_the_longest_gap(mode):
    wall = Wall(wait_for_start="off", mode=mode).start().wait(100).throw("T20")
    for _ in range(16):
        wall.clock.microseconds += 1000 * (ticks.MASK + 1) // 16
        wall.wait(100)
    wall.throw("S5")
    latest = wall.ask("records", after=0, raw=mode == "raw")["records"][-1]
    assert latest[1] == LONGEST_GAP
