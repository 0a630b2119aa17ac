"""`chalker bridge` and the Python API, through every kind of outage."""

import json
import os
import random
import select
import socket
import stat
import subprocess
import sys
import threading
import tty
from contextlib import closing, contextmanager
from itertools import islice

import pytest

from chalker.api import Board, ChalkerError
from chalker.bridge.session import Cursor, Session
from chalker.bridge.spool import Spool
from chalker.device import sharing
from chalker.device.connection import Connection
from tests.support.bridges import Service, bridge, eventually
from tests.support.commands import COMMAND, ROOT, Sim, chalker

BEDS = [f"S{number}" for number in range(1, 21)]


def darts(events):
    return [event["dart"] for event in events if event["type"] == "dart"]


def test_the_stream_opens_with_the_match_so_far_and_has_the_state_after_each_event(sim):
    sim.ok("send", "game x01", "S1", "game x01 start=301", "players Ann, Zoë", "T20")
    with bridge(sim) as running:
        sim.ok("send", "T20", "T20")
        events = running.events_until(type="turn")
        assert running.stop() == 0
    assert [(event["type"], event["late"]) for event in events] == [
        *[("start", True), ("dart", True)],
        *[("dart", False), ("dart", False), ("visit", False), ("turn", False)],
    ]
    assert [event["seq"] for event in events] == [1, 2, 3, 4, 5, 6]
    assert (events[4]["points"], events[5]["player"], events[5]["version"]) == (180, "Zoë", 1)
    assert events[1]["state"]["scores"] == [241, 301]
    assert sim.status().items() <= events[-1]["state"].items()
    assert events[0]["board"] == sim.status()["tags"]["board"]


def test_nothing_is_missed_or_doubled_whatever_is_killed(sim):
    rng, thrown, events = random.Random(1), [], []
    sim.ok("send", "game x01 start=9999")
    running = bridge(sim)
    for accident in ["board", "bridge", "both", "bridge", "board", "stop"]:
        if accident != "board":
            running.stop() if accident == "stop" else running.kill()
            events += running.events_left()
        if accident in ("board", "both"):
            sim.cut_the_power()
        more = rng.choices(BEDS, k=rng.randrange(1, 40))
        sim.ok("send", *more)
        thrown += more
        if accident != "board":
            running = bridge(sim)
    with running:
        sim.ok("send", "abandon")
        events += running.events_until(type="match")
    # A kill between printing a line and saving the position repeats that line, with the same seq.
    once = list({event["seq"]: event for event in events}.values())
    assert (darts(once), len(events) - len(once) <= 3) == (thrown, True)
    assert [event["seq"] for event in once] == list(range(1, len(once) + 1))
    assert once[-1]["state"]["scores"] == sim.status()["scores"]


def test_it_catches_up_from_inside_an_earlier_match_or_skips_that_if_asked(sim):
    sim.ok("send", "game x01 start=9999", *["S1"] * 70)
    with bridge(sim) as running:
        running.events_until(record=71)
        running.stop()
    sim.ok("send", "S2", "game cricket", "T20")
    with bridge(sim) as running:
        events = running.events_until(dart="T20")
        running.stop()
    assert (darts(events), events[0]["state"]["scores"]) == (["S2", "T20"], [9963, 9963])
    sim.ok("send", "T19")
    with bridge(sim, "--from-now") as running:
        sim.ok("send", "T18")
        assert darts(running.events_until(type="turn")) == ["T18"]


def test_a_journal_that_was_replaced_is_a_gap_and_then_its_own_match(sim):
    sim.ok("send", "game x01", "S1", "S2")
    with Connection(sim.url) as connection:
        for saved in (Cursor(2, "another journal's"), Cursor(99)):
            batches = Session(connection, False).follow(saved)
            kinds = [event.type for each in islice(batches, 2) for event in each.events]
            assert kinds == ["gap", "start", "dart", "dart"]


def test_the_gap_for_a_lost_cursor_has_the_same_id_in_every_release(sim):
    with Connection(sim.url) as connection:
        [gap] = next(Session(connection, False).follow(Cursor(99))).events
    assert gap.id == f"{gap.board}-0-17546066"


