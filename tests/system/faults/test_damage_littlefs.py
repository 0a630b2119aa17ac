"""Damage to littlefs's own records, which it would take for a torn write and pass over."""

import random
from collections import Counter

import pytest
from littlefs import LittleFSError

from chalker.errors import ChalkerError
from chalker.sim.flash import BLOCK_SIZE, Chip, LittleFiles
from scoreboard.features.files.quarantine import KEPT
from tests.support.damage import TAIL, flipped
from tests.support.flash_images import files_in
from tests.support.folder_blocks import folder_blocks, with_moves_hidden
from tests.support.full_flash import play
from tests.support.soak import sized
from tests.support.transfers import backup_of
from tests.support.wall import Wall
from tests.system.faults.power_cuts import PAGE_BYTES, RecordingChip, cuts_of

MENDED, NOT_MENDED = "was mended", "check the score"


def played(matches, **settings):
    wall = Wall(volume=9, **settings)
    for _ in range(matches):
        play(wall.start(), 100, "MISS")
    return play(wall.start(), 57)


def stored(image):
    """What the owner has put there."""
    files = files_in(bytes(image))
    return {path: files[path] for path in files if path != KEPT and "/cache/" not in path}


def flaw_of(wall):
    return wall.ask("status")["flaw"] or ""


def outcome_of(image, sound):
    """What a power-on makes of that flash, which must then be as the sound one."""
    try:
        by_littlefs = stored(image)
    except LittleFSError:
        by_littlefs = None
    try:
        wall = Wall(Chip(image))
    except ChalkerError:
        return "not mounted"
    assert stored(wall.chip.buffer) == sound
    if by_littlefs == sound:
        assert NOT_MENDED not in flaw_of(wall)
        return "harmless"
    assert MENDED in flaw_of(wall) and wall.board.files.read(KEPT)
    scores = play(wall, 1, "MISS").scores
    assert (flaw_of(wall.power_on()), wall.scores) == ("", scores)
    return "mended"


# littlefs moves a busy folder to other blocks about every thousand moves.
@pytest.mark.parametrize("matches", [0, sized(25, 300)])
def test_a_flipped_bit_in_a_folders_block_costs_nothing(matches):
    image = bytes(played(matches, build="none").chip.buffer)
    sound, chance = stored(image), random.Random(matches)
    starts = [block * BLOCK_SIZE for block in folder_blocks(image)]
    places = [at for start in starts for at in range(start, start + BLOCK_SIZE)]
    written = [at for at in places if image[at] != 0xFF]
    tried = chance.sample(written, sized(120, min(len(written), 6000)))
    tried += chance.sample(places, sized(20, 500))
    outcomes = Counter(
        outcome_of(flipped(image, 8 * at + chance.randrange(8)), sound) for at in tried
    )
    print(f"{len(tried)} flipped bits in the folders after {matches} matches: {dict(outcomes)}")
    assert outcomes["mended"] > len(tried) // 10
    assert outcomes["not mounted"] < len(tried) // 20


def test_every_bit_of_a_blocks_revision_is_mended():
    wall = played(0, build="none")
    outcomes = Counter()
    # The revisions of a pair are sometimes a single bit apart, and sometimes not.
    for _ in range(sized(2, 8)):
        image = bytes(play(wall, 11).chip.buffer)
        sound = stored(image)
        for block in folder_blocks(image):
            if b"tail" in image[block * BLOCK_SIZE :][:BLOCK_SIZE]:
                for bit in sized((0, 1, 2, 30, 31), range(32)):
                    outcomes[outcome_of(flipped(image, 8 * BLOCK_SIZE * block + bit), sound)] += 1
    assert outcomes.keys() == {"mended", "harmless"}


def test_the_panel_says_so_and_has_the_right_score():
    wall = played(0)
    again = Wall(Chip(with_moves_hidden(wall.chip.buffer)))
    assert again.says(MENDED)
    assert again.scores == wall.scores
    assert backup_of(again).files[KEPT]
    assert not again.power_on().says(MENDED)


def test_what_one_bit_cannot_mend_is_told_of_once_and_kept():
    wall = played(0)
    again = Wall(Chip(with_moves_hidden(wall.chip.buffer, bits=2)))
    assert again.scores != wall.scores
    assert again.says("cut short") and NOT_MENDED in flaw_of(again)
    assert wall.board.files.read(TAIL) in backup_of(again).files[KEPT]
    assert not flaw_of(again.power_on())


