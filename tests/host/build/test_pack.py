"""Importing from a pack, under the real loader on the unix port."""

import struct
from binascii import crc32

import pytest

from chalker.build.layout import FOLDERS, MAIN, PACK_MARKER, loader_for, pack, placed_in
from chalker.errors import ChalkerError
from tests.support.flash_images import image_of
from tests.support.unix_board import printed_at_power_on

PROGRAM = "scoreboard/drivers/pico.py"


def files_with(program, modules):
    modules = modules | {PROGRAM: f"{program}\ndef run(): pass\n".encode()}
    return placed_in(FOLDERS[0], modules) | {MAIN: loader_for(FOLDERS[0])}


@pytest.fixture
def printed_by(tmp_path):
    return lambda *arguments: printed_at_power_on(tmp_path, image_of(files_with(*arguments)))


def test_a_dropped_module_is_imported_again_while_the_flash_is_written(printed_by):
    program = """
import os, sys
for turn in range(3):
    import scoreboard.games.one
    del sys.modules["scoreboard.games.one"]
    with open("/settings.json", "a") as file:
        file.write("x" * 5000)
print(os.stat("/settings.json")[6], os.statvfs("/")[2])
"""
    modules = {
        "scoreboard/games/__init__.py": b"",
        "scoreboard/games/one.py": b"print('one', end=' ')",
    }
    assert printed_by(program, modules) == "one one one 15000 352"


def test_the_pack_is_not_held_in_memory(printed_by):
    modules = {f"scoreboard/games/game_{n}.py": b"#" * 5000 for n in range(150)}
    program = "import gc, scoreboard.games.game_149\ngc.collect()\nprint(gc.mem_alloc())"
    alone = printed_by(program, {"scoreboard/games/game_149.py": b""})
    assert int(printed_by(program, modules)) - int(alone) < 10 * len(modules)


def test_a_module_that_is_not_there_is_an_import_error(printed_by):
    printed = printed_by("import scoreboard.games.two", {"scoreboard/games/one.py": b""})
    assert printed.endswith("ImportError: no module named 'scoreboard.games.two'")


def name_with_crc(wanted):
    """A path with that CRC-32, made by choosing the case of each letter of a long name."""

    def path(capitals):
        return "/scoreboard/" + "".join("aA"[capitals >> n & 1] for n in range(64)) + ".py"

    plain = crc32(path(0).encode())
    # The CRC is linear in the capitals, so this is Gaussian elimination.
    basis = []

    def reduce(change, capitals):
        for known, its_capitals in basis:
            if change ^ known < change:
                change, capitals = change ^ known, capitals ^ its_capitals
        return change, capitals

    for n in range(64):
        basis.append(reduce(crc32(path(1 << n).encode()) ^ plain, 1 << n))
    found = path(reduce(wanted ^ plain, 0)[1])
    assert crc32(found.encode()) == wanted
    return found[1:]


def test_a_key_is_not_mistaken_for_the_halves_of_two_others(printed_by):
    modules = {"A.py": b"", "AA.py": b""}
    (straddling,) = struct.unpack_from("<I", pack(modules), len(PACK_MARKER) + 4 + 2)
    name = name_with_crc(straddling)
    module = name.removesuffix(".py").replace("/", ".")
    assert printed_by(f"import {module}", modules | {name: b"print('found')"}) == "found"


def test_two_paths_with_one_key_are_refused():
    with pytest.raises(ChalkerError, match="rename one"):
        pack({"one.py": b"", name_with_crc(crc32(b"/one.py")): b""})


def test_a_pack_of_another_format_is_refused(tmp_path):
    files = files_with("print('started')", {})
    path = f"{FOLDERS[0]}/modules"
    files[path] = files[path].replace(b"pack 1", b"pack 2")
    printed = printed_at_power_on(tmp_path, image_of(files))
    assert printed.endswith(f"ValueError: {path} is not a pack of this format")
