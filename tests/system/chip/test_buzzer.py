from math import log10

import pytest
from rp2040py.gpio_pin import GPIOPinState

from scoreboard import builds
from tests.system.chip.bench import Bench
from tests.system.chip.buzzer import Buzzer
from tests.system.chip.released_pins import assert_released


def test_the_volume_goes_in_even_steps_of_loudness(keypad_bench):
    buzzer = Buzzer(keypad_bench.chip, builds.BUZZER_PIN)
    for hertz, volume, decibels in (
        (4000, 100, 0),
        (880, 90, -3),
        (2093, 50, -15),
        (1500, 10, -27),
    ):
        keypad_bench.evaluate(f"board.sound({hertz}, {volume})")
        pitch, strength = buzzer.listen(ms=6)
        assert pitch == pytest.approx(hertz, rel=0.005)
        assert 20 * log10(strength) == pytest.approx(decibels, abs=0.5)


@pytest.mark.parametrize(
    ("build", "number"), [("keypad", builds.BUZZER_PIN), ("bridge", builds.BRIDGE_BUZZER_PIN)]
)
def test_it_rests_low_and_is_silenced_by_a_fitting(power_on, build, number):
    bench = Bench(power_on, build)
    buzzer = Buzzer(bench.chip, number)
    bench.evaluate("board.sound(2000, 100)")
    assert bench.chip.driven_pins() == set()

    bench.evaluate(f"fit({build!r})")
    # At this pitch a stop soon after the start falls while the pin is high.
    for silence in ("board.sound(40, 0)", "board.sound(0, 100)"):
        bench.evaluate(f"board.sound(40, 100), time.sleep_ms(1), {silence}")
        assert buzzer.listen(ms=2) is None
        assert buzzer.pin.value is GPIOPinState.LOW
    bench.evaluate("board.sound(2000, 100)")
    assert buzzer.listen(ms=3)
    bench.evaluate(f"fit({build!r})")
    assert buzzer.listen(ms=2) is None
    assert buzzer.pin.value is GPIOPinState.INPUT_PULL_DOWN
    bench.evaluate("board.sound(2000, 100)")
    assert_released(bench)
