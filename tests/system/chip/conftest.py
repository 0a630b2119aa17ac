import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.system.chip.bench import Bench
from tests.system.chip.emulator import Chip


@pytest.fixture(scope="session")
def uf2():
    path = os.environ.get("CHALKER_UF2")
    if not path:
        pytest.skip("CHALKER_UF2 does not name a stock MicroPython image for the RP2040")
    return Path(path)


@pytest.fixture
def power_on(uf2):
    """Makes a `Chip`, taking its arguments after the image, and closes it after the test."""
    with ExitStack() as chips:
        yield lambda *args, **options: chips.enter_context(Chip(uf2, *args, **options))


@pytest.fixture
def bench(power_on):
    return Bench(power_on)


@pytest.fixture
def bridge_bench(power_on):
    return Bench(power_on, "bridge")


@pytest.fixture
def keypad_bench(power_on):
    bench = Bench(power_on, "keypad")
    bench.evaluate("fit('keypad')")
    return bench
