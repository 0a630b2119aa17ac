"""The buzzer, the knock sensor and the clock."""

import pytest

from scoreboard.ui import sounds
from tests.support.wall import Wall


def heard(wall):
    """The notes since the last look. The buzzer must have fallen silent."""
    tones = list(wall.wait(1000).board.tones)
    wall.board.tones.clear()
    assert not tones or tones[-1] == (0, 0)
    return tuple(hertz for hertz, _ in tones[:-1])


def test_hit_miss_bust_and_win_each_have_their_sound_and_undo_has_none():
    wall = Wall().start("x01 start=40").keys("START")
    assert heard(wall) == ()
    assert heard(wall.throw("S1")) == sounds.HIT[::2]
    assert heard(wall.keys("MISS")) == sounds.NO_SCORE[::2]
    assert heard(wall.keys("UNDO")) == ()
    assert heard(wall.throw("T20")) == sounds.BUST[::2]
    assert heard(wall.keys("NEXT").throw("D20")) == sounds.WIN[::2]


@pytest.mark.parametrize(("volume", "tones"), [(0, []), (30, [(sounds.HIT[0], 30), (0, 0)])])
def test_the_volume(volume, tones):
    assert list(Wall(volume=volume).start().keys("START").throw("S1").board.tones) == tones


def test_a_move_is_on_flash_before_it_is_heard_and_one_that_is_not_saved_is_silent():
    wall = Wall().start().keys("START")
    write, silent_at_the_write = wall.board.files.overwrite, []

    def overwrite(path, data):
        silent_at_the_write.append(not wall.board.tones)
        if len(silent_at_the_write) > 1:
            raise OSError(5)
        write(path, data)

    wall.board.files.overwrite = wall.board.files.replace = overwrite
    assert heard(wall.throw("S1")) and not heard(wall.throw("S2"))
    assert silent_at_the_write == [True, True, True]


def with_a_sensor(game="x01", **settings):
    return Wall(knock_sensor="on", **settings).wait(50).start(game).keys("START").wait(300)


def test_a_knock_with_no_contact_is_a_miss():
    wall = with_a_sensor()
    wall.board.knocks.knock()
    assert wall.wait(300).moves == ["MISS"]


@pytest.mark.parametrize("knock_ms", [75, 100, 101, 150, 280])
def test_a_knock_beside_a_contact_is_that_dart(knock_ms):
    wall = with_a_sensor().touch("T20", 1, in_ms=100)
    wall.board.knocks.knock(knock_ms)
    assert wall.wait(600).moves == ["T20"]


def test_misses_and_darts_in_one_stall_keep_their_order():
    wall = with_a_sensor().touch("T20", 1, in_ms=300)
    for moment in (50, 300, 550):
        wall.board.knocks.knock(moment)
    wall.clock.microseconds += 900_000
    assert wall.wait(100).moves == ["MISS", "T20", "MISS"]


def test_pressing_a_key_and_letting_go_may_shake_the_board():
    wall = with_a_sensor()
    wall.board.scanner.close((0, 12), 600)
    wall.board.knocks.knock(0)
    wall.board.knocks.knock(610)
    assert wall.wait(1000).moves == []


@pytest.mark.parametrize(
    "prepared",
    [
        lambda: with_a_sensor().throw("S1 S1 S1"),
        lambda: with_a_sensor().keys("HOLD"),
        lambda: with_a_sensor().keys("D"),
        lambda: with_a_sensor().keys("6"),
        lambda: with_a_sensor().keys("60#"),
        lambda: with_a_sensor(dartboard="none"),
        lambda: with_a_sensor(idle_minutes=1).wait(62_000),
        lambda: with_a_sensor("yardzee").wait(4000),
    ],
    ids=["pulling", "paused", "menu", "typing", "totals", "steel tips", "idle", "dice"],
)
def test_a_knock_when_no_dart_is_expected_scores_nothing_and_says_nothing(prepared):
    wall = prepared().wait(300)
    before = wall.moves
    wall.board.knocks.knock()
    assert wall.wait(300).moves == before
    assert not wall.board.app.console.screen.notice


def test_a_match_is_dated_only_once_the_clock_has_been_set():
    wall = Wall().start()
    assert "date" not in wall.match.tags and wall.ask("clock")["time"] is None
    assert wall.ask("clock", time="2028-02-28T23:59:59")["time"] == "2028-02-28T23:59:59"
    wall.wait(1000).start()
    assert wall.power_on().match.tags["date"] == "2028-02-29"
    assert wall.ask("records", after=1)["records"][0][-1] == "2028-02-29"
    assert "date" not in wall.start().match.tags


@pytest.mark.parametrize(
    "time",
    [
        "",
        "2027-02-29T00:00:00",
        "2027-09-31T00:00:00",
        "2027-01-01T24:00:00",
        "1970-01-01T00:00:00",
        5,
    ],
)
def test_a_time_that_never_was_is_refused(time):
    wall = Wall()
    assert wall.ask("clock", time=time)["code"] == "bad-request"
    assert wall.ask("clock")["time"] is None
