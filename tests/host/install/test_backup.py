"""`chalker backup` and `chalker restore`, against `chalker sim` and the unix port."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from chalker.build.layout import FOLDERS
from chalker.errors import ChalkerError
from chalker.install.backup_file import Backup, read_backup, write_backup
from chalker.install.firmware import fresh_files
from tests.support.commands import COMMAND
from tests.support.flash_images import image_of, records_in, records_of
from tests.support.wall import Wall

# Written by release 0.1.0. Never write it again: every later release must open it as it is.
SAMPLE = Path(__file__).parent / "samples/version-1.chalker-backup"


def status(chalker, port):
    return json.loads(chalker(port, "status", "--json"))


def test_a_virtual_board_moves_to_a_new_pico_and_back(sim, plug_in, chalker, tmp_path, backups):
    file = tmp_path / "new folder" / "pub"
    chalker(sim.url, "send", "game cricket", "T20", "game x01", "players Zoë, Bob", "T20")
    chalker(sim.url, "config", "set", "roster", "Zoë, Bob")
    assert chalker(sim.url, "backup", file) == f"Saved the settings and 2 matches in {file}.\n"

    board = plug_in(image_of(fresh_files()))
    assert chalker(board.port, "restore", file).startswith("Restored the settings and 2 matches")
    assert not backups()
    assert chalker(board.port, "config", "get") == chalker(sim.url, "config", "get")
    chalker(board.port, "send", "S1")
    moved = status(chalker, board.port)
    assert moved["scores"] == [440, 501]
    assert moved["tags"]["id"] == status(chalker, sim.url)["tags"]["id"]

    chalker(board.port, "backup", file)
    assert read_backup(file).files == records_in(board.files())
    chalker(sim.url, "restore", "--yes", file)
    sim.cut_the_power()
    assert status(chalker, sim.url)["scores"] == [440, 501]


def test_pulling_goes_on_after_a_move(sim, plug_in, chalker, tmp_path):
    chalker(sim.url, "send", "game cricket", "T20", "game x01", "T20")
    chalker(sim.url, "logs", "pull", "--out", tmp_path / "logs")
    chalker(sim.url, "backup", tmp_path / "file")
    board = plug_in(image_of(fresh_files()))
    chalker(board.port, "restore", tmp_path / "file")
    chalker(board.port, "send", "S1")
    printed = chalker(board.port, "logs", "pull", "--out", tmp_path / "logs")
    assert printed.count("1 updated") == printed.count("1 unchanged") == 2


def test_the_first_format_is_still_restored(sim, chalker, tmp_path):
    mailed = tmp_path / "mailed"
    mailed.write_bytes(SAMPLE.read_bytes().replace(b"\n", b"\r\n"))
    assert read_backup(mailed) == read_backup(SAMPLE)
    assert "2 matches" in chalker(sim.url, "restore", SAMPLE)
    match = status(chalker, sim.url)
    assert (match["players"], match["scores"]) == (["Ann", "Zoë"], [121, 241])
    assert match["tags"]["id"] == "f09d53108f1df02c"
    assert chalker(sim.url, "config", "get", "brightness") == "17\n"


def test_matches_are_replaced_only_on_request_and_can_be_had_back(sim, chalker, backups):
    chalker(sim.url, "send", "game x01", "T19")
    before = status(chalker, sim.url)
    assert "holds 1 match, and nothing was changed" in chalker(sim.url, "restore", SAMPLE, status=2)
    assert status(chalker, sim.url) == before
    printed = chalker(sim.url, "restore", SAMPLE, "--yes")
    [saved] = backups()
    assert f"is saved in {saved}\n" in printed
    assert status(chalker, sim.url) != before
    chalker(sim.url, "restore", saved, "--yes")
    assert status(chalker, sim.url) == before
    assert len(backups()) == 2


@pytest.mark.parametrize(("answer", "game"), [(b"\n", "cricket"), (b"y\n", "x01")])
def test_a_terminal_is_asked(sim, chalker, answer, game):
    chalker(sim.url, "send", "game cricket")
    keyboard, terminal = os.openpty()
    os.write(keyboard, answer)
    command = [*COMMAND, "restore", SAMPLE, "--port", sim.url]
    environment = os.environ | {"TERM": "dumb"}
    subprocess.run(
        command, stdin=terminal, stdout=terminal, stderr=terminal, env=environment, timeout=120
    )
    os.close(terminal)
    with open(keyboard, "rb", buffering=0) as screen:
        assert b"replace it? [y/N]" in screen.read(4096)
    assert status(chalker, sim.url)["game"] == game


def test_a_board_that_cannot_start_is_still_saved(plug_in, chalker, tmp_path):
    records = records_of(Wall().start())
    board = plug_in(image_of(fresh_files() | records | {f"{FOLDERS[0]}/modules": b"rubbish"}))
    assert "was not running" in chalker(board.port, "backup", tmp_path / "file")
    assert read_backup(tmp_path / "file").files == records

    blank = plug_in(image_of({}))
    assert "holds no settings" in chalker(blank.port, "backup", tmp_path / "file", status=2)
    assert read_backup(tmp_path / "file").files == records


def test_only_a_backup_is_written_over(sim, chalker, tmp_path):
    (tmp_path / "notes").write_text("Chalker notes")
    assert "is not a Chalker backup" in chalker(sim.url, "backup", tmp_path / "notes", status=2)
    assert (tmp_path / "notes").read_text() == "Chalker notes"
    assert "is a folder" in chalker(sim.url, "backup", tmp_path, status=2)


def test_a_write_that_fails_leaves_the_earlier_backup(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, os.strerror(28))

    (tmp_path / "file").write_bytes(SAMPLE.read_bytes())
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(ChalkerError, match="cannot write"):
        write_backup(tmp_path / "file", Backup("0123", {}))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [SAMPLE.read_bytes()]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: b"", "is not a Chalker backup"),
        (lambda text: b"game x01\nT20\n", "is not a Chalker backup"),
        (lambda text: text[:-40], "is damaged or cut short"),
        (lambda text: text.replace(b"/logs/0", b"/logs/1"), "is damaged or cut short"),
        (lambda text: text.replace(b"backup 1", b"backup 2"), "made by a later release"),
    ],
)
def test_a_bad_file_is_refused_before_a_board_is_looked_for(chalker, tmp_path, spoil, cause):
    (tmp_path / "file").write_bytes(spoil(SAMPLE.read_bytes()))
    assert cause in chalker(None, "restore", tmp_path / "file", status=2)


@pytest.mark.parametrize(
    "path", ["/main.py", "/logs/../main.py", "/logs/١٢٣٤٥٦٧٨٩", "settings.json"]
)
def test_a_backup_may_name_no_other_file(chalker, tmp_path, path):
    write_backup(tmp_path / "file", Backup("0123", {path: b"x"}))
    assert "neither journal nor settings" in chalker(None, "restore", tmp_path / "file", status=2)
