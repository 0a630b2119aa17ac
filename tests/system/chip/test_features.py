"""Features load from deep in the stack, and only a real Pico's stack shows whether they fit."""

from chalker.device.repl import SOFT_REBOOT
from tests.system.chip.wall_build import WallBuild


def test_the_menus_a_night_and_the_statistics_load_within_the_stack(power_on):
    board = WallBuild(power_on, skip=("scans", "refreshes"))

    def press(keys):
        for key in keys:
            board.press(key)
            board.ask("hello")  # It is answered once the key's code has loaded.

    board.ask("set", settings={"roster": "Ann, Bob, Cat", "wait-for-start": "off", "volume": "0"})
    # A knockout for the three regulars, and its first game.
    press("41123*D#")
    assert board.ask("status")["match"]["tags"]["night-kind"] == "knockout"
    # Two scores, the chalkboard, help, the marker's menu, and the owner's with one change.
    press("180#26#A*C*DA#1**")
    assert board.ask("get")["settings"]["brightness"] == "75"
    board.ask("move", move="award leg 1", after=board.ask("status")["last"])
    board.chip.run(2500)
    # The night's menu and its results.
    press("#1*")
    assert board.ask("night")["night"]["next"] == "2 final"
    assert {"/house/night", "/house/figures"} <= board.chip.files().keys()
    assert "/crash.txt" not in board.chip.files()
    assert SOFT_REBOOT not in board.chip.usb.received
