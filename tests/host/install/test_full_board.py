"""Updating a board whose flash is full of matches that were never pulled."""

import json
import random
from functools import partial

import pytest

from chalker.build.bytecode import compile_firmware
from chalker.build.layout import FOLDERS
from chalker.cli import main
from chalker.device.connection import Connection
from chalker.errors import ChalkerError
from chalker.install import flashing
from chalker.install.backup_file import read_backup
from chalker.install.firmware import fresh_files, install, remove_unused, space_for_firmware
from chalker.install.full_board import free_space
from chalker.install.repl_backup import take_repl_backup
from chalker.sim.flash import Chip, LittleFiles
from scoreboard.features.backup.restoring import SETTINGS, STEP, TAIL, staged
from tests.support.commands import objects
from tests.support.flash_images import BLOCK_BYTES, files_in, image_of, records_in
from tests.support.full_flash import fill, matches, pad, play
from tests.support.small_firmware import firmware, installed, padded, volume_of
from tests.support.transfers import QUIET
from tests.support.unix_board import UnixBoard, printed_at_power_on
from tests.support.wall import Wall
from tests.system.faults.power_cuts import cuts_of

LOST = "/logs/lost"


def image_from(wall):
    return bytes(wall.chip.buffer)


def segments_in(files):
    return sorted(path for path in files if path.startswith("/logs/0"))


def filed(chalker):
    """The archive, as `logs export` gives it."""
    return chalker(None, "logs", "export")


def pulled_from(image, chalker, plug_in, archive):
    """What a pull of that board, instead of an update, would have filed."""
    assert main(["logs", "pull", "--port", plug_in(image).port, "--archive", str(archive)]) == 0
    return chalker(None, "logs", "export", "--archive", archive)


def flash_padded(monkeypatch, chalker, board, blocks, *options, status=0):
    modules = padded(compile_firmware(), blocks)
    monkeypatch.setattr(flashing, "compile_firmware", lambda: modules)
    return chalker(board.port, "flash", *options, status=status)


@pytest.fixture(scope="module")
def full():
    """A board that has been played on until it warns, and has lost nothing yet."""
    wall = Wall(Chip(image_of(fresh_files())), build="none")
    while wall.ask("room")["darts"] > 2000:
        matches(wall, 1)
    play(wall.start("x01 start=301"), 1, "T20")
    assert wall.ask("status")["room"] == "low"
    return image_from(wall)


@pytest.mark.parametrize("blocks", [110, 140])
def test_a_full_board_is_updated_and_every_match_is_in_the_archive_once(
    full, blocks, plug_in, chalker, monkeypatch, backups, archive_file, tmp_path
):
    expected = pulled_from(full, chalker, plug_in, tmp_path / "pulled")
    count, board = expected.count("game x01"), plug_in(full)
    printed = flash_padded(monkeypatch, chalker, board, blocks)

    assert filed(chalker) == expected
    assert [read_backup(path).files for path in backups()] == [records_in(files_in(full))]
    assert json.loads(chalker(board.port, "status", "--json"))["scores"] == [241, 301]
    with Connection(board.port) as connection:
        status = connection.ask("status")
    assert (status["room"], any(status["damaged"].values())) == ("ok", False)

    # The fixture fails if the pull prints any warning.
    chalker(board.port, "send", "S1")
    chalker(board.port, "logs", "pull", "--out", tmp_path / "left")
    assert len(objects(chalker(None, "logs", "list", "--json"))) == count
    deleted = count - len(list((tmp_path / "left").iterdir()))
    assert (
        f"its matches were filed in {archive_file}\n{count} matches filed, {count} new" in printed
    )
    assert f"Deleted the oldest {deleted} filed matches from the board" in printed


def test_a_board_that_has_filled_up_again_is_updated_again(full, plug_in, chalker, monkeypatch):
    board = plug_in(full)
    flash_padded(monkeypatch, chalker, board, 110)
    before = len(objects(chalker(None, "logs", "list", "--json")))
    wall = matches(Wall(Chip(board.image())), 40)
    assert wall.ask("status")["room"] == "ok"

    printed = flash_padded(monkeypatch, chalker, plug_in(image_from(wall)), 140)
    assert ", 40 new" in printed and "left out" not in printed
    assert len(objects(chalker(None, "logs", "list", "--json"))) == before + 40


def test_a_full_board_whose_firmware_cannot_start_is_updated(
    full, plug_in, chalker, monkeypatch, tmp_path
):
    chip = Chip(full)
    LittleFiles(chip).replace(f"{FOLDERS[0]}/pack.mpy", b"rubbish")
    board = plug_in(bytes(chip.buffer))
    flash_padded(monkeypatch, chalker, board, 110, "--archive", tmp_path / "chosen")
    assert json.loads(chalker(board.port, "status", "--json"))["scores"] == [241, 301]
    chosen = chalker(None, "logs", "export", "--archive", tmp_path / "chosen")
    assert chosen == pulled_from(full, chalker, plug_in, tmp_path / "pulled")


def test_nothing_is_written_if_the_matches_cannot_be_filed(
    full, plug_in, chalker, monkeypatch, tmp_path
):
    (tmp_path / "text").write_text("This is not a database. " * 9)
    board = plug_in(full)
    errors = flash_padded(
        monkeypatch, chalker, board, 110, "--archive", tmp_path / "text", status=2
    )
    assert "could not be filed" in errors and "Nothing was deleted" in errors
    assert list(board.writes()) == []


