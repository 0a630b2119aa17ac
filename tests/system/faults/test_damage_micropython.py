"""Damage and a full flash, on MicroPython's own littlefs, errors and JSON."""

from chalker.device.connection import Connection
from chalker.install.firmware import fresh_files
from chalker.sim.flash import Chip, LittleFiles
from tests.support.damage import SEGMENT, SETTINGS, TAIL, flipped, records
from tests.support.flash_images import files_in, image_of
from tests.support.folder_blocks import with_moves_hidden
from tests.support.full_flash import PADDING, fill, matches, play
from tests.support.unix_board import UnixBoard
from tests.support.wall import Wall


def test_it_recovers_what_the_virtual_board_does(tmp_path):
    wall = play(play(Wall(build="none", volume=9, roster="Zoë").start(), 50).start(), 12)
    files = wall.board.files
    wall.board.app.scorer.journal.append(3, b"\xff", 0, False)
    files.replace(SEGMENT, flipped(flipped(files.read(SEGMENT), 20), 8 * 100))
    files.replace(TAIL, flipped(files.read(TAIL), 8 * 30))
    files.replace(SETTINGS, files.read(SETTINGS).replace(b'"9"', b'"9#'))
    files.folder(TAIL + ".new")
    files.append(TAIL + ".new/theirs", b"1")
    image = image_of(fresh_files() | files_in(bytes(wall.chip.buffer)))
    wall.power_on()
    with UnixBoard(tmp_path, image) as board, Connection(board.port, patience=60) as link:
        assert records(link) == records(wall)
        assert link.ask("status") == wall.ask("status")
        assert link.ask("get") == wall.ask("get")
        assert link.ask("set", key="volume", value="9")["settings"]["roster"] == "Zoë"
        last = link.ask("start", after=link.ask("hello")["last"], game="301")["record"]
        assert link.ask("move", after=last, move="T20")["state"]["scores"] == [241, 301]


def test_it_plays_on_with_no_block_free(tmp_path):
    wall = matches(Wall(build="none"), 3).start()
    chip = Chip(image_of(fresh_files() | files_in(bytes(wall.chip.buffer))))
    fill(LittleFiles(chip))
    with UnixBoard(tmp_path, chip.buffer) as board, Connection(board.port, patience=60) as link:
        last = link.ask("hello")["last"]
        for after in range(last, last + 50):
            link.ask("move", after=after, move="S1")
        last += 50
        for _ in range(8):
            last = link.ask("tag", after=last, key="note", text=PADDING)["record"]
        status = link.ask("status")
        assert (status["room"], status["match"]["scores"]) == ("lost", [475, 477])
        match = link.ask("hello")["match"]
        link.ask("pulled", match=match, id=status["match"]["tags"]["id"], last=last)
        assert (link.ask("status")["room"], link.ask("room")["pulled"]) == ("ok", last)


def test_it_warns_of_dropped_commits_and_goes_on_writing_there(tmp_path):
    image = image_of(fresh_files())
    wall = play(Wall(Chip(image), build="none").start(), 30)
    damaged = with_moves_hidden(wall.chip.buffer, must_be_later_commit=True)
    with UnixBoard(tmp_path, damaged) as board, Connection(board.port, patience=60) as link:
        status = link.ask("status")
        assert "cut short" in status["flaw"]
        assert status["match"]["scores"] == Wall(Chip(damaged)).scores != wall.scores
        for after in range(status["last"], status["last"] + 30):
            state = link.ask("move", after=after, move="S1")["state"]
        again = Wall(Chip(board.image()))
    assert (again.scores, again.ask("status")["flaw"]) == (state["scores"], None)
