"""`chalker flash` with MicroPython to put on first: drives, downloads, and keeping the files."""

import json
import os
import ssl
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
import trustme

from chalker.cli import main
from chalker.errors import ChalkerError
from chalker.install import download, drives, models, wait_for_board
from chalker.install.backup_file import read_backup
from chalker.install.firmware import fresh_files
from chalker.install.progress import ProgressBar
from tests.support.flash_images import BLOCK_BYTES, image_of, records_in, records_of
from tests.support.uf2s import make_drive, uf2
from tests.support.wall import Wall

BLANK = b"\xff" * 352 * BLOCK_BYTES
W_BLOCKS = 212


@pytest.fixture(scope="module")
def records():
    return records_of(Wall().start("x01 start=301").keys("START").throw("T20"))


@pytest.fixture(scope="module")
def scoreboard(records):
    return fresh_files() | records


@pytest.fixture
def image(tmp_path):
    def write(board="pico", **identity):
        (tmp_path / f"{board}.uf2").write_bytes(uf2(board, **identity))
        return tmp_path / f"{board}.uf2"

    return write


@pytest.fixture
def attach(plug_in, computer):
    def attach(*arguments, **options):
        computer.boards.append(plug_in(*arguments, **options))
        return computer.boards[-1]

    return attach


@pytest.mark.parametrize("model", [models.PICO, models.PICO_2], ids=lambda model: model.board)
def test_a_blank_pico_needs_no_option(attach, chalker, site, model):
    board = attach(BLANK, bootsel=True, chip=model.chip)
    printed = chalker(None, "flash", "--build", "wall")
    assert printed.startswith(f"Installed MicroPython v1.29.0 for the {model.name}.\n")
    assert f"is running on {board.port} with the wall build" in printed
    assert site.asked == [model.file_name]
    assert fresh_files().items() <= board.files().items()


def test_a_named_drive_is_flashed_and_a_board_beside_it_is_left_alone(attach, chalker, image, site):
    other, board = attach(image_of({})), attach(BLANK, bootsel=True)
    errors = chalker(None, "flash", status=2)
    assert f"choose with --drive {board.drive} or --port {other.port}" in errors
    printed = chalker(None, "flash", "--drive", board.drive, "--image", image())
    assert f"is running on {board.port}" in printed
    assert (other.bytes_from_host, site.asked) == (0, [])


def test_with_nothing_attached_the_way_to_bootsel_is_told(chalker, tmp_path):
    assert "and any other supply, hold its white BOOTSEL button" in chalker(None, "flash", status=2)
    assert "is not the drive of a Pico" in chalker(None, "flash", "--drive", tmp_path, status=2)


@pytest.mark.parametrize("kind", ["vfat", "msdos", "FAT"], ids=["Linux", "macOS", "Windows"])
def test_only_a_picos_drive_is_found(computer, tmp_path, kind):
    computer.mounts += [
        ("a", tmp_path, kind),
        ("b", make_drive(tmp_path / "feather", "SAMD21G18A-Feather-v0"), kind),
        ("c", make_drive(tmp_path / "copy"), "nfs"),
        ("d", make_drive(tmp_path / "pico", "RP2350"), kind),
    ]
    assert drives.find_drives() == [drives.Drive(tmp_path / "pico", "RP2350")]


def test_an_unmounted_drive_is_mounted_or_the_way_is_told(computer, tmp_path, monkeypatch):
    device, tools = tmp_path / "sdz1", tmp_path / "bin"
    device.touch()
    tools.mkdir()
    computer.labels.mkdir()
    (computer.labels / "RPI-RP2").symlink_to(device)
    monkeypatch.setenv("PATH", str(tools))
    [drive] = drives.find_drives()
    with pytest.raises(ChalkerError, match=f"sudo mount .* {device} "):
        drives.mounted(drive)

    computer.mounts.append((device, tmp_path, "vfat"))
    script = f'[ "$1 $4" = "mount {device}" ] && echo Board-ID: RPI-RP2 >{tmp_path}/INFO_UF2.TXT'
    (tools / "udisksctl").write_text(f"#!/bin/sh\n{script}\n")
    (tools / "udisksctl").chmod(0o755)
    assert [drives.mounted(drive)] == drives.find_drives() == [drives.Drive(tmp_path, "RP2040")]


