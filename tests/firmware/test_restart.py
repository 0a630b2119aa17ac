"""When a planned restart is asked for, and what it keeps. The chip's tests have real restarts."""

import pytest

from scoreboard.app import App
from tests.support.wall import Wall

PLENTY, SHORT = 70_000, 40_000
MINUTE = 60_000


class Restarting(Wall):
    """Its heap has `free` bytes, and it restarts when asked to, as a Pico's loop does."""

    def __init__(self, free=PLENTY, **settings):
        self.free = self.free_at_start = free
        self.restarts = 0
        super().__init__(volume=0, **settings)

    def wait(self, ms):
        self.board.collect = lambda: self.free
        # Long waits take long steps, but each beat needs a step to draw and one that is idle.
        for _ in range(ms // (step := 5 if ms < 5000 else 500)):
            self.clock.microseconds += 1000 * step
            self.board.app.step()
            if (state := self.board.app.restart_state) is not None:
                self.restarts += 1
                self.free = self.free_at_start
                self.board.app = App(self.board, kept_state=state)
        return self

    def run_short(self):
        self.free = SHORT
        return self

    @property
    def console(self):
        return self.board.app.console


def test_a_board_that_is_short_restarts_as_a_match_starts_and_shows_that_match():
    wall = Restarting().start("cricket").wait(100)
    assert wall.restarts == 0
    wall.run_short().start("x01 start=301").wait(100)
    assert (wall.restarts, wall.scores) == (1, [301, 301])
    assert wall.shows("press START")
    assert wall.keys("START").throw("T20").moves == ["T20"]


def test_never_while_a_match_is_under_way_however_long_it_is_left():
    wall = Restarting().start().keys("START").throw("T20").run_short()
    assert wall.wait(30 * MINUTE).restarts == 0


def test_not_between_the_start_and_the_first_dart_once_the_start_has_passed():
    wall = Restarting().start().wait(100).keys("START").run_short()
    assert wall.wait(MINUTE).restarts == 0


def test_a_finished_match_is_left_on_show_until_nobody_is_there():
    wall = Restarting().start("x01 start=101").keys("START 101#3").wait(10_000).run_short()
    assert wall.match.game.winners == [0]
    assert wall.wait(MINUTE).restarts == 0
    assert wall.wait(2 * MINUTE).restarts == 1
    assert wall.console.modes.top is wall.console.play
    assert wall.console.play.pages


def test_a_heap_that_was_small_from_the_start_is_no_reason():
    wall = Restarting(free=SHORT).start().wait(10 * MINUTE)
    assert wall.restarts == 0


def test_never_in_raw_mode():
    wall = Restarting(mode="raw").wait(100).run_short()
    assert wall.wait(10 * MINUTE).restarts == 0
    wall.ask("set", key="mode", value="refereed")
    assert wall.wait(3 * MINUTE).restarts == 1


@pytest.mark.parametrize(
    ("verb", "arguments"),
    [
        ("backup-start", {}),
        ("replay-start", {"replay": "r", "game": "x01"}),
        ("contacts", {"after": 0}),
        ("records", {"after": 0}),
    ],
)
def test_not_during_a_hosts_transfer(verb, arguments):
    wall = Restarting().start("count-up rounds=99").keys("START")
    for _ in range(40):
        wall.keys("60#")
    wall.board.play(("abandon",))
    for _ in range(150):
        assert "code" not in wall.ask(verb, **arguments)
        wall.run_short().wait(1000)
    assert wall.restarts == 0
    assert wall.wait(MINUTE).restarts == 1


def test_a_request_that_waits_for_a_record_is_answered_first():
    wall = Restarting().start().wait(100).run_short()
    last = wall.ask("status")["last"]
    wall.tell("records", after=last, wait=60_000)
    for _ in range(3):
        wall.wait(50_000).tell("records", after=last, wait=60_000)
    assert wall.restarts == 1
    assert [body for _, _, body in wall.replies()] == [{"last": last, "records": []}] * 3


@pytest.mark.parametrize(("keys", "state"), [("START", "open"), ("START HOLD", "paused")])
def test_whether_the_dartboard_is_live_is_kept(keys, state):
    wall = Restarting().start().keys(keys).run_short().wait(3 * MINUTE)
    assert (wall.restarts, wall.ask("status")["dartboard"]) == (1, state)


def test_the_dimming_is_kept():
    wall = Restarting(idle_minutes=2, brightness=80).start().wait(100)
    assert wall.board.canvas.brightness == 80
    wall.wait(150_000).run_short().wait(6000)
    assert (wall.restarts, wall.board.canvas.brightness) == (1, 20)
    assert wall.wait(100_000).console.screen.wants_screensaver()


def test_the_night_is_kept_and_its_game_counts():
    wall = Restarting(dartboard="none")
    night = {"id": "ab", "kind": "knockout", "names": "Ann, Bob, Cat", "game": "x01 start=101"}
    wall.ask("night-do", do="start", **night)
    wall.wait(100).run_short().keys("#").wait(100)
    assert (wall.restarts, wall.match.tags["night"]) == (1, "ab")
    wall.keys("101#3").wait(10_000)
    assert wall.ask("night")["night"]["headline"] == "Next: Ann v Bob"


def test_half_a_line_from_a_host_that_has_gone_silent_does_not_prevent_it():
    wall = Restarting().start().wait(100).run_short()
    wall.wire.incoming += b"AT\r"
    assert wall.wait(3 * MINUTE).restarts == 1


def test_a_restart_that_a_transfer_put_off_does_not_come_after_start_is_pressed():
    wall = Restarting()
    wall.ask("contacts", after=0)
    wall.run_short().start().wait(100).keys("START")
    assert wall.wait(MINUTE).restarts == 0


def test_a_board_that_nobody_plays_on_restarts_only_once():
    wall = Restarting().start().wait(100)
    for _ in range(3):
        wall.run_short().wait(5 * MINUTE)
    assert wall.restarts == 1


def test_a_notice_that_is_waiting_is_shown_first():
    wall = Restarting().run_short().start()
    wall.board.app.scorer.notice = "the saved figures could not be read"
    assert (wall.wait(100).restarts, wall.says("figures")) == (0, True)
    assert wall.wait(6000).restarts == 1
