"""The settings' second copy replaces a damaged file, and never brings back old settings."""

import json
import random

import pytest

from chalker.sim.flash import Chip
from scoreboard.features.config.schema import with_defaults
from scoreboard.features.files.quarantine import QUARANTINE
from tests.support.damage import HARMS_TO_ANY_FILE, SETTINGS, SETTINGS_COPY, flipped
from tests.support.full_flash import fill, matches
from tests.support.releases import FIRST_RELEASE, unpack_release
from tests.support.transfers import Link, backup_of, restore
from tests.support.wall import Wall
from tests.system.faults.power_cuts import RecordingChip, cuts_of

# With these, the file is too long to be stored in its folder's block.
ROSTER = ", ".join(f"Christopher {count}" for count in range(40))


def settings_of(wall):
    return wall.ask("get")["settings"]


def is_reported(wall):
    return wall.ask("status")["damaged"]["settings"]


def damage(wall, *paths):
    files = wall.board.files
    for path in paths:
        files.replace(path, files.read(path)[:-6])
    return wall


def are_alike(wall):
    return wall.board.files.read(SETTINGS_COPY) == wall.board.files.read(SETTINGS) != b""


@pytest.mark.parametrize("path", [SETTINGS, SETTINGS_COPY])
def test_no_flipped_bit_in_one_file_changes_a_setting(path):
    wall = Wall(build="none", volume=9, roster="Zoë")
    before, data = settings_of(wall), wall.board.files.read(path)
    for byte in range(len(data)):
        wall.board.files.replace(path, flipped(data, 8 * byte + byte % 8))
        assert settings_of(wall.power_on()) == before
        assert are_alike(wall) and not is_reported(wall)


@pytest.mark.parametrize("harm", ["emptied", "cut", "a folder"])
def test_a_damaged_file_costs_no_setting_and_gives_no_warning(harm):
    wall = Wall(volume=9)
    before = settings_of(wall)
    HARMS_TO_ANY_FILE[harm](wall.board.files, SETTINGS)
    for _ in range(2):
        assert settings_of(wall.power_on()) == before
        assert not is_reported(wall) and not wall.says("damaged")
    wall.ask("set", key="brightness", value="7")
    assert are_alike(wall)
    assert settings_of(wall.power_on()) == before | {"brightness": "7"}


@pytest.mark.parametrize("is_full", [False, True])
def test_a_damaged_file_is_replaced_at_power_on(is_full):
    wall = Wall(roster=ROSTER)
    intact = wall.board.files.read(SETTINGS)
    damage(wall, SETTINGS)
    if is_full:
        fill(wall.board.files)
    files = backup_of(wall.power_on()).files
    assert files[SETTINGS] == intact
    assert is_full or files[QUARANTINE] == intact[:-6]


def test_with_both_damaged_the_defaults_are_reported_until_a_setting_is_changed():
    wall = damage(Wall(volume=9), SETTINGS, SETTINGS_COPY)
    damaged = wall.board.files.read(SETTINGS)
    for _ in range(2):
        assert settings_of(wall.power_on()) == with_defaults({})
        assert is_reported(wall)
    wall.ask("set", key="build", value="wall")
    assert not is_reported(wall) and not is_reported(wall.power_on())
    assert are_alike(wall)
    assert backup_of(wall).files[QUARANTINE] == damaged


def test_the_panel_says_so_when_a_setting_was_reset():
    wall = Wall()
    wall.board.files.replace(SETTINGS, b'{"settings": {"build": "wall", "volume": "loud"}}')
    assert wall.power_on().says("damaged settings")


def test_a_board_with_no_copy_gets_one_at_power_on():
    wall = Wall(volume=9)
    wall.board.files.remove(SETTINGS_COPY)
    assert are_alike(wall.power_on())


def test_a_full_board_starts_without_a_copy_and_evicts_nothing_for_one():
    wall = matches(Wall(build="none", roster=ROSTER), 3)
    wall.board.files.remove(SETTINGS_COPY)
    fill(wall.board.files)
    assert settings_of(wall.power_on())["roster"] == ROSTER
    assert not is_reported(wall)
    assert (wall.ask("hello")["first"], wall.board.files.read(SETTINGS_COPY)) == (1, b"")


def test_a_copy_that_cannot_be_brought_up_to_date_is_deleted():
    wall = Wall(build="none", volume=9)
    fill(wall.board.files, leaving=2)
    assert wall.ask("set", key="volume", value="7")["settings"]["volume"] == "7"
    assert not wall.board.files.read(SETTINGS_COPY)


def test_a_hand_edit_reaches_the_copy():
    wall = Wall(volume=9)
    wall.board.files.replace(SETTINGS, b'{"settings": {"volume": "7"}}')
    assert settings_of(damage(wall.power_on(), SETTINGS).power_on())["volume"] == "7"


def test_deleting_the_file_resets_the_settings_and_deletes_the_copy():
    wall = Wall(volume=9)
    wall.board.files.remove(SETTINGS)
    assert settings_of(wall.power_on()) == with_defaults({})
    assert not is_reported(wall) and not wall.board.files.read(SETTINGS_COPY)


def test_a_backup_has_no_copy_and_a_restore_does_not_fall_back_on_the_old_one():
    source, wall = Wall(build="none", volume=3), Wall(build="none", volume=9)
    assert SETTINGS_COPY not in backup_of(source).files
    restore(Link(wall), backup_of(source))
    assert are_alike(wall)
    wall.ask("set", key="volume", value="9")
    restore(Link(wall), backup_of(damage(source, SETTINGS)))
    assert (settings_of(wall)["volume"], is_reported(wall)) == ("50", True)


@pytest.mark.parametrize("roster", ["Ann", ROSTER], ids=["short", "long"])
@pytest.mark.parametrize("during", ["a change", "a repair"])
def test_after_any_power_cut_the_files_agree_on_the_old_settings_or_the_new(during, roster):
    wall = Wall(RecordingChip(), build="none", volume=9, roster=roster)
    allowed = [settings_of(wall)]
    if during == "a repair":
        damage(wall, SETTINGS)
    image = bytes(wall.chip.buffer)
    wall.chip.writes.clear()
    if during == "a repair":
        wall.power_on()
    else:
        allowed.append(wall.ask("set", key="volume", value="7")["settings"])
    assert wall.chip.writes
    for _, cut in cuts_of(image, wall.chip.writes, random.Random(1), ways=4):
        again = Wall(Chip(cut))
        assert settings_of(again) in allowed
        assert are_alike(again) and not is_reported(again)


CHANGE_THE_VOLUME = """
import json, sys
from pathlib import Path
from chalker.sim.flash import Chip
from tests.support.wall import Wall

image = Path(sys.argv[1])
wall = Wall(Chip(image.read_bytes()))
print(json.dumps([wall.ask("get")["settings"], wall.ask("status")["damaged"]["settings"]]))
wall.ask("set", key="volume", value="7")
image.write_bytes(wall.chip.buffer)
"""


def test_the_first_release_reads_these_settings_and_its_changes_outrank_the_copy(tmp_path):
    wall, image = Wall(volume=9, roster="Zoë"), tmp_path / "flash.img"
    image.write_bytes(wall.chip.buffer)
    printed = unpack_release(FIRST_RELEASE, tmp_path).python(CHANGE_THE_VOLUME, image)
    settings, is_damaged = json.loads(printed)
    assert (settings["volume"], settings["roster"], is_damaged) == ("9", "Zoë", False)
    again = Wall(Chip(image.read_bytes()))
    assert settings_of(again) == settings_of(wall) | {"volume": "7"}
    assert are_alike(again)