def test_an_error_counts_only_before_the_last_of_the_copy(tmp_path, monkeypatch):
    def vanish(_):
        raise OSError(5, os.strerror(5))

    monkeypatch.setattr(os, "fsync", vanish)
    drive = drives.Drive(tmp_path, "RP2040")
    drives.copy_to(drive, uf2(), print)
    with pytest.raises(ChalkerError, match="cannot copy MicroPython"):
        drives.copy_to(drive, uf2() * 100, print)
    with pytest.raises(ChalkerError, match="cannot copy MicroPython"):
        drives.copy_to(drives.Drive(tmp_path / "gone", "RP2040"), uf2(), print)


@pytest.fixture
def dead_drive(chalker, tmp_path, monkeypatch):
    """A drive that takes a file and starts nothing."""
    monkeypatch.setattr(wait_for_board, "PORT_TIMEOUT", 0)
    folder = make_drive(tmp_path / "drive")
    return SimpleNamespace(
        flash=lambda *options: chalker(None, "flash", "--drive", folder, *options, status=2),
        copied=lambda: [path.read_bytes() for path in folder.glob("*.uf2")],
    )


def test_a_download_is_cached_and_checked_at_each_use(dead_drive, site):
    assert "but then: no new serial port appeared" in dead_drive.flash()
    dead_drive.flash()
    assert len(site.asked) == 1
    with open(f"{os.environ['XDG_CACHE_HOME']}/chalker/{site.asked[0]}", "r+b") as cached:
        cached.seek(40)
        cached.write(b"rot")
    dead_drive.flash()
    assert len(site.asked) == 2
    assert dead_drive.copied() == [uf2()]


def test_a_bad_download_never_reaches_the_board(dead_drive, site):
    site.files[models.PICO.file_name] = uf2(version="v1.28.0")
    assert "its SHA-256 differs" in dead_drive.flash()
    site.withheld = 512
    assert "cannot download MicroPython: it was cut short" in dead_drive.flash()
    site.files.clear()
    assert f"chalker flash --image {models.PICO.file_name}" in dead_drive.flash()
    assert not dead_drive.copied()


