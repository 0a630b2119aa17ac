"""`chalker doctor`, on real ptys and processes. Only the list of USB devices is made up."""

import grp
import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from chalker.build.layout import MAIN
from chalker.device.ports import open_port
from chalker.device.repl import BOARD_TIMEOUT
from chalker.install.doctor import access
from chalker.install.doctor import board as board_check
from chalker.install.firmware import fresh_files
from chalker.install.wait_for_board import wait_for_hello
from tests.support.faults import firmware_with
from tests.support.flash_images import image_of
from tests.support.served_wall import ServedWall
from tests.support.uf2s import make_drive

NOBODY = 65534
# Root may open anything, so it gives that up once all that the command needs is imported.
AS_A_USER = f"""
import grp, os, pwd, sys
from chalker.cli import main
import chalker.cli.doctor, chalker.install.doctor.examination, chalker.install.progress
chalker.install.progress.ProgressBar()
if os.getuid() == 0:
    os.setgroups([])
    os.setgid({NOBODY})
    os.setuid({NOBODY})
sys.exit(main(["doctor", "--port", sys.argv[1]]))
"""


@pytest.fixture(scope="module")
def firmware():
    return fresh_files()


@pytest.fixture
def pty():
    far_end, device = os.openpty()
    yield os.ttyname(device)
    os.close(far_end)
    os.close(device)


@contextmanager
def process_named(name, folder, holding=os.devnull):
    program = shutil.copy(shutil.which("sleep"), folder / name)
    device = os.open(holding, os.O_RDONLY | os.O_NOCTTY)
    with subprocess.Popen([program, "600"], stdin=device) as process:
        os.close(device)
        try:
            yield process
        finally:
            process.kill()


def test_the_virtual_scoreboard_is_well(sim, chalker):
    printed = chalker(sim.url, "doctor")
    assert "is the virtual scoreboard" in printed
    assert printed.endswith("All is well.\n")


def test_a_healthy_board_is_found_and_its_game_goes_on(plug_in, chalker, computer, firmware):
    board = plug_in(image_of(firmware))
    computer.boards.append(board)
    chalker(None, "send", "game x01", "T20")
    program = board.program_id()
    printed = chalker(None, "doctor")
    assert "With no build it drives no pin" in printed
    assert printed.endswith("All is well.\n")
    assert board.is_running_main() and board.program_id() == program


def test_no_board_and_a_charge_only_cable_are_told_apart_by_a_test(chalker):
    printed = chalker(None, "doctor", status=1)
    assert "No board is attached" in printed
    assert "charge-only cable" in printed
    assert "If no drive named RPI-RP2 or RP2350 appears, change the cable" in printed


def test_a_wrong_port_is_put_right(chalker, computer, tmp_path):
    assert "no such device" in chalker(tmp_path / "tty", "doctor", status=1)
    computer.ports.append(("/dev/right", 0x2E8A, 5))
    assert "Use --port /dev/right" in chalker(tmp_path / "tty", "doctor", status=1)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"socket://127.0.0.1:{unheard.getsockname()[1]}"
        assert "nothing is listening there" in chalker(url, "doctor", status=1)


def test_a_board_in_bootsel_or_with_another_program_is_seen(chalker, computer, tmp_path):
    computer.mounts.append(("sdz1", make_drive(tmp_path / "drive"), "vfat"))
    computer.ports += [("/dev/arduino", 0x2E8A, 0x000A), ("/dev/mouse", 0x046D, 1)]
    printed = chalker(None, "doctor", status=1)
    assert f"is in BOOTSEL mode, as the drive {tmp_path / 'drive'}" in printed
    assert "/dev/arduino has no MicroPython" in printed
    assert "mouse" not in printed and "cable" not in printed


def test_no_permission_names_the_ports_own_group(pty):
    if os.getuid() == 0:
        os.chown(pty, 0, grp.getgrnam("daemon").gr_gid)
    os.chmod(pty, 0o060)
    done = subprocess.run([sys.executable, "-c", AS_A_USER, pty], capture_output=True, text=True)
    printed = done.stdout
    assert (done.returncode, done.stderr) == (1, "")
    assert f"no permission to open {pty}" in printed
    assert f"sudo usermod -aG {grp.getgrgid(os.stat(pty).st_gid).gr_name} " in printed


def test_the_program_that_has_the_port_is_named_and_not_disturbed(plug_in, chalker, tmp_path):
    board = plug_in(image_of({}))
    with process_named("thonny", tmp_path, board.port) as process:
        printed = chalker(board.port, "doctor", status=1)
    assert f"is in use by thonny (process {process.pid}:" in printed
    assert board.bytes_from_host == 0


def test_the_far_end_of_a_pty_is_not_taken_for_a_user(plug_in, firmware):
    board = plug_in(image_of(firmware))
    command = [sys.executable, "-m", "chalker", "doctor", "--port", board.port]
    assert subprocess.run(command, capture_output=True).stdout.endswith(b"All is well.\n")