# The rest use a small firmware, which needs about 14 blocks.


def small_board(wall, leaving=4):
    """The wall's flash with the small firmware, and other files in all but so many blocks."""
    files = wall.board.files
    files.folder(FOLDERS[0])
    for path, content in installed("old", FOLDERS[0]).items():
        files.append(path, content)
    fill(files, leaving)
    return image_from(wall)


def played(count):
    return play(matches(Wall(build="none"), count).start("x01 start=301"), 1, "T20")


def update(folder, image, archive):
    """Install the small firmware. Return the board, and the notes for the user."""
    notes = []
    reporter = type(QUIET)(**vars(QUIET) | {"note": notes.append})
    with UnixBoard(folder, image) as board, volume_of(board) as volume:
        backup = take_repl_backup(volume, reporter)
        on_full = partial(free_space, volume, backup, archive=archive, reporter=reporter)
        install(volume, firmware("new"), reporter.advance, on_full)
        remove_unused(volume)
    return board, "\n".join(notes)


def test_only_the_oldest_segments_go_and_no_more_than_are_needed(tmp_path, archive_file):
    image = small_board(played(40), leaving=12)
    with UnixBoard(tmp_path, image) as board, volume_of(board) as volume:
        short = space_for_firmware(firmware("new")) - volume.free_bytes()
    before = segments_in(files_in(image))
    after = segments_in(update(tmp_path, image, archive_file)[0].files())
    assert short > 0
    assert after == before[short // BLOCK_BYTES :]


def test_a_flash_with_no_free_block_is_updated(tmp_path, archive_file):
    board, _ = update(tmp_path, small_board(played(40), leaving=0), archive_file)
    assert printed_at_power_on(tmp_path, board.image()) == "new"


def test_the_match_in_play_is_never_deleted(tmp_path, archive_file):
    image = small_board(pad(played(3), 40))
    with pytest.raises(ChalkerError, match=r"has \d+ KiB free and the firmware needs"):
        update(tmp_path, image, archive_file)
    assert (tmp_path / "flash").read_bytes() == image
    assert not archive_file.exists()


def test_segments_that_an_interrupted_restore_replaces_are_not_taken_for_filed(
    tmp_path, archive_file
):
    wall = played(30)
    wall.board.files.folder("/restore")
    for path, content in records_in(files_in(image_from(played(30)))).items():
        wall.board.files.append(staged(path), content)
    wall.board.files.append(STEP, b"clear 0 0")
    image = small_board(wall)
    with pytest.raises(ChalkerError, match=r"has \d+ KiB free and the firmware needs"):
        update(tmp_path, image, archive_file)
    assert (tmp_path / "flash").read_bytes() == image


def test_an_earlier_loss_is_reported_once_and_no_longer_warned_of(tmp_path, archive_file):
    wall = played(40)
    wall.board.files.append(LOST, b"")
    board, notes = update(tmp_path, small_board(wall), archive_file)
    assert "it dropped records that had not been pulled" in notes
    assert Wall(Chip(board.image())).ask("status")["room"] == "ok"


@pytest.mark.parametrize("damaged", ["segment", "tail"])
def test_a_damaged_journal_is_filed_as_a_pull_would_file_it(
    damaged, tmp_path, archive_file, chalker, plug_in
):
    wall = play(played(40), 9)
    files = wall.board.files
    path = TAIL if damaged == "tail" else segments_in(files_in(image_from(wall)))[2]
    content = files.read(path)
    files.replace(path, content[: len(content) // 2])
    records = records_in(files_in(image_from(wall)))
    expected = pulled_from(image_of(fresh_files() | records), chalker, plug_in, tmp_path / "pulled")
    update(tmp_path, small_board(wall), archive_file)
    assert filed(chalker) == expected
    assert "tag damaged" in expected


def test_a_cut_at_any_write_leaves_a_firmware_the_match_in_play_and_every_match_filed(
    tmp_path, archive_file, chalker
):
    wall = played(30)
    wall.board.files.append(LOST, b"")
    image = small_board(wall)
    records = records_in(files_in(image))
    board, _ = update(tmp_path, image, archive_file)
    expected, finished = filed(chalker), board.image()
    assert expected.count("game x01") == 31
    cuts = [cut for _, cut in cuts_of(image, list(board.writes()), random.Random(1))] + [finished]

    started, distinct = [], {}
    for cut in cuts:
        files = files_in(cut)
        left = segments_in(files)
        assert left == segments_in(records)[-len(left) :]
        assert all(files[path] == records[path] for path in [*left, TAIL, SETTINGS])
        started.append(printed_at_power_on(tmp_path, cut))
        revived = Wall(Chip(cut))
        assert revived.scores == [241, 301]
        if left != segments_in(records):
            assert revived.ask("status")["room"] == "ok"
            assert revived.ask("room")["pulled"] == revived.ask("hello")["last"]
        distinct[frozenset(files.items())] = cut
    switch = started.index("new")
    assert (set(started[:switch]), set(started[switch:])) == ({"old"}, {"new"})
    assert len({len(segments_in(files_in(cut))) for cut in cuts}) > 5

    # Flashing again finishes the update, and files nothing twice.
    for cut in distinct.values():
        board, _ = update(tmp_path, cut, archive_file)
        assert printed_at_power_on(tmp_path, board.image()) == "new"
    assert filed(chalker) == expected
    print({"cuts": len(cuts), "flashed again": len(distinct)})
