"""The end of a long match, which is counted from flash. `pytest -s` prints the emulated time."""

import json

from tests.support.flash_images import files_in
from tests.support.matches import play
from tests.support.wall import Wall
from tests.system.chip.wall_build import SETTINGS, WallBuild

LEGS = 56
# Ann wins it in 11 darts.
LEG = "first 1; T20 T20 S20; S20 S5 S1; T20 T20 S20; S20 S5 S1; T20 T20 T7; S20 S5 S1; D20 D20"


def test_a_long_match_is_counted_within_the_stack_and_the_watchdogs_patience(power_on):
    virtual = Wall().start(f"x01 legs={LEGS}")
    play(virtual.board, ";".join([LEG] * LEGS).removesuffix(" D20"))
    files = files_in(bytes(virtual.wait(2000).chip.buffer))
    records = {path: files[path] for path in files if path.startswith(("/journal/", "/logs/"))}
    settings = SETTINGS | {"settings": SETTINGS["settings"] | {"roster": "Ann, Bob"}}
    records["/settings.json"] = json.dumps(settings).encode()

    board = WallBuild(power_on, records, skip=("scans", "refreshes"))
    last = board.ask("move", move="D20", after=board.ask("hello")["last"])["record"]
    began = board.chip.now
    # Replacing the match has it counted at once, from deep in the stack.
    board.ask("start", game="x01", after=last)
    print(f"{virtual.match.count() + 1} moves counted in {board.chip.now - began:.0f} ms")
    assert b'"best 501 leg", "Ann", -11' in board.chip.files()["/house/figures"]
    assert board.ask("status")["last"] == last + 1
    print(f"Free heap: {board.ask('hello')['heap']} bytes")


def test_the_figures_are_loaded_from_the_deepest_menu_that_starts_a_match(power_on):
    board = WallBuild(power_on, skip=("scans", "refreshes"))
    board.ask("start", game="x01 start=40", players="Ann, Bob", after=0)
    for after, move in enumerate(["S20", "D10"], 1):
        board.ask("move", move=move, after=after)
    board.press("C", "*")  # They end the announcements, which the counting waits for.
    board.chip.run(2000)
    assert b"Ann" in board.chip.files()["/house/figures"]
    board.ask("move", move="undo", after=3)
    for key in "D1DD":
        board.press(key)
        board.ask("hello")
    assert board.ask("status")["match"]["scores"] == [40, 40]
    assert b"Ann" not in board.chip.files()["/house/figures"]
