"""The heap that long matches of the heaviest games leave, with as many names as a match can have.

`pytest -s` prints it, and the emulated time from power-on to the resumed match.
"""

import random
import re

import pytest

from chalker.build.bytecode import compile_firmware
from chalker.build.layout import FOLDERS, MAIN, loader_for
from chalker.device.repl import SOFT_REBOOT
from chalker.install.firmware import fresh_files
from scoreboard.rules.asks import Darts, Dice
from tests.support.faults import firmware_that
from tests.support.flash_images import files_in
from tests.support.games import random_answer
from tests.support.wall import Wall
from tests.system.chip.wall_build import Host, WallBuild

# The most code, and the most room taken by moves. With these options nobody wins so soon.
GAMES = ("pokerdarts start-chips=200 length=30", "dice-blackjack-betting rounds=30")
MOVES = 400
PLAYERS = ", ".join(
    " + ".join(f"{side}{member} Featherstonehaugh-Lee" for member in "abc") for side in "ABCDEFGH"
)


def long_match(game):
    """On the virtual scoreboard, stopped where a dart or dice are due."""
    wall, chance = Wall().start(game, PLAYERS), random.Random(1)
    while wall.match.count() < MOVES or not isinstance(wall.match.game.ask(), Darts | Dice):
        wall.board.play(random_answer(wall.match.game, chance))
        wall.wait(20)
    return wall


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.split()[0])
def test_a_long_match_of_24_people_is_resumed_and_played_with_heap_to_spare(power_on, game):
    virtual = long_match(game)
    files = files_in(bytes(virtual.chip.buffer))
    records = {path: files[path] for path in files if path.startswith(("/journal/", "/logs/"))}
    before = virtual.ask("status")

    board = WallBuild(power_on, records, skip=("scans", "refreshes"))
    print(f"Power-on to resumed: {board.chip.now:.0f} ms")
    ask = virtual.match.game.ask()
    if isinstance(ask, Dice):
        board.press(*"1" * ask.count)
    else:
        board.press("start")
        board.touch("T20")
    assert board.ask("records", after=before["last"], wait=2000)["records"]
    board.press("undo")
    assert board.ask("records", after=before["last"] + 1, wait=2000)["records"]

    # A host sets the clock, which loads its driver.
    heap = board.ask("hello", time="2026-03-14T20:05:00")["heap"]
    print(f"Free heap: {heap} bytes")
    assert heap >= 48 * 1024
    after = board.ask("status")
    assert after["last"] == before["last"] + 2
    # The `board` tag names whichever board is asked.
    assert after["match"] | {"tags": None} == before["match"] | {"tags": None}


def test_the_names_in_all_the_code_fit_micropythons_table(power_on):
    """It keeps them for good, and the 2,541st would take 15 KB in one piece."""
    paths = [path for path in compile_firmware() if "__init__" not in path]
    names = " ".join(path.removesuffix(".mpy").replace("/", ".") for path in paths)
    code = f"""
for name in {names!r}.split():
    __import__(name)
    for name in [name for name in sys.modules if name.startswith("scoreboard")]:
        del sys.modules[name]
__import__("micropython").qstr_info()
"""
    main = loader_for(FOLDERS[0]).partition(b"from scoreboard")[0] + code.encode()
    chip = power_on(fresh_files() | {MAIN: main})
    printed = chip.run_until_output(b"n_str", within_ms=90_000)
    count = int(re.search(rb"n_qstr=(\d+)", printed)[1])
    print(f"{count} names")
    assert count <= 2540


def test_a_board_with_a_crowded_heap_restarts_as_a_match_begins_and_only_then(power_on):
    crowding = "globals().setdefault('held', crowd())"
    crowd = b"""
def crowd():
    held = []
    try:
        while True:
            held.append(bytes(3000))
    except MemoryError:
        return held[::2]
"""
    chip = power_on(firmware_that(crowding, "move == 33", crowd))
    board = Host(chip)
    board.ask("start", after=0, game="x01")
    chip.run(300)
    board.ask("move", after=1, move="S1")
    chip.run(300)
    board.ask("move", after=2, move="S2")
    assert SOFT_REBOOT not in chip.usb.received
    board.ask("start", after=3, game="x01 start=301")
    chip.run_until_output(SOFT_REBOOT)
    assert board.ask("status")["match"]["scores"] == [301, 301]
    assert "/crash.txt" not in chip.files()
