"""Exceptions on MicroPython's unix port. The chip's tests have the watchdog and the keys."""

import time

from chalker.device.connection import Connection
from chalker.device.ports import open_port
from chalker.device.repl import BOARD_TIMEOUT, PROMPT, SOFT_REBOOT
from chalker.install.firmware import fresh_files
from chalker.install.wait_for_board import wait_for_hello
from scoreboard.protocol import frames
from tests.support.faults import firmware_that, firmware_with, with_a_bit_flipped
from tests.support.flash_images import image_of, records_in, records_of
from tests.support.plugged_in import chalker, computer, plug_in  # noqa: F401
from tests.support.wall import Wall

# ruff: noqa: F811
RAISES = "raise IndexError('no such tune')"


def with_a_match(firmware):
    wall = Wall().start()
    wall.ask("move", after=1, move="visit 60")
    return image_of(firmware | records_of(wall))


def ask(board, verb, **arguments):
    with Connection(board.port, BOARD_TIMEOUT) as connection:
        return connection.ask(verb, **arguments)


def crash(board, after):
    with open_port(board.port) as port:
        port.write(frames.pack(frames.REQUEST, "a", "move", f'{{"after": {after}, "move": "T1"}}'))
        port.timeout = BOARD_TIMEOUT
        assert port.read_until(SOFT_REBOOT).endswith(SOFT_REBOOT)


def test_an_exception_restarts_into_the_same_match_and_doctor_tells_it_once(plug_in, chalker):
    board = plug_in(with_a_match(firmware_that(RAISES, "game.scores[1] == 498")))
    wait_for_hello(board.port)
    crash(board, after=2)
    assert ask(board, "status")["match"]["scores"] == [441, 501]
    assert ask(board, "move", after=2, move="T20")["state"]["scores"] == [441, 441]

    printed = chalker(board.port, "doctor", status=1)
    assert "had crashed" in printed
    assert "in tune_for" in printed and "IndexError: no such tune" in printed
    assert '"scoreboard.ui.console", line 1, in follow' in printed
    assert chalker(board.port, "doctor").endswith("All is well.\n")


def test_a_move_that_crashes_again_and_again_does_not_cost_the_match(plug_in):
    board = plug_in(with_a_match(firmware_that(RAISES, "game.scores[1] == 498")))
    for _ in range(4):
        wait_for_hello(board.port)
        crash(board, after=2)
    assert ask(board, "status")["match"]["scores"] == [441, 501]


def test_the_traceback_outlasts_the_plug(plug_in, chalker):
    board = plug_in(with_a_match(firmware_that(RAISES, "game.scores[1] == 498")))
    wait_for_hello(board.port)
    crash(board, after=2)
    wait_for_hello(board.port)
    assert "IndexError" in chalker(plug_in(board.image()).port, "doctor", status=1)


def test_a_match_that_crashes_as_it_resumes_is_set_aside_and_kept(plug_in, chalker):
    image = with_a_match(firmware_that(RAISES, "game.scores[0] == 441"))
    board = plug_in(image)
    status = ask(board, "status")
    assert (status["match"], status["trouble"]) == (None, "match not resumed: it crashed the board")
    assert board.files()["/crash.txt"].count(b"IndexError") == 1
    assert ask(board, "records", after=1)["records"][0][2:] == ["move", "visit 60"]

    ask(board, "start", after=2, game="x01 start=301")
    assert ask(board, "move", after=3, move="T20")["state"]["scores"] == [241, 301]


def test_mended_firmware_resumes_the_match_that_was_set_aside(plug_in, chalker):
    board = plug_in(with_a_match(firmware_that(RAISES, "game.scores[0] == 441")))
    assert ask(board, "status")["match"] is None
    chalker(board.port, "flash")
    assert ask(board, "status")["match"]["scores"] == [441, 501]


def test_firmware_that_cannot_start_ends_at_the_prompt_with_the_logs_untouched(plug_in):
    firmware = firmware_with("scoreboard/app.py", b"1 / 0")
    board = plug_in(with_a_match(firmware))
    before = records_in(board.files())
    with open_port(board.port) as port:
        port.timeout = BOARD_TIMEOUT
        port.write(b"\r")
        assert port.read_until(PROMPT).endswith(PROMPT)
    assert b"ZeroDivisionError" in board.files()["/crash.txt"]
    assert records_in(board.files()) == before


def test_a_flipped_bit_in_the_firmware_is_told_of_and_flashing_puts_it_right(plug_in, chalker):
    board = plug_in(with_a_match(with_a_bit_flipped()))
    wait_for_hello(board.port)
    deadline = time.monotonic() + 60
    while not ask(board, "status")["flaw"] and time.monotonic() < deadline:
        time.sleep(0.1)
    assert "the firmware is damaged" in chalker(board.port, "doctor", status=1)
    # If littlefs counted the firmware's blocks twice after the check, a third of this would go.
    assert ask(board, "room")["darts"] > 90_000
    chalker(board.port, "flash")
    assert board.files()["/chalker-b/modules"] == fresh_files()["/chalker-a/modules"]
    status = ask(board, "status")
    assert (status["flaw"], status["match"]["scores"]) == (None, [441, 501])