def test_two_boards_share_one_stream_and_two_bridges_one_board(sim, tmp_path):
    other = Sim(tmp_path / "other")
    try:
        with Service("bridge", "--port", sim.url, "--port", other.url) as first:
            first.says("following", 2)
            with bridge(sim, "--state", tmp_path / "second") as second:
                sim.ok("send", "game x01", "S1")
                events = first.events_until(dart="S1")
                other.ok("send", "game x01", "S2")
                events += first.events_until(dart="S2")
                first.kill()
                sim.ok("send", "S3")
                assert darts(second.events_until(dart="S3")) == ["S1", "S3"]
    finally:
        other.kill()
    assert [event["seq"] for event in events] == [1, 2, 3, 4]
    assert events[0]["board"] != events[2]["board"]


@contextmanager
def cable(sim, link):
    """A real serial device at `link`, joined to the virtual scoreboard until it is pulled."""
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    link.symlink_to(os.ttyname(theirs))
    pulled = threading.Event()

    def carry():
        with socket.create_connection(("127.0.0.1", sim.port)) as board:
            while not pulled.is_set():
                for end in select.select([ours, board], [], [], 0.05)[0]:
                    if end is board:
                        os.write(ours, board.recv(4096))
                    else:
                        board.sendall(os.read(ours, 4096))

    carrying = threading.Thread(target=carry)
    carrying.start()
    try:
        yield
    finally:
        pulled.set()
        carrying.join()
        link.unlink()
        os.close(ours)
        os.close(theirs)


def holders(device):
    from chalker.install.doctor.holders import holders_of

    return [holder.pid for holder in holders_of(str(device)) if holder.pid != os.getpid()]


def test_a_real_port_is_shared_lent_and_found_again_after_the_cable_is_pulled(sim, tmp_path):
    link = tmp_path / "ttyACM0"
    with Service("bridge", "--port", link) as running:
        running.says("no such device")
        with cable(sim, link):
            running.says("following")
            assert chalker("send", "game x01", "T20", "--port", link).returncode == 0
            assert "All is well" in chalker("doctor", "--port", link).stdout
            assert holders(link) == [running.process.pid]
            path = sharing.socket_path(str(link))
            assert [stat.S_IMODE(each.stat().st_mode) for each in (path, path.parent)] == [
                0o600,
                0o700,
            ]
            with sharing.borrowed(str(link)):
                assert holders(link) == []
                assert "being flashed" in chalker("status", "--port", link).stderr
                sim.ok("send", "T19")
            assert darts(running.events_until(dart="T19")) == ["T20", "T19"]
        sim.ok("send", "T18")
        with cable(sim, link):
            assert darts(running.events_until(type="turn")) == ["T18"]


def test_a_restore_works_while_a_bridge_runs_and_is_reported_as_a_gap(sim, tmp_path):
    sim.ok("send", "game x01", "S1")
    sim.ok("backup", tmp_path / "saved")
    with bridge(sim) as running:
        sim.ok("send", "S2", "S3")
        earlier = running.events_until(type="turn")
        assert sim.run("restore", tmp_path / "saved", "--yes").returncode == 0
        assert sim.status()["scores"] == [500, 501]
        events = running.events_until(type="dart")
    assert [event["type"] for event in events] == ["gap", "start", "dart"]
    assert int(events[0]["id"].rpartition("-")[2]) > len(earlier)


