"""Flipped bits in a folder's block and in the firmware, through the Pico's own flash driver."""

import pytest

from chalker.install.firmware import fresh_files
from chalker.sim.flash import Chip
from tests.support.faults import with_a_bit_flipped
from tests.support.flash_images import image_of
from tests.support.folder_blocks import with_moves_hidden
from tests.support.full_flash import play
from tests.support.wall import Wall
from tests.system.chip.wall_build import DARTBOARD, WallBuild


@pytest.mark.parametrize("later", [False, True])
def test_a_flipped_bit_that_hid_moves_is_warned_of(power_on, later):
    virtual = play(Wall(Chip(image_of(fresh_files())), dartboard=DARTBOARD).start(), 30)
    image = with_moves_hidden(virtual.chip.buffer, must_be_later_commit=later)
    damaged = Wall(Chip(image))

    board = WallBuild(power_on, skip=("scans", "refreshes"), volume=image)
    status = board.ask("status")
    assert "cut short" in status["flaw"]
    assert status["match"]["scores"] == damaged.scores != virtual.scores
    for after in range(status["last"], status["last"] + 12):
        state = board.ask("move", after=after, move="S1")["state"]
    assert state["scores"] == play(damaged, 12).scores


@pytest.mark.parametrize("is_damaged", [False, True])
def test_the_firmware_is_checked_soon_after_power_on(power_on, is_damaged):
    firmware = with_a_bit_flipped() if is_damaged else {}
    board = WallBuild(power_on, firmware, skip=("scans", "refreshes"))
    board.chip.run(1500)
    assert ("run chalker flash" in (board.ask("status")["flaw"] or "")) == is_damaged
