"""Contacts become darts and keys."""

import csv

import pytest

from scoreboard import builds, ticks
from scoreboard.features.maps.presets import PRESETS
from scoreboard.rules.darts import format_dart
from tests.support.commands import shared
from tests.support.dartboard_presses import read_dartboard
from tests.support.wall import Wall

KEYS = {name: contact for contact, name in builds.key_contacts().items()}


@pytest.fixture
def wall():
    return Wall().start().keys("START")


def stall(wall, ms):
    """The processor stops, as for a flash erase, and the scanner goes on."""
    wall.clock.microseconds += 1000 * ms
    return wall.wait(15)


@pytest.mark.parametrize("phase", range(0, 240, 30))
def test_half_a_millisecond_is_a_dart_at_any_phase(wall, phase):
    assert wall.touch("T20", 0.5, phase / 1000).wait(20).moves == ["T20"]


def test_one_sample_is_noise_and_does_not_hide_a_dart_that_follows(wall):
    assert wall.touch("T20", 0.24).wait(300).moves == []
    assert wall.touch("T20", 0.24).touch("T20", 1, 20).wait(300).moves == ["T20"]


@pytest.mark.parametrize("gap", [4.2, 4.4, 4.6, 4.8, 5.0, 5.2])
def test_a_dart_at_the_very_end_of_a_watch_on_noise_counts(wall, gap):
    assert wall.touch("S1", 0.24).touch("T20", 0.5, gap).wait(50).moves == ["T20"]


def test_the_contact_closed_longest_beats_a_neighbour_that_closed_first(wall):
    assert wall.touch("S20", 0.7).touch("T20", 3, 0.3).wait(300).moves == ["T20"]


def test_bounce_and_ringing_make_one_dart(wall):
    for start in (0, 1, 2.5, 9, 60):
        wall.touch("D16", 0.6, start)
    assert wall.touch("S16", 2, 150).wait(600).moves == ["D16"]


@pytest.mark.parametrize("second", ["T20", "S20"])
def test_two_darts_in_one_erase_both_count_in_order(wall, second):
    wall.touch("T20", 1, 50).touch(second, 1, 300)
    assert stall(wall, 400).moves == ["T20", second]


def test_keys_and_darts_keep_their_order_through_a_stall(wall):
    wall.touch("S1", 1, 10).touch("S5", 1, 300)
    wall.board.scanner.close(KEYS["miss"], 200, 150)
    assert stall(wall, 400).moves == ["S1", "MISS", "S5"]


def test_a_lodged_dart_scores_once_is_named_and_blocks_no_other(wall):
    wall.touch("T19", 5000).wait(1600)
    assert wall.shows("T19 is stuck")
    wall.throw("S3").touch("T19", 30, 3110).touch("T19", 2, 3190).wait(5000)
    assert wall.moves == ["T19", "S3"]
    assert not wall.shows("stuck")
    assert wall.throw("T19").moves == ["T19", "S3", "T19"]


def test_what_is_closed_at_power_on_is_neither_a_dart_nor_a_key():
    wall = Wall(wait_for_start="off").start().keys("60#")
    wall.ask("set", key="build", value="none")
    wall.ask("set", key="build", value="wall")
    wall.board.scanner.close(KEYS["undo"], 500)
    assert wall.touch("T20", 3000).wait(1600).shows("T20 is stuck")
    assert wall.wait(3000).moves == ["visit 60"]


def test_a_key_that_bounces_or_is_held_is_one_press(wall):
    for start, length in ((0, 1), (2, 1), (4, 3000), (3006, 1), (3010, 12)):
        wall.board.scanner.close(KEYS["miss"], length, start)
    assert wall.wait(3500).moves == ["MISS"]


def test_counters_wrap_unnoticed():
    wall = Wall(microseconds=1000 * (ticks.MASK - 300)).start().keys("START")
    wall.board.scanner._began -= 240 * (ticks.MASK - 2000)
    wall.board.app.console.gate.restart(240)
    assert wall.throw("T20 T20 S1").wait(6500).throw("S5").moves == ["T20", "T20", "S1", "S5"]
    assert wall.board.scanner.drain(print) < 100_000


def test_a_segment_that_is_not_in_the_map_says_so():
    wall = Wall(dartboard="none").start()
    wall.board.scanner.close((3, 3), 1)
    assert wall.wait(20).shows("dartboard map")
    assert wall.moves == []


def test_an_owner_s_own_map_is_used():
    wall = Wall(dartboard="- t20/ bull").start().keys("START")
    assert wall.ask("get")["settings"]["dartboard"] == "- T20 / IB"
    wall.board.scanner.close((1, 0), 1)
    assert wall.wait(20).moves == ["IB"]


@pytest.mark.parametrize("name", PRESETS)
def test_every_bed_of_a_preset_scores_itself(name):
    wall = Wall(dartboard=name).start("x01 start=9999").keys("START")
    beds = [format_dart(dart) for dart in read_dartboard(name).values()]
    assert len(set(beds)) == len(beds) >= 61
    for bed in beds:
        wall.throw(bed).keys("UNDO")
    assert wall.moves[::2] == beds


@pytest.mark.parametrize("name", PRESETS)
def test_presets_agree_with_their_sources(name):
    rows = list(csv.reader(shared(f"data/matrices/{name}.csv").read_text().splitlines()))
    if len(rows[0]) > builds.DARTBOARD_SENSE_LINES:
        rows = list(zip(*rows, strict=True))
    wired = {(y, x): bed for y, row in enumerate(rows) for x, bed in enumerate(row) if bed}
    assert {at: format_dart(dart) for at, dart in read_dartboard(name).items()} == wired
