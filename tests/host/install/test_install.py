"""Installing over the real raw REPL onto real littlefs, with a small firmware that names itself."""

import random
from zlib import compress

import pytest
import serial

from chalker.build.bytecode import compile_firmware
from chalker.build.layout import FOLDERS, MAIN, loader_for, placed_in
from chalker.device import volume as volume_module
from chalker.device.repl import BoardError, LinkLostError, Repl
from chalker.errors import ChalkerError
from chalker.install.firmware import fresh_files, install, upload_bytes
from chalker.install.preflight import INLINE_BYTES, SPARE_BLOCKS, space_for
from tests.support.flash_images import BLOCK_BYTES, image_of
from tests.support.small_firmware import RECORDS, STRANGER, firmware, installed, update, volume_of
from tests.support.unix_board import printed_at_power_on

SLOW_TO_STOP = b"""
import sys, time
for _ in range(3):
    try:
        while True:
            print("running")
            time.sleep_ms(50)
    except KeyboardInterrupt as error:
        sys.print_exception(error)
"""


def test_a_first_install_leaves_the_fresh_files_in_the_room_it_asked_for(plug_in):
    board = plug_in(image_of({}))
    modules, pieces = compile_firmware(), []
    with volume_of(board) as volume:
        free = volume.free_bytes()
        install(volume, modules, pieces.append)
        used = free - volume.free_bytes()
    files = board.files()
    assert files == fresh_files()
    assert sum(pieces) == upload_bytes(modules)
    asked = space_for({path: len(content) for path, content in files.items()})
    assert abs(asked - SPARE_BLOCKS * BLOCK_BYTES - used) <= 2 * BLOCK_BYTES


def test_the_loader_takes_no_block_of_its_own():
    assert len(loader_for(FOLDERS[1])) <= INLINE_BYTES


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_loader_starts_its_own_folder_and_no_other_scoreboard(tmp_path, folder):
    files = {MAIN: loader_for(folder)}
    for place in (*FOLDERS, "/lib", "/fw", ""):
        files |= placed_in(place, firmware(place))
        files |= {f"{place}/{name}": code for name, code in firmware("loose").items()}
    assert printed_at_power_on(tmp_path, image_of(files)) == folder


def test_updates_take_the_folders_in_turn_and_touch_nothing_else(plug_in):
    others = RECORDS | {"/lib/theirs.py": b"pass"}
    board = plug_in(image_of(others))
    for name, folder in zip(("one", "two", "three"), (*FOLDERS, FOLDERS[0]), strict=True):
        assert update(board, firmware(name)).kept_main is None
        assert board.files() == others | installed(name, folder)


def test_a_cable_pulled_in_mid_upload_is_reported_and_leaves_the_old(plug_in, tmp_path):
    board = plug_in(image_of(installed("old", FOLDERS[0])))
    board.bytes_until_unplugged = 30_000
    with pytest.raises(LinkLostError, match="lost the board"):
        update(board, firmware("new") | {"noise.mpy": random.Random(2).randbytes(40_000)})
    assert any(path.startswith(FOLDERS[1]) for path in board.files())
    assert printed_at_power_on(tmp_path / "later", board.image()) == "old"


@pytest.mark.parametrize("seed", range(4))
def test_modules_that_come_go_move_or_are_damaged_on_the_board_end_up_right(plug_in, seed):
    chance = random.Random(seed)
    contents = [b"", b"short", *(chance.randbytes(chance.randrange(3000)) for _ in range(12))]
    old, new = (
        {f"m{n}.mpy": chance.choice(contents) for n in chance.sample(range(40), 30)} for _ in "ab"
    )
    before = placed_in(FOLDERS[0], old) | {MAIN: loader_for(FOLDERS[0])}
    pack = bytearray(before[f"{FOLDERS[0]}/modules"])
    # In the count, in a start, and in modules.
    pack[(17, 160, 1000, -1)[seed]] ^= 0x10
    board = plug_in(image_of(before | {f"{FOLDERS[0]}/modules": bytes(pack)}))
    update(board, new)
    assert board.files() == placed_in(FOLDERS[1], new) | {MAIN: loader_for(FOLDERS[1])}


def test_a_second_strangers_main_does_not_replace_the_first(plug_in):
    board = plug_in(image_of({MAIN: STRANGER, "/main-before-chalker.py": b"# the first"}))
    assert update(board, firmware("new")).kept_main == "/main-before-chalker-2.py"
    assert board.files()["/main-before-chalker.py"] == b"# the first"
    assert board.files()["/main-before-chalker-2.py"] == STRANGER


def test_bytes_damaged_on_the_way_are_never_switched_to(plug_in, monkeypatch):
    monkeypatch.setattr(
        volume_module,
        "compress",
        lambda piece, *options: compress(piece.replace(b"pad", b"bad"), *options),
    )
    before = installed("old", FOLDERS[0])
    board = plug_in(image_of(before))
    with pytest.raises(ChalkerError, match=r"modules did not reach the board's flash intact"):
        update(board, firmware("new"))
    assert board.files() == before


def test_a_full_flash_is_refused_before_anything_is_written(plug_in):
    before = installed("old", FOLDERS[0]) | {"/logs/1": bytes(48 * BLOCK_BYTES)}
    board = plug_in(image_of(before, blocks=64))
    with pytest.raises(ChalkerError, match=r"has \d+ KiB free and the firmware needs \d+ KiB"):
        update(board, firmware("new"))
    assert list(board.writes()) == []


def test_a_board_that_is_heard_stopping_is_given_time_to_reach_its_prompt(plug_in):
    board = plug_in(image_of({MAIN: SLOW_TO_STOP}))
    with Repl(serial.Serial(board.port)) as repl:
        with serial.Serial(board.port, timeout=60) as listener:
            assert listener.read_until(b"running").endswith(b"running")
        repl.interrupt(timeout=0)
        assert repl.evaluate("6 * 7") == 42


def test_an_exception_on_the_board_is_named(plug_in):
    board = plug_in(image_of({}))
    with volume_of(board) as volume, pytest.raises(BoardError, match=r"OSError.*ENOENT"):
        volume.digest("/absent")
