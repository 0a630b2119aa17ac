"""Backups over the protocol, against the firmware's own application on real littlefs."""

import random
from base64 import b64encode

import pytest

from chalker.device.repl import BOARD_TIMEOUT, stopped
from chalker.device.volume import Volume
from chalker.errors import ChalkerError
from chalker.install.backup_file import Backup
from chalker.install.repl_backup import take_repl_backup
from chalker.install.transfer import take_backup
from chalker.sim.flash import BLOCK_SIZE, Chip
from scoreboard.rules.notation import read_move
from scoreboard.storage.journal import KEEP_FREE
from tests.support.flash_images import files_in, records_of
from tests.support.transfers import QUIET, Link, backup_of, restore
from tests.support.unix_board import UnixBoard
from tests.support.wall import Wall


def play(wall, moves):
    for _ in range(moves):
        wall.board.play(read_move("MISS"))
    return wall.wait(5)


def played(moves, players="Ann, Bob", **settings):
    return play(Wall(build="none", **settings).start("x01", players), moves)


def paths_on(wall):
    return set(files_in(bytes(wall.chip.buffer)))


def fill(wall, leaving):
    files = wall.board.files
    files.append("/ballast", bytes((files.free_bytes() - leaving) // BLOCK_SIZE * (BLOCK_SIZE - 8)))


@pytest.fixture(scope="module")
def source():
    return played(1500, "Cy, Di", brightness=9)


def test_a_restored_board_takes_up_the_settings_and_the_match_at_once():
    old = Wall(brightness=9).start("x01 start=301").keys("START").throw("T20")
    new = Wall(build="keypad", volume=3).start("cricket")
    restore(Link(new), backup_of(old))
    assert records_of(new) == records_of(old)
    assert new.ask("get") == old.ask("get")
    assert new.match.tags["id"] == old.match.tags["id"]
    assert new.wait(100).keys("START").throw("S1").power_on().scores == [240, 301]


def test_a_restore_that_keeps_the_build_still_takes_darts_and_leaves_no_cache():
    wall = Wall().start("x01 start=301")
    backup = backup_of(wall)
    wall.keys("START").throw("T20")
    for folder in ("/cache", "/journal"):
        wall.board.files.folder(folder)
        wall.board.files.append(f"{folder}/stale", b"1")
    restore(Link(wall), backup)
    assert not any("stale" in path for path in paths_on(wall))
    assert wall.wait(100).keys("START").throw("S1").scores == [300, 301]


def test_a_backup_taken_during_play_is_the_board_as_it_was_at_one_moment():
    wall, then = played(1100), {}

    def go_on_playing(verb):
        play(wall, 70)
        if verb == "backup-start":
            then.update(records_of(wall))

    backup, _ = take_backup(Link(wall, go_on_playing), QUIET)
    assert backup.files == then
    assert records_of(wall).keys() > then.keys()


def test_more_segments_than_one_reply_lists_are_all_saved():
    wall = played(0)
    for number in range(150):
        wall.board.files.append(f"/logs/{number:09d}", b"%d" % number)
    assert backup_of(wall).files == records_of(wall)


def test_a_file_that_changes_as_it_is_read_is_read_again():
    wall, contents = played(0), [b"b" * 2000, b"a" * 2000]

    def rewrite(verb):
        if verb == "backup-read" and contents:
            wall.board.files.replace("/settings.json", contents.pop())

    assert take_backup(Link(wall, rewrite), QUIET)[0].files["/settings.json"] == b"b" * 2000


def test_every_request_may_come_twice_and_a_commit_even_after_a_restart(source):
    class Stutter(Link):
        def send(self, verb, arguments):
            first = super().send(verb, arguments)
            if verb == "restore-commit":
                play(self.wall.power_on(), 1)
            assert super().send(verb, arguments) == first
            return first

    wall = played(10)
    restore(Stutter(wall), backup_of(source))
    assert len(wall.moves) == 1501


@pytest.mark.parametrize("is_its_own", [False, True], ids=["another board's", "its own"])
def test_a_power_cut_at_any_write_leaves_the_old_or_the_new(is_its_own, tmp_path):
    wall = played(700)
    backup = backup_of(wall if is_its_own else played(700, "Cy, Di", brightness=9))
    old = records_of(play(wall, 700))
    chance, cuts, store = random.Random(1), [], wall.chip.store

    def note_cut(start, data):
        image, torn = bytearray(wall.chip.buffer), chance.choice([0, chance.randrange(len(data))])
        image[start : start + torn] = data[:torn]
        cuts.append(bytes(image))
        return store(start, data)

    wall.chip.store = note_cut
    restore(Link(wall), backup)
    outcomes = []
    for cut in cuts:
        revived = Wall(Chip(cut))
        found = records_of(revived)
        found.pop("/journal/damaged", None)  # It has the bytes of a torn write.
        outcomes.append([old, backup.files].index(found))
        # Firmware that cannot start leaves the swap unfinished, and a backup must see through it.
        if outcomes[-1] or len(outcomes) % 8 == 0:
            with UnixBoard(tmp_path, cut) as board, stopped(board.port, BOARD_TIMEOUT) as repl:
                assert take_repl_backup(Volume(repl), QUIET).files == found
        assert not any(path.startswith("/restore/") for path in paths_on(revived))
    assert outcomes == sorted(outcomes)
    assert set(outcomes) == {0, 1}


@pytest.mark.parametrize("verb", ["restore-start", "restore-write", "restore-commit"])
def test_a_dart_thrown_meanwhile_calls_the_restore_off(source, verb):
    wall = played(10)
    paths = paths_on(wall)
    link = Link(wall, lambda asked: play(wall, asked == verb))
    with pytest.raises(ChalkerError, match=r"played on .*\nNothing on the scoreboard was replaced"):
        restore(link, backup_of(source))
    assert (len(wall.moves), paths_on(wall)) == (11, paths)


def test_a_restore_whose_host_goes_away_gives_its_room_back():
    wall = played(0)
    free = wall.board.files.free_bytes()
    wall.ask("restore-start", restore="a", after=1)
    wall.ask("restore-write", restore="a", path="/logs/000000001", at=0, data="A" * 2000)
    assert wall.board.files.free_bytes() < free
    assert wall.wait(31_000).board.files.free_bytes() == free
    assert wall.ask("restore-commit", restore="a", files=1)["code"] == "forgotten"


def test_a_full_board_takes_its_own_backup_and_refuses_one_with_no_room():
    wall = played(0)
    segments = {f"/logs/{n:09d}": bytes([n]) * BLOCK_SIZE for n in range(120)}
    for path, content in segments.items():
        wall.board.files.append(path, content)
    fill(wall, leaving=KEEP_FREE)
    own = backup_of(wall)
    old = records_of(play(wall, 3))
    other = Backup("other", dict.fromkeys(segments, b"x" * BLOCK_SIZE))
    with pytest.raises(ChalkerError, match=r"needs \d+ KiB of flash and the scoreboard has"):
        restore(Link(wall), other)
    assert records_of(wall) == old
    restore(Link(wall), own)
    assert records_of(wall) == own.files


@pytest.mark.parametrize(
    "path",
    ["/main.py", "/logs/../main.py", "/logs/../../1", "/logs/1", "/journal/restored", "/logs/", ""],
)
def test_the_board_reads_and_writes_no_other_path(path):
    wall = played(0)
    wall.ask("restore-start", restore="a", after=1)
    assert wall.ask("backup-read", path=path, at=0)["code"] == "bad-request"
    written = wall.ask("restore-write", restore="a", path=path, at=0, data="AAAA")
    assert written["code"] == "bad-request"


def test_a_hole_a_miscount_and_a_superseded_restore_are_declined():
    wall = played(0)
    piece = {"path": "/settings.json", "data": b64encode(b"{}").decode()}
    wall.ask("restore-start", restore="a", after=1)
    assert wall.ask("restore-write", restore="a", at=2, **piece)["code"] == "bad-request"
    assert wall.ask("restore-commit", restore="a", files=1)["code"] == "bad-request"
    wall.ask("restore-start", restore="b", after=1)
    assert wall.ask("restore-write", restore="a", at=0, **piece)["code"] == "forgotten"
    assert wall.match