def test_modem_manager_is_a_problem_only_while_it_has_the_port(
    plug_in, chalker, tmp_path, firmware, monkeypatch
):
    board = plug_in(image_of(firmware))
    monkeypatch.setattr(access, "UDEV_DATA", tmp_path)
    with process_named("ModemManager", tmp_path, board.port):
        printed = chalker(board.port, "doctor", status=1)
    assert "is in use by ModemManager" in printed
    assert """echo 'ATTRS{idVendor}=="2e8a", ENV{ID_MM_DEVICE_IGNORE}="1"' | sudo""" in printed
    with process_named("ModemManager", tmp_path):
        assert "ModemManager is running" in chalker(board.port, "doctor")
        device = os.stat(board.port).st_rdev
        (tmp_path / f"c{os.major(device)}:{os.minor(device)}").write_text("E:ID_MM_DEVICE_IGNORE=1")
        assert "ModemManager" not in chalker(board.port, "doctor")


def test_a_silent_port_has_no_micropython(pty, chalker, monkeypatch):
    monkeypatch.setenv("CHALKER_PATIENCE", "0.1")
    assert "it has no MicroPython" in chalker(pty, "doctor", status=1)


@pytest.mark.parametrize(
    ("identity", "words"),
    [
        ({}, "Chalker is not installed.\nCure:    Run `chalker flash`."),
        ({"name": "circuitpython"}, "runs 'circuitpython', not MicroPython"),
        ({"version": [1, 22, 0]}, "runs MicroPython 1.22.\nCure:    Put 1.24 or later"),
    ],
)
def test_a_board_with_no_firmware_is_left_unwritten(plug_in, chalker, identity, words):
    board = plug_in(image_of({}), **identity)
    assert words in chalker(board.port, "doctor", status=1)
    assert list(board.writes()) == []


def test_a_strangers_program_is_recognised(plug_in, chalker, monkeypatch):
    monkeypatch.setenv("CHALKER_PATIENCE", "0.5")
    board = plug_in(image_of({MAIN: b"import time\nwhile True:\n    time.sleep_ms(10)\n"}))
    assert "It has another program" in chalker(board.port, "doctor", status=1)


@pytest.mark.parametrize(
    ("ours", "remedy"), [("10.0.0", "Run `chalker flash`"), ("0.0.9", "Update")]
)
def test_firmware_of_another_version_is_named(sim, chalker, monkeypatch, ours, remedy):
    monkeypatch.setattr(board_check, "__version__", ours)
    printed = chalker(sim.url, "doctor", status=1)
    assert f"and this chalker is {ours}.\nCure:    {remedy}" in printed


def test_a_crash_at_the_start_is_shown_with_its_traceback(plug_in, chalker):
    board = plug_in(image_of(firmware_with("scoreboard/app.py", b"\n1 / 0\n")))
    printed = chalker(board.port, "doctor", status=1)
    assert "crashes as it starts" in printed
    assert '.py", line 2, in <module>' in printed
    assert "ZeroDivisionError" in printed


@pytest.mark.parametrize("keys", [b"\x03", b"\x03\x01"], ids=["prompt", "raw prompt"])
def test_a_board_that_a_tool_left_stopped_is_started(plug_in, chalker, firmware, monkeypatch, keys):
    board = plug_in(image_of(firmware))
    wait_for_hello(board.port)
    with open_port(board.port) as port:
        port.write(keys)
        port.timeout = BOARD_TIMEOUT
        port.read_until(b">>> ")
    with monkeypatch.context() as patch:
        patch.setenv("CHALKER_PATIENCE", "1")
        assert "had been stopped" in chalker(board.port, "doctor", status=1)
    assert chalker(board.port, "doctor").endswith("All is well.\n")


@pytest.mark.parametrize(
    ("reported", "words", "status"),
    [
        ({"room": "lost"}, "Cure:    Run 'chalker logs pull'", 1),
        ({"room": "low"}, "Problem: The flash is nearly full", 1),
        ({"damaged": {"settings": True}}, "Problem: Damaged settings", 1),
        ({"flaw": "a restore failed: restore again"}, "restore again.\nCure:    Do as it says", 1),
        ({"damaged": {"log": True}}, "Warning: Part of the log is damaged", 0),
        ({"damaged": {"house": True}}, "Warning: The saved night", 0),
        ({"trouble": "the log is damaged"}, "Start a new match", 0),
    ],
)
def test_a_board_that_reports_damage_is_not_called_well(chalker, reported, words, status):
    with ServedWall() as board:
        board.rewrite = lambda verb, word, reply: (
            word,
            reply | reported if verb == "status" else reply,
        )
        printed = chalker(board.url, "doctor", status=status)
    assert words in printed
    assert "All is well" not in printed
