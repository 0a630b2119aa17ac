"""Runs `tests/system/unix/programs/year.py`, and reads its report of each night."""

import json
import re
import shutil
import subprocess
from functools import cache
from types import SimpleNamespace

from chalker.build.bytecode import HOST_ARCH, compile_firmware
from chalker.build.layout import FOLDERS, placed_in
from chalker.sim.board import DARTBOARD
from chalker.sim.flash import BLOCK_SIZE
from tests.support.commands import ROOT
from tests.support.dartboard_presses import read_dartboard
from tests.support.micropython import PROGRAMS, interpreter
from tests.support.wall import Wall

_NIGHT = re.compile(
    r"mem: total=(?P<allocated>\d+).*?free: (?P<free>\d+).*?max free sz: (?P<largest>\d+)"
    r".*?n_qstr=(?P<names>\d+).*?(?P<counts>\{.*?\})(?P<wear>[ \d]+)\n",
    re.S,
)
_HEAP_BLOCK = 32


@cache
def _image(free_blocks):
    wall = Wall()
    files = wall.board.files
    files.folder(FOLDERS[0])
    for path, data in placed_in(FOLDERS[0], compile_firmware(HOST_ARCH)).items():
        files.append(path, data)
    if free_blocks:
        files.append("/ballast", bytes(files.free_bytes() - free_blocks * BLOCK_SIZE))
    return wall.chip.buffer


def printed_by(program, folder):
    """Runs a shorter program, on a flash that holds only the firmware."""
    shutil.copytree(PROGRAMS, folder, dirs_exist_ok=True)
    (folder / "flash.img").write_bytes(_image(None))
    command = [*interpreter(), program, FOLDERS[0]]
    done = subprocess.run(command, cwd=folder, env={}, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr + done.stdout[-2000:]
    return done.stdout


def live(folder, nights, records, free_blocks=None, wraps=True, many_wraps=False, heap="400K"):
    """The totals at power-on and after each night of so many records.

    A file takes up all but `free_blocks`. Without `wraps` the counters have 60 bits.
    """
    folder.mkdir(exist_ok=True)
    (folder / "flash.img").write_bytes(_image(free_blocks))
    for source in (*PROGRAMS.glob("*.py"), ROOT / "tools/random_play.py"):
        shutil.copy(source, folder)
    plan = {
        "folder": FOLDERS[0],
        "beds": [[dart, *contact] for contact, dart in read_dartboard(DARTBOARD).items()],
        "nights": nights,
        "records": records,
        "wraps": wraps,
        "many_wraps": many_wraps,
    }
    (folder / "plan.json").write_text(json.dumps(plan))
    with open(folder / "nights.txt", "w") as printed:
        command = [*interpreter(heap=heap), "year.py"]
        done = subprocess.run(command, cwd=folder, env={}, stdout=printed, stderr=printed)
    text = (folder / "nights.txt").read_text()
    assert done.returncode == 0, text.rpartition("}")[2].partition("\n")[2] or text
    return read_nights(text)


def read_nights(printed):
    return [
        SimpleNamespace(
            allocated=int(night["allocated"]),
            free=int(night["free"]),
            largest=int(night["largest"]) * _HEAP_BLOCK,
            names=int(night["names"]),
            wear=[int(erases) for erases in night["wear"].split()],
            **json.loads(night["counts"]),
        )
        for night in _NIGHT.finditer(printed)
    ]
