"""Moves on real littlefs: compact, and never silently wrong."""

import json
from pathlib import Path

from chalker.sim.flash import Chip, LittleFiles
from scoreboard.rules.match import Match
from scoreboard.rules.notation import read_move
from scoreboard.storage.journal import Journal
from tests.support.matches import state
from tests.support.wall import Wall
from tests.support.watched_chip import WatchedChip

SAMPLES = Path(__file__).parent / "samples"


def play(wall, lines):
    for line in lines:
        wall.board.play(read_move(line))
    return wall


def journal_files(files):
    paths = [
        f"{folder}/{name}" for folder in ("/logs", "/journal") for name in files.folder(folder)
    ]
    return {path: files.read(path) for path in paths}


def test_a_dart_costs_about_six_bytes_and_few_erases_and_matches_share_files():
    wall = Wall(build="none")
    erases = wall.chip.erases
    for _ in range(50):
        play(wall.start(), ["S1"] * 60)
    held = journal_files(wall.board.files)
    assert sum(map(len, held.values())) / 3000 < 7
    assert len(held) <= 7
    assert (wall.chip.erases - erases) / 3000 < 0.2


def test_undo_goes_back_through_the_journal_without_limit_after_a_restart():
    wall = Wall(build="none").start("x01 start=40 legs=99")
    lines = ["MISS", "MISS", "S2", "visit 2", "visit 0"] * 3 + ["award leg 1"]
    play(wall, lines * 60).power_on()
    play(wall, ["undo"] * 959).power_on()
    plain = Match("x01 start=40 legs=99", "Ann, Bob")
    plain.play(read_move("MISS"))
    assert state(wall.match.game) == state(plain.game)


def test_a_move_is_drawn_before_it_is_written_and_answered_after():
    wall = Wall(WatchedChip()).start()
    seen = []
    wall.chip.before_store = lambda *_: seen.append(
        (wall.shows("441", large=True), wall.wire.outgoing)
    )
    wall.ask("move", after=1, move="T20")
    assert set(seen) == {(True, b"")}


def test_a_move_that_cannot_be_saved_is_refused_and_taken_off_the_screen():
    wall = Wall(WatchedChip()).start().keys("60#")
    wall.chip.fails = True
    assert wall.keys("45#").shows("not saved")
    assert wall.ask("move", after=2, move="T20")["code"] == "refused"
    assert wall.scores == [441, 501]
    wall.chip.fails = False
    assert wall.keys("26#").power_on().scores == [441, 475]


def test_records_of_an_unknown_kind_are_skipped():
    wall = Wall().start().keys("60#")
    wall.board.app.scorer.journal.append(12, b"from a later release", 0, False)
    assert wall.keys("45#").power_on().scores == [441, 456]
    kinds = [record[2] for record in wall.ask("records", after=0)["records"]]
    assert kinds == ["match", "move", "other", "move"]


def test_times_are_kept_to_a_tenth_of_a_second_without_drifting():
    wall = Wall().start()
    for _ in range(20):
        play(wall.wait(1255), ["MISS"])
    tenths = [record[1] for record in wall.ask("records", after=1)["records"]]
    assert sum(tenths) == 251


def test_a_flash_as_this_format_version_writes_it_opens_whole():
    chip = Chip()
    files = LittleFiles(chip)
    Journal(files)
    for path, data in json.loads((SAMPLES / "flash-1.json").read_text()).items():
        files.replace(path, bytes.fromhex(data))
    wall = Wall(chip)
    status = wall.ask("status")
    assert status["game"] == (
        "x01 start=301,201 in=straight out=double legs=2 "
        "opener=alternate sets=1 bull=split rounds=0"
    )
    assert status["match"]["players"] == ["Red Lion: Ann + Eve", "Zoë"]
    assert (status["match"]["scores"], status["match"]["turn"]) == ([169, 116], "Zoë")
    assert status["match"]["tags"]["event"] == "Friday league"
    assert wall.ask("get")["settings"]["brightness"] == "35"
    assert len(wall.ask("records", after=0)["records"]) == 32