def test_it_stops_when_nobody_reads_any_more_and_keeps_what_was_not_read(sim):
    with subprocess.Popen(
        [*COMMAND, "bridge", "--port", sim.url], stdout=subprocess.PIPE
    ) as process:
        sim.ok("send", "game x01")
        assert json.loads(process.stdout.readline())["type"] == "start"
        process.stdout.close()
        sim.ok("send", "S1")
        assert process.wait(60) == 0
    with bridge(sim) as running:
        assert running.events_until()[0]["dart"] == "S1"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--port", "sockt://a:1"], "like socket://"),
        (["--port", "socket://nowhere"], "like socket://"),
        (["--state", "notes", "--port", "x"], "not a database"),
    ],
    ids=range(3),
)
def test_bad_arguments_are_refused_at_once(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes").write_text("Not the bridge's\n" * 20)
    done = chalker("bridge", *arguments)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_the_api_gives_the_same_events_from_now_or_after_any_one(sim):
    sim.ok("send", "game x01", "S1")
    board = Board(sim.url)
    sim.ok("send", "S2", "S3")
    with closing(board.events()) as stream:
        events = list(islice(stream, 4))
        sim.cut_the_power()
        sim.ok("send", "T20")
        events.append(next(stream))
    assert [(event.seq, event.type, event.dart) for event in events] == [
        *[(1, "dart", "S2"), (2, "dart", "S3"), (3, "visit", None)],
        *[(4, "turn", None), (5, "dart", "T20")],
    ]
    with closing(board.events(events[2].id)) as stream:
        assert [event.id for event in islice(stream, 2)] == [event.id for event in events[3:]]
    with pytest.raises(ChalkerError, match="no id"):
        board.events("another-1-0")


def test_a_command_reaches_a_bridged_board_as_soon_as_it_is_back(sim):
    with bridge(sim):
        for _ in range(4):
            sim.cut_the_power()
            with Connection(sim.url) as connection:
                assert connection.ask("hello")["last"] == 0


def test_the_example(sim):
    command = [sys.executable, "-u", ROOT / "examples/caller.py", sim.url]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            eventually(lambda: sharing.is_held(sim.url))
            sim.ok("send", "game x01 start=40", "players Ann, Bob", "T20", "D20")
            said = [process.stdout.readline() for _ in range(3)]
        finally:
            process.kill()
    assert said == ["No score, Ann\n", "Bob: 40\n", "Game shot, Bob\n"]


def test_raw_mode_outlasts_the_bridge_and_ends_when_a_refereed_one_starts(sim):
    sim.ok("send", "game x01", "T20")
    with bridge(sim, "--raw") as running:
        sim.ok("send", "S1 S2", "undo")
        events = running.events_until(type="button")
        running.stop()
    sim.cut_the_power()
    sim.ok("send", "S3")
    with bridge(sim, "--raw") as running:
        events += running.events_until(dart="S3")
        running.stop()
    assert [event.get("dart") or event["button"] for event in events] == ["S1", "S2", "undo", "S3"]
    assert not any("state" in event for event in events)
    with closing(Board(sim.url).events(events[1]["id"], raw=True)) as stream:
        assert next(stream).button == "undo"
    with bridge(sim) as running:
        sim.ok("send", "S5")
        assert running.events_until(dart="S5")[-1]["state"]["scores"] == [436, 501]


def test_a_second_bridge_for_the_same_target_takes_no_event_until_the_first_has_gone(sim):
    with bridge(sim) as first, Service("bridge", "--port", sim.url) as second:
        second.says("a --state of its own")
        sim.ok("send", "game x01", *BEDS)
        assert darts(first.events_until(dart="S20")) == BEDS
        first.stop()
        sim.ok("send", "T20")
        assert darts(second.events_until(dart="T20")) == ["T20"]


def test_skipping_a_backlog_leaves_it_for_another_bridges_target(sim, tmp_path):
    sim.ok("send", "game x01")
    with bridge(sim, "--state", tmp_path / "state") as running:
        running.events_until(type="start")
        running.stop()
    spool, board = Spool(tmp_path / "state"), sim.status()["tags"]["board"]
    spool.attach(board, False, ["other"], reset=False)
    sim.ok("send", *BEDS, *BEDS)
    with bridge(sim, "--state", tmp_path / "state", "--from-now") as running:
        sim.ok("send", "T20")
        assert darts(running.events_until(dart="T20")) == ["T20"]
    assert [each.dart for each in spool.pending("other", [board]) if each.dart] == [
        *BEDS * 2,
        "T20",
    ]


def test_old_raw_darts_are_skipped_if_the_board_has_left_raw_mode_since(sim):
    with bridge(sim, "--raw") as running:
        sim.ok("send", "S1")
        running.events_until(dart="S1")
        running.stop()
    sim.ok("send", "S2")
    sim.ok("config", "set", "mode", "refereed")
    with bridge(sim, "--raw") as running:
        sim.ok("send", "S3")
        assert running.events_until()[0]["dart"] == "S3"