@pytest.mark.parametrize(("flips", "volume", "said"), [(1, "7", MENDED), (3, "9", NOT_MENDED)])
def test_a_setting_that_littlefs_has_dropped_is_mended_or_told_of_once(flips, volume, said):
    wall = played(0, build="none")
    wall.ask("set", key="volume", value="7")
    wall.chip.buffer[wall.chip.buffer.index(b'"volume": "7"')] ^= flips
    assert said in flaw_of(wall.power_on())
    assert (wall.ask("get")["settings"]["volume"], flaw_of(wall.power_on())) == (volume, "")


def test_the_message_waits_for_someone_to_come():
    wall = Wall(Chip(with_moves_hidden(played(0, idle_minutes=1).chip.buffer, bits=2)))
    assert wall.wait(200_000).says("cut short")
    assert wall.keys("#").shows("ANN")
    assert not wall.wait(200_000).shows("ANN")


@pytest.mark.parametrize("seed", range(sized(2, 12)))
def test_a_power_cut_while_it_mends_loses_nothing(seed):
    wall = play(played(0, build="none"), seed)
    # A block that has just been compacted has no later commit yet.
    while not (image := with_moves_hidden(wall.chip.buffer, must_be_later_commit=True)):
        play(wall, 1)
    chip = Wall(RecordingChip(image)).chip
    assert sum(len(data) == PAGE_BYTES for _, data in chip.writes) > 1
    for _, cut in cuts_of(image, chip.writes, random.Random(seed)):
        assert Wall(Chip(cut)).ask("status")["match"] == wall.ask("status")["match"]


def test_a_bit_that_flips_in_mid_match_costs_nothing():
    for moves in 0, 1, 50:
        wall = played(0, build="none")
        wall.chip.buffer[:] = with_moves_hidden(wall.chip.buffer)
        scores = play(wall, moves).scores
        assert wall.power_on().scores == scores


def test_a_mend_is_taken_back_if_littlefs_would_then_not_mount():
    wall = played(0, build="none")
    before = bytes(wall.chip.buffer)
    wall.board.files.folder("/zzz")
    image = bytearray(wall.chip.buffer)
    # Hide the commit that made the folder, and let its blocks be used for something else.
    image[next(at for at in range(len(image)) if image[at] != before[at]) + 12] ^= 1
    for block in folder_blocks(wall.chip.buffer) - folder_blocks(before):
        image[block * BLOCK_SIZE : (block + 1) * BLOCK_SIZE] = bytes(BLOCK_SIZE)
    assert "zzz" not in LittleFiles(Chip(image)).folder("/")
    again = Wall(Chip(image))
    assert NOT_MENDED in flaw_of(again)
    assert again.power_on().scores == wall.scores


def test_a_mend_is_taken_back_if_it_brings_back_a_file_whose_blocks_have_been_used_again():
    wall = played(0, build="none")
    files = wall.board.files
    files.folder("/lib")
    files.append("/lib/theirs", bytes(30_000))
    wall.chip.buffer[wall.chip.buffer.index(b"theirs")] ^= 1
    for number in range(400):
        files.replace("/journal/other", random.Random(number).randbytes(4000))
    assert NOT_MENDED in flaw_of(wall.power_on())
    assert play(wall, 100, "MISS").power_on().scores == [471, 474]
    assert wall.board.files.free_bytes()


def test_blocks_to_which_only_a_flaw_leads_raise_no_alarm():
    """The top folder's old commits name pairs that littlefs has since moved."""
    image = bytes(played(200, build="none").chip.buffer)
    sound = stored(image)
    starts = [block * BLOCK_SIZE + 5 for block in folder_blocks(image)]
    places = [at for start in starts for at in range(start, start + BLOCK_SIZE, 2 * PAGE_BYTES)]
    assert "mended" in {outcome_of(flipped(image, 8 * at), sound) for at in places}


def test_a_bit_that_is_stuck_is_not_said_to_be_mended():
    wall = played(0, build="none")
    image = with_moves_hidden(wall.chip.buffer)
    [stuck] = [at for at, byte in enumerate(image) if byte != wall.chip.buffer[at]]

    class Worn(Chip):
        def store(self, start, data):
            super().store(start, data)
            self.buffer[stuck] = self.buffer[stuck] & ~1 | image[stuck] & 1
            return 0

    assert NOT_MENDED in flaw_of(Wall(Worn(image)))
