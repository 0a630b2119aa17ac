"""Recovery and eviction load their code from deep in a move, on a Pico's small stack."""

from chalker.install.firmware import fresh_files
from chalker.sim.flash import Chip, LittleFiles
from tests.support.damage import SEGMENT, flipped
from tests.support.flash_images import files_in, image_of
from tests.support.full_flash import PADDING, fill, matches, play
from tests.support.wall import Wall
from tests.system.chip.wall_build import WallBuild


def test_a_damaged_and_full_flash_is_played_on(power_on):
    virtual = play(matches(Wall(), 2).start(), 30)
    files = fresh_files() | files_in(bytes(virtual.chip.buffer))
    files[SEGMENT] = flipped(files[SEGMENT], 8 * 100)
    chip = Chip(image_of(files))
    fill(LittleFiles(chip))

    board = WallBuild(power_on, skip=("scans", "refreshes"), volume=files_in(bytes(chip.buffer)))
    assert board.ask("status")["room"] == "low"
    assert [record[0] for record in board.ask("records", after=0)["records"]][:2] == [1, 3]
    last = board.ask("status")["last"]
    for after in range(last, last + 6):
        board.ask("tag", after=after, key="note", text=PADDING)
    assert board.ask("move", after=last + 6, move="T20")["state"]["scores"] == [426, 486]
    assert board.ask("status")["room"] == "lost"
