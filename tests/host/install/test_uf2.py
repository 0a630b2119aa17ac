"""Reading an image, and naming what is wrong with one."""

import random

import pytest

from chalker.errors import ChalkerError
from chalker.install import models
from chalker.install.binary_info import Program
from chalker.install.uf2 import read_image
from tests.support.uf2s import FLASH, RISC_V, RP2040, block, uf2

GOOD = uf2()


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "image.uf2").write_bytes(content)
        return read_image(tmp_path / "image.uf2")

    return read


@pytest.mark.parametrize(
    "model", [models.PICO, models.PICO_W, models.PICO_2], ids=lambda m: m.board
)
def test_an_image_gives_its_chip_and_its_littlefs(read, model):
    image = read(uf2(model.board))
    assert image.chip == model.chip
    assert image.program == Program("MicroPython", "v1.29.0", model.board, model.storage)
    assert [each for each in models.BY_BOARD.values() if image.keeps(each.storage)] == [
        models.BY_BOARD[model.board]
    ]


def test_an_image_that_brings_files_of_its_own_keeps_none(read):
    assert not read(uf2(also_writes=[0xA0000])).keeps(models.PICO.storage)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is not a UF2 file"),
        (b"<!DOCTYPE html>".ljust(512), "is not a UF2 file"),
        (GOOD[:-100], "is truncated"),
        (GOOD[:-512], "is truncated"),
        (uf2("pico2")[:512], "is truncated"),
        (GOOD[:512] + bytes(512) + GOOD[1024:], "is damaged"),
        (GOOD[:512] * 2 + GOOD[1024:], "is damaged"),
        (uf2(family=0xADA52840), "is for another kind of chip"),
        (uf2("pico2", RISC_V), "take the Arm image"),
        (uf2(name="blink"), "holds 'blink' and is not MicroPython"),
        (block(FLASH, b"", 0, 1, RP2040), "uf2 is not MicroPython"),
        (uf2(version="v1.9.4"), "is MicroPython v1.9.4, and the firmware needs 1.24"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_named_for_what_it_is(read, content, cause):
    with pytest.raises(ChalkerError, match=cause):
        read(content)


def test_no_damage_brings_a_traceback(read):
    chance, refused = random.Random(1), 0
    for _ in range(400):
        content = bytearray(GOOD)
        for _ in range(8):
            content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            read(content)
        except ChalkerError:
            refused += 1
    assert 0 < refused < 400
