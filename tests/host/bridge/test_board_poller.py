"""When a board is polled for its night and settings, and what a failed poll does."""

from itertools import count

import pytest

from chalker.bridge.board_poller import BoardPoller
from chalker.bridge.session import Session
from chalker.bridge.view import view_of
from chalker.device.connection import Connection, Declined, Unreachable

NIGHT = {"headline": "Next: Ann v Bob"}


class FakeBoard:
    """A fake connection to a board, with a fake clock and the poller under test."""

    def __init__(self):
        self.now, self.asked, self.night = 0, [], NIGHT
        self.poller = BoardPoller(self, lambda: self.now)

    def ask(self, verb, unless=None):
        self.asked.append(verb)
        if verb == "get":
            return {"settings": {"hints": "off", "roster": "Ann"}}
        if isinstance(self.night, Exception):
            raise self.night
        check = repr(self.night)
        return {"check": check} | ({} if unless == check else {"night": self.night})

    def stay_quiet(self, seconds):
        """Let time pass with no records. Return how many polls found a change."""
        self.asked.clear()
        changes = 0
        for _ in range(seconds // 2):
            self.now += 2
            changes += self.poller.poll_if_due()
        return changes


def test_a_night_that_changes_between_matches_is_reported_once():
    board = FakeBoard()
    assert (board.stay_quiet(20), board.poller.settings) == (1, {"hints": "off"})
    board.night = None
    assert (board.stay_quiet(4), board.poller.night, board.stay_quiet(20)) == (1, None, 0)


def test_in_play_a_board_is_asked_at_the_start_in_a_long_pause_and_at_the_end():
    board = FakeBoard()
    board.poller.note_records("a match")
    assert board.stay_quiet(2) == 1
    for _ in range(10):
        board.poller.note_records("a match")
        board.stay_quiet(14)
        assert not board.asked
    board.stay_quiet(2)
    assert board.asked == ["night", "get"]
    board.poller.note_records("")
    board.stay_quiet(2)
    assert board.asked == ["night", "get"]


def test_firmware_with_no_nights_is_asked_for_one_once():
    board = FakeBoard()
    board.night = Declined({"code": "unknown-verb"})
    board.stay_quiet(60)
    assert (board.asked.count("night"), board.poller.night) == (1, None)
    assert board.poller.settings == {"hints": "off"}


@pytest.mark.parametrize(
    ("error", "tries"), [(Declined({"code": "flash"}), 10), (Unreachable(), 1)]
)
def test_a_failed_poll_keeps_the_last_known_night(error, tries):
    board = FakeBoard()
    board.stay_quiet(2)
    board.night = error
    assert (board.stay_quiet(40), board.poller.night, board.asked.count("night")) == (
        0,
        NIGHT,
        tries,
    )
    board.night = None
    assert board.stay_quiet(40) == 1


class RecordingConnection(Connection):
    def __init__(self, port):
        super().__init__(port)
        self.asked, self.last_reply = [], None

    def ask(self, verb, /, **arguments):
        self.asked.append(verb)
        self.last_reply = super().ask(verb, **arguments)
        return self.last_reply


def test_a_board_sends_its_settings_again_only_when_they_have_changed(sim):
    with RecordingConnection(sim.url) as connection:
        poller = BoardPoller(connection, count(step=100).__next__)
        assert (poller.poll_if_due(), poller.settings["hints"]) == (True, "on")
        assert (poller.poll_if_due(), poller.settings["hints"]) == (False, "on")
        assert list(connection.last_reply) == ["check"]
        connection.ask("set", key="hints", value="off")
        assert (poller.poll_if_due(), poller.settings["hints"]) == (True, "off")


def test_the_view_follows_the_boards_display_settings(sim):
    with Connection(sim.url) as connection:
        after = connection.ask("start", after=0, game="x01 start=101")["record"]
        connection.ask("move", after=after, move="visit 60")
        connection.ask("set", settings={"average": "on", "hints": "off"})
        session = Session(connection, False, True)
        next(session.follow(None, from_now=True))
        match = view_of(session.status())["match"]
    assert (match["sides"][0]["average"], match["turn"]["hint"]) == ("60.0", [])


@pytest.mark.parametrize("feeds_display", [True, False])
def test_a_move_costs_one_request_and_only_a_display_needs_the_night(sim, feeds_display):
    with RecordingConnection(sim.url) as connection, Connection(sim.url) as marker:
        batches = Session(connection, False, feeds_display).follow(None, from_now=True)
        after = next(batches).after.record
        assert ("night" in connection.asked) == feeds_display
        connection.asked.clear()
        after = marker.ask("start", after=after, game="x01 start=100")["record"]
        assert next(batches).status_changed
        for dart in ("T20", "D20"):
            after = marker.ask("move", after=after, move=dart)["record"]
            assert next(batches).events[0].dart == dart
        assert connection.asked == ["records"] * 3
