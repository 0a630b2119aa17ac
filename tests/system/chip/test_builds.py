"""Each display with each input, apart from the wall build's pair."""

import pytest
from rp2040py.peripherals.dma import BUSY, CHN_AL1_CTRL, EN

from tests.system.chip import max7219
from tests.system.chip.bench import Bench
from tests.system.chip.released_pins import LOADED, assert_released


def last_changes(bench):
    bench.chip.run(8)
    return [change[1:] for change in bench.evaluate("changes")]


def test_the_keypad_build_can_be_fitted_again_and_again_and_then_lets_go(keypad_bench):
    bench = keypad_bench
    # More times than there are DMA channels or program memory for, were any kept.
    for _ in range(2):
        bench.evaluate("changes.clear(), fit('keypad'), canvas.box(0, 0, 32, 16, 4), canvas.show()")
        bench.keypad.press("D", ms=2, after=1)
        assert last_changes(bench) == [(3, 1 << 15), (3, 0)]
        assert set(bench.strips.pixels) == {1}
    assert "panel" not in bench.evaluate(LOADED)

    bench.strips.modules[2][max7219.LAMP_TEST] = 1
    assert_released(bench)
    assert bench.strips.pixels == max7219.DARK


def test_the_panel_works_with_the_keypad(power_on):
    bench = Bench(power_on, "hub75+keys")
    bench.evaluate("fit('hub75+keys'), canvas.box(0, 0, 64, 32, 6), canvas.show()")
    # The first column is on the pin that the panel has for E.
    bench.keypad.press("7", ms=2, after=1)
    assert last_changes(bench) == [(2, 1 << 12), (2, 0)]
    assert set(bench.panel.pixels) == {6}
    assert "strips" not in bench.evaluate(LOADED)
    assert_released(bench)
    assert bench.keypad.driven_high == set()


@pytest.mark.parametrize("build", ["wall", "bridge"])
def test_dma_is_set_up_alike_with_an_early_pico_2s_wrong_defaults(power_on, build):
    bench = Bench(power_on, build)
    controls = []
    for dma in ("rp2.DMA", "Pico2Dma"):
        bench.evaluate(f"setattr(rp2, 'DMA', {dma}), fit({build!r})")
        channels = bench.chip.mcu.dma.channels
        controls.append([channel.read_uint32(CHN_AL1_CTRL) & ~BUSY for channel in channels])
    assert sum(control & EN for control in controls[0]) == 7
    assert controls[1] == controls[0]


def test_the_strips_work_with_the_scanner(power_on):
    bench = Bench(power_on, "max7219+scanner")
    bench.evaluate("fit('max7219+scanner'), canvas.box(0, 0, 32, 16, 1), canvas.show()")
    bench.matrix.touch(9, 3, ms=1, after=1)
    assert last_changes(bench) == [(9, 1 << 3), (9, 0)]
    assert set(bench.strips.pixels) == {1}
    assert "keypad" not in bench.evaluate(LOADED)
    assert_released(bench)
