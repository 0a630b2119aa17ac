"""The spool, and delivery from it to each target independently."""

import sqlite3
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from chalker.bridge.delivery import Delivery
from chalker.bridge.events import BoardStatus, Event
from chalker.bridge.session import Batch, Cursor
from chalker.bridge.spool import Spool
from chalker.bridge.target import Target, UndeliveredError
from chalker.errors import ChalkerError
from tests.support.bridges import eventually


class FakeTarget(Target):
    def __init__(self, name, before_receiving=lambda event: None):
        self.name, self.before_receiving = name, before_receiving
        self.received, self.received_at_each_status = [], []

    def send(self, event):
        self.before_receiving(event)
        self.received.append(event.record)

    def update_status(self, status):
        self.received_at_each_status.append(len(self.received))


def batch(first, last):
    events = [
        Event(board="b", type="dart", id=f"b-{record}-0", record=record, time="", dart="S1")
        for record in range(first, last + 1)
    ]
    return Batch(Cursor(first - 1) if first > 1 else None, Cursor(last), events)


@pytest.fixture
def spool(tmp_path):
    spool = Spool(tmp_path / "state")
    spool.attach("b", False, ["one", "other"], reset=False)
    spool.add("b", False, batch(1, 250))
    return spool


@contextmanager
def delivering(spool, *targets):
    errors = []
    deliveries = [Delivery(target, spool, errors.append) for target in targets]
    for delivery in deliveries:
        delivery.start()
        delivery.wake(BoardStatus("b", True))
    yield errors
    for delivery in deliveries:
        delivery.stop()
        delivery.join()


@pytest.mark.parametrize("how", ["hangs", "refuses"])
def test_a_dead_target_delays_no_other_and_catches_up_in_order(spool, how):
    is_back = threading.Event()

    def dead(event):
        if event.record == 7 and not is_back.wait(60 * (how == "hangs")):
            raise UndeliveredError("away")

    one, other = FakeTarget("one", dead), FakeTarget("other")
    with delivering(spool, one, other) as errors:
        eventually(lambda: other.received_at_each_status and len(one.received) == 6)
        spool.prune()
        is_back.set()
        eventually(lambda: one.received_at_each_status)
    assert (one.received, errors) == (list(range(1, 251)), [])
    assert (other.received, one.received_at_each_status, other.received_at_each_status) == (
        one.received,
        [250],
        [250],
    )


@pytest.mark.parametrize(("at_most_once", "resumes_at"), [(False, 7), (True, 8)])
def test_a_crash_while_sending_repeats_the_event_unless_the_target_is_at_most_once(
    spool, at_most_once, resumes_at
):
    target = FakeTarget("one", lambda event: 1 / (event.record - 7))
    target.at_most_once = at_most_once
    with delivering(spool, target) as errors:
        eventually(lambda: errors)
    assert spool.pending("one", ["b"])[0].record == resumes_at


def test_what_another_bridge_has_stored_is_not_stored_again(spool):
    spool.add("b", False, batch(240, 245))
    spool.add("b", False, batch(246, 252))
    spool.set_position("one", "b", 248)
    assert [event.record for event in spool.pending("one", ["b"])] == [249, 250, 251, 252]


def test_delivered_events_are_pruned_and_seq_still_rises(spool, tmp_path):
    for target in ("one", "other"):
        spool.set_position(target, "b", 250)
    spool.prune()
    spool.add("b", False, batch(251, 251))
    with closing(sqlite3.connect(tmp_path / "state")) as db:
        assert db.execute("SELECT seq FROM events").fetchall() == [(251,)]


def test_the_first_format_opens_and_a_newer_one_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "state")) as db:
        db.executescript((Path(__file__).parent / "state-1.sql").read_text())
        spool = Spool(tmp_path / "state")
        assert spool.attach("b", False, [], reset=False) == Cursor(2)
        assert [(event.seq, event.dart) for event in spool.pending("one", ["b"])] == [(2, "S1")]
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(ChalkerError, match="not this release's"):
        Spool(tmp_path / "state")
