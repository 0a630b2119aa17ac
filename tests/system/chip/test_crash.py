"""The watchdog, safe mode and Ctrl-C."""

import json

import pytest

from chalker.device.repl import SOFT_REBOOT
from chalker.install.firmware import fresh_files
from tests.support.faults import firmware_that
from tests.support.flash_images import records_of
from tests.support.wall import Wall
from tests.system.chip.matrix import Matrix
from tests.system.chip.skipping import ScanSkipper
from tests.system.chip.wall_build import KEYS, Host

HANGS = "while True: __import__('time').sleep(100)"
RAISES = "raise IndexError('no such tune')"
PROMPT = b">>> "
# Longer than the watchdog waits.
A_WHILE_MS = 9000
# The watchdog's register, and its bit that says the application has started.
SCRATCH, RUNNING = 0x4005800C, 8


def a_match(build="none"):
    wall = Wall().start()
    wall.ask("move", after=1, move="visit 60")
    settings = json.dumps({"version": 1, "settings": {"build": build}}).encode()
    return records_of(wall) | {"/settings.json": settings}


@pytest.mark.parametrize(("fault", "kept"), [(HANGS, b"watchdog"), (RAISES, b"no such tune")])
def test_a_fault_restarts_into_the_same_match(power_on, fault, kept):
    chip = power_on(firmware_that(fault, "game.scores[1] == 498") | a_match())
    host = Host(chip)
    chip.run(2000)
    host.tell("move", after=2, move="T1")
    chip.run_until(lambda: "/crash.txt" in chip.files(), within_ms=12_000)
    chip.run(2000)
    assert kept in chip.files()["/crash.txt"]
    assert host.ask("status")["match"]["scores"] == [441, 501]


def test_a_fault_restarts_though_the_host_sleeps_with_the_port_open(power_on):
    fault = "__import__('time').sleep(1); raise IndexError('no such tune' * 30)"
    chip = power_on(firmware_that(fault, "game.scores[1] == 498") | a_match())
    chip.run(2000)
    Host(chip).tell("move", after=2, move="T1")
    chip.run(500)
    chip.usb.suspend()
    chip.run(4000)
    assert b"no such tune" in chip.files()["/crash.txt"]
    assert chip.mcu.read_uint32(SCRATCH) & RUNNING


def test_a_match_that_hangs_as_it_resumes_is_set_aside(power_on):
    chip = power_on(firmware_that(HANGS, "game.scores[0] == 441") | a_match())
    chip.run(3 * 10_000 + 2000)
    assert "it crashed the board" in Host(chip).ask("status")["trouble"]


def test_a_board_at_play_is_never_bitten_nor_one_that_was_stopped(power_on):
    chip = power_on(fresh_files() | a_match())
    chip.run(A_WHILE_MS + 1000)
    chip.usb.send(b"\x03")
    chip.run_until_output(PROMPT)
    chip.usb.send(b"kept = 6 * 7\r")
    chip.run(A_WHILE_MS)
    chip.usb.send(b"print(kept, 'here')\r")
    chip.run_until_output(b"42 here")
    assert "/crash.txt" not in chip.files()


@pytest.mark.parametrize("key", ["undo", "*"])
def test_a_key_held_at_power_on_and_let_go_gives_the_prompt(power_on, key):
    chip = power_on(fresh_files() | a_match("max7219+scanner"))
    matrix = Matrix(chip)
    ScanSkipper(chip, matrix)
    matrix.touch(*KEYS[key], ms=3500)
    chip.run_until_output(b"safe mode")
    assert chip.now > 3500
    chip.run_until_output(PROMPT)
    assert chip.driven_pins() == set()


@pytest.mark.parametrize("held_ms", [1500, 60_000])
def test_a_short_press_or_a_stuck_key_only_delays_the_start(power_on, held_ms):
    chip = power_on(fresh_files() | a_match("max7219+scanner"))
    matrix = Matrix(chip)
    ScanSkipper(chip, matrix)
    matrix.touch(*KEYS["undo"], ms=held_ms)
    chip.run(min(held_ms + 1000, 8000))
    assert Host(chip).ask("status")["match"]["scores"] == [441, 501]


def test_a_restart_with_every_state_machine_running_leaves_memory_alone(power_on):
    """No scan is skipped here, since skipping writes to the memory that the restart gives up."""
    chip = power_on(firmware_that(RAISES, "game.scores[1] == 498") | a_match("wall"))
    Matrix(chip)
    host = Host(chip)
    host.tell("move", after=2, move="T1")
    chip.run_until_output(SOFT_REBOOT)
    assert host.ask("status")["match"]["scores"] == [441, 501]
    assert chip.files()["/crash.txt"].count(b"Traceback") == 1
