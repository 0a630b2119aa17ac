"""When a board is asked for its night and its settings, and what comes of a poor answer."""

import pytest

from chalker.bridge.board_poller import Surroundings
from chalker.bridge.session import Session
from chalker.device.connection import Connection, Declined, Unreachable

NIGHT = {"headline": "Next: Ann v Bob"}


class Line:
    """A board's answers, and a clock that moves by one wait for records at a time."""

    def __init__(self):
        self.now, self.asked, self.night = 0, [], NIGHT
        self.around = Surroundings(self, lambda: self.now)

    def ask(self, verb, unless=None):
        self.asked.append(verb)
        if verb == "get":
            return {"settings": {"hints": "off", "roster": "Ann"}}
        if isinstance(self.night, Exception):
            raise self.night
        check = repr(self.night)
        return {"check": check} | ({} if unless == check else {"night": self.night})

    def stay_quiet(self, seconds):
        """Return how many times there was news."""
        self.asked.clear()
        news = 0
        for _ in range(seconds // 2):
            self.now += 2
            news += self.around.look_if_due()
        return news


def test_a_night_that_changes_between_matches_is_news_once():
    line = Line()
    assert (line.stay_quiet(20), line.around.settings) == (1, {"hints": "off"})
    line.night = None
    assert (line.stay_quiet(4), line.around.night, line.stay_quiet(20)) == (1, None, 0)


def test_in_play_a_board_is_asked_at_the_start_in_a_long_pause_and_at_the_end():
    line = Line()
    line.around.note_records("a match")
    assert line.stay_quiet(2) == 1
    for _ in range(10):
        line.around.note_records("a match")
        line.stay_quiet(14)
        assert not line.asked
    line.stay_quiet(2)
    assert line.asked == ["night", "get"]
    line.around.note_records("")
    line.stay_quiet(2)
    assert line.asked == ["night", "get"]


def test_firmware_with_no_nights_is_asked_for_one_once():
    line = Line()
    line.night = Declined({"code": "unknown-verb"})
    line.stay_quiet(60)
    assert (line.asked.count("night"), line.around.night) == (1, None)
    assert line.around.settings == {"hints": "off"}


@pytest.mark.parametrize(
    ("trouble", "tries"), [(Declined({"code": "flash"}), 10), (Unreachable(), 1)]
)
def test_a_poor_answer_leaves_the_night_as_it_was_until_a_good_one(trouble, tries):
    line = Line()
    line.stay_quiet(2)
    line.night = trouble
    assert (line.stay_quiet(40), line.around.night, line.asked.count("night")) == (0, NIGHT, tries)
    line.night = None
    assert line.stay_quiet(40) == 1


class Overheard(Connection):
    def __init__(self, port):
        super().__init__(port)
        self.asked = []

    def ask(self, verb, /, **arguments):
        self.asked.append(verb)
        return super().ask(verb, **arguments)


@pytest.mark.parametrize("is_shown", [True, False])
def test_a_move_costs_one_request_and_only_a_display_needs_the_night(sim, is_shown):
    with Overheard(sim.url) as connection, Connection(sim.url) as marker:
        progress = Session(connection, False, is_shown).follow(None, from_now=True)
        after = next(progress).after.record
        assert ("night" in connection.asked) == is_shown
        connection.asked.clear()
        after = marker.ask("start", after=after, game="x01 start=100")["record"]
        assert next(progress).is_news
        for dart in ("T20", "D20"):
            after = marker.ask("move", after=after, move=dart)["record"]
            assert next(progress).events[0].dart == dart
        assert connection.asked == ["records"] * 3
