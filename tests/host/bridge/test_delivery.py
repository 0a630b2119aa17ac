"""Each target goes through the spool by itself."""

import sqlite3
import threading
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from chalker.bridge.delivery import Delivery
from chalker.bridge.events import Event, News
from chalker.bridge.session import Place, Progress
from chalker.bridge.spool import Spool
from chalker.bridge.target import Target, UndeliveredError
from chalker.errors import ChalkerError
from tests.support.bridges import eventually


class Peer(Target):
    def __init__(self, name, before_taking=lambda event: None):
        self.name, self.before_taking = name, before_taking
        self.taken, self.told = [], []

    def send(self, event):
        self.before_taking(event)
        self.taken.append(event.record)

    def tell(self, news):
        self.told.append(len(self.taken))


def progress(first, last):
    events = [
        Event(board="b", type="dart", id=f"b-{record}-0", record=record, time="", dart="S1")
        for record in range(first, last + 1)
    ]
    return Progress(Place(first - 1) if first > 1 else None, Place(last), events)


@pytest.fixture
def spool(tmp_path):
    spool = Spool(tmp_path / "state")
    spool.attach("b", False, ["one", "other"], afresh=False)
    spool.add("b", False, progress(1, 250))
    return spool


@contextmanager
def delivering(spool, *targets):
    faults = []
    deliveries = [Delivery(target, spool, faults.append) for target in targets]
    for delivery in deliveries:
        delivery.start()
        delivery.wake(News("b", True))
    yield faults
    for delivery in deliveries:
        delivery.stop()
        delivery.join()


@pytest.mark.parametrize("how", ["hangs", "refuses"])
def test_a_dead_target_holds_up_no_other_and_catches_up_in_order(spool, how):
    is_back = threading.Event()

    def dead(event):
        if event.record == 7 and not is_back.wait(60 * (how == "hangs")):
            raise UndeliveredError("away")

    one, other = Peer("one", dead), Peer("other")
    with delivering(spool, one, other) as faults:
        eventually(lambda: other.told and len(one.taken) == 6)
        spool.prune()
        is_back.set()
        eventually(lambda: one.told)
    assert (one.taken, faults) == (list(range(1, 251)), [])
    assert (other.taken, one.told, other.told) == (one.taken, [250], [250])


@pytest.mark.parametrize(("cannot_tell_repeats", "resumes_at"), [(False, 7), (True, 8)])
def test_a_death_in_mid_event_repeats_it_only_to_a_peer_that_can_tell(
    spool, cannot_tell_repeats, resumes_at
):
    peer = Peer("one", lambda event: 1 / (event.record - 7))
    peer.cannot_tell_repeats = cannot_tell_repeats
    with delivering(spool, peer) as faults:
        eventually(lambda: faults)
    assert spool.waiting("one", ["b"])[0].record == resumes_at


def test_what_another_bridge_has_stored_is_not_stored_again(spool):
    spool.add("b", False, progress(240, 245))
    spool.add("b", False, progress(246, 252))
    spool.reach("one", "b", 248)
    assert [event.record for event in spool.waiting("one", ["b"])] == [249, 250, 251, 252]


def test_events_go_once_all_have_had_them_and_seq_still_rises(spool, tmp_path):
    for target in ("one", "other"):
        spool.reach(target, "b", 250)
    spool.prune()
    spool.add("b", False, progress(251, 251))
    with closing(sqlite3.connect(tmp_path / "state")) as db:
        assert db.execute("SELECT seq FROM events").fetchall() == [(251,)]


def test_the_first_format_opens_and_a_newer_one_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "state")) as db:
        db.executescript((Path(__file__).parent / "state-1.sql").read_text())
        spool = Spool(tmp_path / "state")
        assert spool.attach("b", False, [], afresh=False) == Place(2)
        assert [(event.seq, event.dart) for event in spool.waiting("one", ["b"])] == [(2, "S1")]
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(ChalkerError, match="not this release's"):
        Spool(tmp_path / "state")
