"""Checks of what a build has loaded, and that it has released its hardware."""

LOADED = "[name.split('.')[-1] for name in __import__('sys').modules]"


def assert_released(bench):
    chip = bench.chip
    bench.evaluate("fit('none')")
    assert chip.driven_pins() == set()
    # Nor is any left with SPI or PIO.
    assert {pin.function_select for pin in chip.mcu.gpio} <= {5, 31}
    assert all(pio.stopped for pio in chip.mcu.pio)
    assert not any(channel.active for channel in chip.mcu.dma.channels)
