"""The serial protocol, as docs/reference/protocol.md gives it."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoreboard.protocol import frames
from tests.support.commands import ROOT
from tests.support.wall import VERBS, Wall


@pytest.fixture
def wall():
    return Wall().start().keys("START")


def test_the_documented_exchange_is_what_a_board_does(wall):
    page = (ROOT / "docs/reference/protocol.md").read_text("utf-8")
    requests, replies = (re.findall(rf"^{mark}1 .*$", page, re.MULTILINE) for mark in "#=")
    assert requests
    for request in requests:
        wall.wire.incoming += request.encode() + b"\r\n"
    wall.wait(200)
    assert wall.wire.outgoing.decode().split("\n")[1::2] == replies
    for verb in VERBS:
        assert f"`{verb}`" in page


def test_a_retry_takes_effect_once_even_across_a_restart(wall):
    first = wall.ask("move", "a", after=1, move="T20")
    assert wall.ask("move", "a", after=1, move="T20") == first
    assert wall.power_on().ask("move", "a", after=1, move="T20") == first
    assert wall.moves == ["T20"]


def test_a_retried_start_or_tag_takes_effect_once(wall):
    for _ in range(2):
        assert wall.ask("start", "a", after=1, game="x01 start=301")["record"] == 2
        assert wall.ask("tag", "b", after=2, key="Event", text="Cup")["record"] == 3
        wall.power_on()
    assert wall.ask("hello")["last"] == 3
    assert wall.match.summary()["players"] == ["Ann", "Bob"]


def test_the_same_dart_from_another_program_or_from_the_oche_is_no_retry(wall):
    wall.ask("move", "a", after=1, move="T20")
    assert wall.ask("move", "b", after=1, move="T20")["code"] == "stale"
    stale = wall.throw("T20").power_on().ask("move", "c", after=2, move="T20")
    assert (stale["code"], stale["last"]) == ("stale", 3)
    assert wall.ask("move", after=9, move="T20")["code"] == "stale"


def test_a_wait_for_records_ends_with_a_record_or_with_its_time(wall):
    patient, hasty = (
        wall.tell("records", after=1, wait=5000),
        wall.tell("records", after=1, wait=500),
    )
    assert wall.wait(400).replies() == []
    assert "version" in wall.ask("hello")
    assert wall.wait(200).replies() == [(hasty, "ok", {"last": 1, "records": []})]
    [(tag, _, reply)] = wall.throw("T20").replies()
    assert (tag, reply["records"][0][::3]) == (patient, [2, "T20"])


def test_only_so_many_requests_wait(wall):
    tags = [wall.tell("records", after=1, wait=5000) for _ in range(6)]
    assert [reply[0] for reply in wall.replies()] == tags[:2]


def test_a_frame_with_a_wrong_check_does_nothing(wall):
    frame = frames.pack(frames.REQUEST, "a", "move", '{"after": 1, "move": "T20"}')
    wall.wire.incoming = frame.replace(b"T20", b"T10") + frame[:-12] + b"\n"
    assert (wall.replies(), wall.moves) == ([], [])


def test_another_version_is_told_so(wall, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(frames, "VERSION", 2)
        wall.tell("hello")
    assert wall.replies()[0][2]["code"] == "version"


def test_rubbish_and_an_endless_line_stop_neither_play_nor_the_next_request(wall):
    wall.wire.incoming = b"AT+GCAP\r" + random.Random(1).randbytes(5000) + b"\n#1 " + b"x" * 50_000
    assert wall.throw("T20").moves == ["T20"]
    assert wall.wire.incoming
    assert wall.ask("status")["match"]["scores"] == [441, 501]


def test_a_host_that_asks_and_never_reads_costs_a_bounded_buffer_and_no_dart(wall):
    wall.wire.is_read = False
    for _ in range(500):
        wall.tell("status")
    assert wall.throw("T20").wait(3000).throw("S1").moves == ["T20", "S1"]
    wall.wire.is_read = True
    assert len(wall.replies()) < 30
    assert wall.ask("hello")["last"] == 3


@pytest.mark.parametrize(
    ("verb", "arguments"),
    [
        ("tag", {"key": "event", "text": "Cup\nundo"}),
        ("tag", {"key": "event", "text": "Cup #1"}),
        ("tag", {"key": "two words", "text": "Cup"}),
        ("start", {"game": "x01", "players": "Ann\rT20"}),
        ("move", {"move": 20}),
    ],
)
def test_text_that_would_not_read_back_from_a_log_is_declined(wall, verb, arguments):
    assert wall.ask(verb, after=1, **arguments)["code"] == "bad-request"


VALUES = st.one_of(
    st.none(),
    st.integers(),
    st.integers(0, 3),
    st.text(),
    st.lists(st.integers()),
    st.sampled_from(["x01", "T20", "undo", "Ann, Bob", "brightness", "dartboard", "5", "a"]),
)
NAMES = ["after", "game", "players", "move", "key", "text", "value", "replay"]
ANY_VERBS = [*VERBS, "_init__", "replay-", "config.requests", "Help"]


@given(
    st.lists(
        st.tuples(st.sampled_from(ANY_VERBS), st.fixed_dictionaries(dict.fromkeys(NAMES, VALUES)))
    )
)
def test_any_request_gets_one_reply_and_leaves_a_board_that_resumes(requests):
    wall = Wall().start()
    for verb, arguments in requests:
        wall.ask(verb, **arguments)
    assert wall.ask("status") == wall.power_on().ask("status")


def test_a_replay_touches_neither_the_match_in_play_nor_the_flash(wall):
    before = wall.throw("T20").ask("status"), bytes(wall.chip.buffer), wall.board.canvas.shown
    wall.ask("replay-start", replay="r", game="x01 start=40")
    for _ in range(2):
        reply = wall.ask("replay-move", "a", replay="r", after=0, move="S20")
        assert reply["state"]["scores"] == [20, 40]
    assert (wall.ask("status"), bytes(wall.chip.buffer), wall.board.canvas.shown) == before


def test_one_replay_at_a_time_and_an_idle_one_gives_way(wall):
    wall.ask("replay-start", replay="r", game="x01")
    assert wall.ask("replay-start", replay="s", game="x01")["code"] == "busy"
    assert wall.wait(5100).ask("replay-start", replay="s", game="x01")["record"] == 0
    assert wall.ask("replay-move", replay="r", after=0, move="S1")["code"] == "forgotten"
