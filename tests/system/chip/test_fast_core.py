import pytest

from chalker.install.firmware import fresh_files
from tests.system.chip import fast_core


@pytest.mark.skipif(not fast_core.compiled(), reason="there is no C compiler")
def test_the_firmware_starts_alike_on_both_cores_to_the_byte_and_the_cycle(power_on):
    def started(fast):
        chip = power_on(fresh_files(), fast=fast)
        chip.run(400)
        return chip.now, list(chip.mcu.core.registers), bytes(chip.mcu.sram)

    assert started(fast=True) == started(fast=False)
