"""Damage to littlefs's own commits, which it silently drops as an interrupted write."""

import faulthandler
import multiprocessing
import random
import signal
from collections import Counter

import pytest
from littlefs import LittleFSError

from chalker.errors import ChalkerError
from chalker.sim.board import VirtualBoard
from chalker.sim.flash import BLOCK_SIZE, Chip
from scoreboard.features.files.quarantine import QUARANTINE
from tests.support.damage import TAIL, flipped
from tests.support.flash_images import files_in
from tests.support.folder_blocks import folder_blocks, with_moves_hidden
from tests.support.full_flash import play
from tests.support.soak import sized
from tests.support.transfers import backup_of
from tests.support.wall import Wall
from tests.system.faults.power_cuts import RecordingChip, cuts_of

WARNING = "a save was cut short or damaged: check the score"


def played(matches, **settings):
    wall = Wall(volume=9, **settings)
    for _ in range(matches):
        play(wall.start(), 100, "MISS")
    return play(wall.start(), 57)


def stored(image):
    """What the owner has put there."""
    files = files_in(bytes(image))
    return {path: files[path] for path in files if path != QUARANTINE and "/cache/" not in path}


def flaw_of(wall):
    return wall.ask("status")["flaw"] or ""


def outcome_of(image, intact):
    """What a power-on makes of that flash. `intact` is what it stored before the damage."""
    try:
        is_harmless = stored(image) == intact
    except LittleFSError:
        is_harmless = False
    try:
        wall = Wall(Chip(image))
    except ChalkerError:
        return "not mounted"
    if is_harmless:
        assert stored(wall.chip.buffer) == intact
    else:
        assert flaw_of(wall) == WARNING
        # The dropped bytes cannot be kept if their folder is unreadable. That is then moved away.
        assert wall.board.files.read(QUARANTINE) or "damaged-1" in wall.board.files.folder("/")
    is_warned_of = bool(flaw_of(wall))
    assert not flaw_of(wall.power_on())
    assert play(wall.start(), 3).power_on().scores == [498, 501]
    if is_harmless:
        return "harmless, but warned of" if is_warned_of else "harmless"
    return "warned of"


def outcome_in_a_child(image, intact):
    """The host's littlefs has assertions that abort the process, so each trial has its own."""
    context = multiprocessing.get_context("fork")
    results = context.SimpleQueue()

    def run():
        faulthandler.disable()
        results.put(outcome_of(image, intact))

    child = context.Process(target=run)
    child.start()
    child.join()
    if child.exitcode == -signal.SIGABRT:
        return "littlefs aborted"
    assert child.exitcode == 0
    return results.get()


# littlefs moves a busy folder to other blocks about every thousand moves.
@pytest.mark.parametrize("matches", [0, sized(25, 300)])
def test_a_flipped_bit_in_a_folders_block_is_harmless_or_is_warned_of(matches, monkeypatch):
    image = bytes(played(matches, build="none").chip.buffer)
    # A virtual board would rewrite a lost serial number before the check. A Pico's is in its chip.
    monkeypatch.setattr(VirtualBoard, "_commission", lambda board: None)
    intact, chance = stored(image), random.Random(matches)
    starts = [block * BLOCK_SIZE for block in folder_blocks(image)]
    places = [at for start in starts for at in range(start, start + BLOCK_SIZE)]
    written = [at for at in places if image[at] != 0xFF]
    tried = chance.sample(written, sized(120, min(len(written), 6000)))
    tried += chance.sample(places, sized(20, 500))
    outcomes = Counter(
        outcome_in_a_child(flipped(image, 8 * at + chance.randrange(8)), intact) for at in tried
    )
    print(f"{len(tried)} flipped bits in the folders after {matches} matches: {dict(outcomes)}")
    assert outcomes["warned of"] > len(tried) // 10
    assert outcomes["not mounted"] + outcomes["littlefs aborted"] < len(tried) // 20


def test_a_flipped_bit_in_a_blocks_revision_is_harmless_or_is_warned_of():
    wall = played(0, build="none")
    outcomes = Counter()
    # The revisions of a pair are sometimes a single bit apart, and sometimes not.
    for _ in range(sized(2, 8)):
        image = bytes(play(wall, 11).chip.buffer)
        intact = stored(image)
        for block in folder_blocks(image):
            if b"tail" in image[block * BLOCK_SIZE :][:BLOCK_SIZE]:
                for bit in sized((0, 1, 2, 30, 31), range(32)):
                    outcomes[outcome_of(flipped(image, 8 * BLOCK_SIZE * block + bit), intact)] += 1
    assert outcomes["warned of"] and outcomes["harmless"] and not outcomes["not mounted"]


def test_an_intact_flash_is_not_warned_of_or_written_to():
    wall = Wall(RecordingChip(played(3).chip.buffer))
    assert (flaw_of(wall), wall.chip.writes) == ("", [])


def test_dropped_moves_are_warned_of_once_and_their_bytes_are_kept():
    wall = played(0)
    again = Wall(Chip(with_moves_hidden(wall.chip.buffer)))
    assert again.scores != wall.scores
    assert again.says("cut short") and flaw_of(again) == WARNING
    assert wall.board.files.read(TAIL) in backup_of(again).files[QUARANTINE]
    assert not flaw_of(again.power_on())


def test_a_dropped_setting_is_warned_of_once():
    wall = played(0, build="none")
    wall.ask("set", key="volume", value="7")
    wall.chip.buffer[wall.chip.buffer.index(b'"volume": "7"')] ^= 1
    assert flaw_of(wall.power_on()) == WARNING
    assert (wall.ask("get")["settings"]["volume"], flaw_of(wall.power_on())) == ("9", "")


def test_the_message_waits_for_someone_to_come():
    wall = Wall(Chip(with_moves_hidden(played(0, idle_minutes=1).chip.buffer)))
    assert wall.wait(200_000).says("cut short")
    assert wall.keys("#").shows("ANN")
    assert not wall.wait(200_000).shows("ANN")


@pytest.mark.parametrize("seed", range(sized(2, 12)))
def test_a_power_cut_while_dropped_commits_are_kept_loses_nothing_more(seed):
    wall = play(played(0, build="none"), seed)
    # A block that has just been compacted has no later commit yet.
    while not (image := with_moves_hidden(wall.chip.buffer, must_be_later_commit=True)):
        play(wall, 1)
    uncut = Wall(RecordingChip(image))
    assert uncut.chip.writes
    for _, cut in cuts_of(image, uncut.chip.writes, random.Random(seed)):
        assert Wall(Chip(cut)).ask("status")["match"] == uncut.ask("status")["match"]


@pytest.mark.parametrize("moves", [1, 50])
def test_a_bit_that_flips_in_mid_match_costs_nothing_once_another_move_is_saved(moves):
    wall = played(0, build="none")
    wall.chip.buffer[:] = with_moves_hidden(wall.chip.buffer)
    scores = play(wall, moves).scores
    assert wall.power_on().scores == scores
