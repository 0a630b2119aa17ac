"""MicroPython's unix port, which `make test` installs."""

import os

import pytest

from tests.support.commands import ROOT

MICROPYTHON = ROOT / ".tools/micropython/bin/micropython"
PROGRAMS = ROOT / "tests/system/unix/programs"


def interpreter(compiles=False, heap="400K"):
    """Its objects take about twice the Pico's room, so 400 KB stands for the Pico's heap.

    A Pico runs bytecode. Compiling the firmware's source takes more, in large pieces.
    """
    if not MICROPYTHON.exists() and not os.environ.get("CI"):
        pytest.skip("MicroPython's unix port is not installed: `make test` fetches it")
    return [MICROPYTHON, "-X", f"heapsize={'4M' if compiles else heap}"]