def test_a_download_trusts_the_systems_certificates_where_python_has_none(
    dead_drive, site, tmp_path, monkeypatch
):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    accept = site.get_request

    def accept_with_tls():
        connection, address = accept()
        return context.wrap_socket(connection, server_side=True), address

    site.get_request = accept_with_tls
    monkeypatch.setattr(download, "SITE", download.SITE.replace("http", "https"))
    # As in python.org's Python for macOS.
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)
    errors = dead_drive.flash()
    assert "does not trust the site's certificate" in errors and "the network" not in errors

    authority.cert_pem.write_to_path(tmp_path / "system.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "system.pem"))
    dead_drive.flash()
    assert dead_drive.copied() == [uf2()]


def test_an_image_for_the_other_chip_is_refused(dead_drive, image, attach, chalker):
    cause = "is for the RP2350 chip of a Pico 2, and this board has the RP2040"
    assert cause in dead_drive.flash("--image", image("pico2"))
    assert not dead_drive.copied()
    board = attach(image_of({}))
    assert cause in chalker(None, "flash", "--image", image("pico2"), status=2)
    assert board.has_port()


def test_in_bootsel_an_image_that_may_erase_unseen_files_needs_a_yes(dead_drive, image):
    assert "neither seen nor saved" in dead_drive.flash("--image", image("pico_w"))
    assert not dead_drive.copied()
    dead_drive.flash("--image", image("pico_w"), "--yes")
    assert dead_drive.copied() == [uf2("pico_w")]


def test_in_bootsel_an_image_with_files_of_its_own_needs_a_yes(dead_drive, image):
    errors = dead_drive.flash("--image", image(also_writes=[0xA0000]))
    assert "replace the board's matches and settings" in errors
    assert not dead_drive.copied()


def test_a_copy_that_did_not_take_is_noticed(plug_in, chalker, tmp_path):
    board = plug_in(image_of({}))
    errors = chalker(board.port, "flash", "--drive", make_drive(tmp_path / "drive"), status=2)
    assert f"did not take: {board.port} runs MicroPython v1.24.0 for the Pico" in errors


def test_an_old_micropython_is_replaced_by_its_models_own(
    attach, chalker, scoreboard, records, backups
):
    board = attach(image_of(scoreboard, W_BLOCKS), board="pico_w", version=[1, 22, 0])
    assert "`chalker flash --micropython`" in chalker(None, "flash", status=2)
    printed = chalker(None, "flash", "--micropython").splitlines()
    assert "are saved in" in printed[0]
    assert printed[1] == "Installed MicroPython v1.29.0 for the Pico W."
    assert [read_backup(path).files for path in backups()] == [records]
    assert records_in(board.files()) == records


def test_a_board_with_no_pinned_hash_takes_only_a_given_image(plug_in, chalker, image, site):
    board = plug_in(image_of({}), board="seeed_xiao_rp2040")
    assert "knows no checksum" in chalker(board.port, "flash", "--micropython", status=2)
    options = ("--image", image("seeed_xiao_rp2040"), "--drive", board.drive)
    assert "v1.29.0 for the seeed_xiao_rp2040" in chalker(board.port, "flash", *options)
    assert not site.asked


def test_an_image_that_formats_is_refused_unless_the_files_are_moved(
    attach, chalker, image, scoreboard, records, backups, capsys
):
    own = {"/lib/theirs.py": b"pass", "/empty": b""}
    board = attach(image_of(scoreboard | own))
    options = ("flash", "--image", image("pico_w"))
    assert "add --move-files" in chalker(None, *options, "--yes", status=2)
    assert board.has_port() and scoreboard.items() <= board.files().items()

    assert "The board's files are back on it." in chalker(None, *options, "--move-files")
    assert len(board.image()) == W_BLOCKS * BLOCK_BYTES
    assert (scoreboard | own).items() <= board.files().items()
    assert main(["status", "--json"]) == 0
    printed, warning = capsys.readouterr()
    assert json.loads(printed)["scores"] == [241, 301]
    # This image leaves 560 KB less for files.
    assert "the flash is nearly full" in warning
    [saved] = backups()
    assert read_backup(saved).files == records
    with ZipFile(saved.with_suffix(".zip")) as zipped:
        assert {f"/{name}": zipped.read(name) for name in zipped.namelist()} == own


def test_another_programs_files_in_chalkers_folders_are_saved(attach, chalker, image, backups):
    own = {"/main.py": b"pass", "/logs/temperature.csv": b"21.5", "/cache/a.bin": b"a"}
    attach(image_of(own))
    printed = chalker(None, "flash", "--image", image("pico_w"), "--move-files")
    assert "Those in /cache, /logs are not put back" in printed
    [saved] = backups()
    with ZipFile(saved.with_suffix(".zip")) as zipped:
        assert {f"/{name}": zipped.read(name) for name in zipped.namelist()} == own


def test_files_that_would_not_fit_are_not_moved(attach, chalker, image, scoreboard):
    board = attach(image_of(scoreboard | {"/film": bytes(150 * BLOCK_BYTES)}))
    errors = chalker(None, "flash", "--image", image("pico_w"), "--move-files", status=2)
    assert "that image leaves them" in errors
    assert board.has_port() and scoreboard.items() <= board.files().items()


def test_a_move_that_is_cut_short_says_how_to_finish_it(
    attach, chalker, image, scoreboard, records, backups, plug_in
):
    board = attach(image_of(scoreboard))
    board.bytes_until_unplugged = 40_000
    errors = chalker(None, "flash", "--image", image("pico_w"), "--move-files", status=2)
    [saved] = backups()
    assert f'`chalker restore "{saved}"`' in errors
    assert "are safe" not in errors
    again = plug_in(board.image(), board="pico_w")
    chalker(again.port, "flash")
    chalker(again.port, "restore", saved)
    assert records_in(again.files()) == records


@pytest.mark.parametrize(
    ("name", "blocks"), [("pico", 352), ("pico_w", W_BLOCKS), ("interstate/pico", 256)]
)
def test_a_scoreboard_put_in_bootsel_keeps_its_match_and_gets_the_plain_image(
    attach, chalker, scoreboard, records, name, blocks
):
    own = {"/lib/theirs.py": b"pass"}
    board = attach(image_of(scoreboard | own, blocks), bootsel=True, board=name)
    assert "1 match are saved" in chalker(None, "flash")
    assert board.identity["board"] == "pico"
    assert records_in(board.files()) == records
    assert own.items() <= board.files().items()


def test_hidden_files_that_cannot_be_read_are_erased_only_with_a_yes(attach, chalker, scoreboard):
    hidden = image_of(scoreboard, W_BLOCKS)[: 2 * BLOCK_BYTES].ljust(W_BLOCKS * BLOCK_BYTES, b"\0")
    board = attach(BLANK[len(hidden) :] + hidden)
    assert "cannot be read" in chalker(None, "flash", status=2)
    assert board.image().endswith(hidden)
    assert "is running" in chalker(None, "flash", "--yes")


def test_a_pico_ws_small_heap_is_reported_and_the_plain_image_keeps_its_match(
    attach, chalker, scoreboard, records
):
    board = attach(image_of(scoreboard, W_BLOCKS), board="pico_w")
    for printed in chalker(None, "flash"), chalker(None, "doctor", status=1):
        assert "has 192 KB of working memory and Chalker needs 230 KB" in printed
        assert "`chalker flash --plain`" in printed
    assert board.identity["board"] == "pico_w"

    assert "working memory" not in chalker(None, "flash", "--plain")
    assert board.identity["board"] == "pico"
    assert records_in(board.files()) == records
    assert chalker(None, "doctor").endswith("All is well.\n")


def test_the_doctor_measures_the_heap_of_a_board_without_chalker(attach, chalker):
    attach(image_of({}, W_BLOCKS), board="pico_w")
    assert "has 192 KB of working memory" in chalker(None, "doctor", status=1)


def test_the_offer_of_the_plain_image_can_be_taken_on_pimoronis_micropython(
    attach, chalker, scoreboard, records, monkeypatch
):
    monkeypatch.setattr(ProgressBar, "confirm", lambda _, question: "plain MicroPython" in question)
    board = attach(image_of(scoreboard, 160), board="interstate/pico_w")
    printed = chalker(None, "flash", "--build", "interstate75")
    assert "with the interstate75-w build" in printed
    assert board.identity["board"] == "pico"
    assert board.files()["/journal/tail"] == records["/journal/tail"]
    # The plain image no longer shows the version, but the board's build does.
    assert "with the interstate75-w build" in chalker(None, "flash", "--build", "interstate75")


def test_a_new_interstate_keeps_its_examples_and_takes_its_build(attach, chalker):
    examples = {"/main.py": b"pass", "/clock.py": b"# An example."}
    board = attach(image_of(examples, 160), bootsel=True, board="interstate/pico_w")
    printed = chalker(None, "flash", "--build", "interstate75-w")
    assert "main.py is kept on it" in printed and "with the interstate75-w build" in printed
    assert "Soft-tip" not in printed
    assert board.files()["/clock.py"] == examples["/clock.py"]
