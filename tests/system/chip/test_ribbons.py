from itertools import pairwise

import pytest

from scoreboard import builds
from tests.system.chip.released_pins import assert_released
from tests.system.chip.stalls import begin_stall, contacts

SCAN_MS = 0.24
BUTTONS = builds.BRIDGE_BUTTON_LINE
FOUR = (17, 2, 9, 0)
TEN = (19, 1, 4, 3, 8, 15, 10, 12, 7, 16)


def sense_lines(driven):
    return [line for line in range(builds.RIBBON_LINES) if line not in driven]


def fit(bench, driven):
    bench.evaluate(f"changes.clear(), fit('bridge', {driven})")
    return bench.ribbons.pulls[driven[0] if driven else 0]


def touch(bench, line, sense, ms, after):
    bench.ribbons.touch(line, sense, ms, after)
    return {(line, sense): (bench.chip.now + after, ms)}


def assert_timed(found, touches, scans):
    """Each touch was read twice or more, and dated to the scan that first could see it."""
    for contact, (start, ms) in touches.items():
        [(closed, opened)] = found[contact]
        assert opened - closed >= 2
        assert scans[closed] == pytest.approx(start, abs=SCAN_MS + 0.03)
        assert scans[opened] == pytest.approx(start + ms, abs=SCAN_MS + 0.03)


@pytest.mark.parametrize(
    ("driven", "rise_us"), [(FOUR, 50), (TEN, 21), (tuple(range(19, 0, -1)), 11)]
)
def test_short_contacts_are_placed_at_any_phase_on_slow_lines(bridge_bench, driven, rise_us):
    bench = bridge_bench
    bench.ribbons.rise_us = rise_us
    scans = fit(bench, driven)
    senses = sense_lines(driven)
    touches = {}
    for index in range(max(len(driven), len(senses))):
        line, sense = driven[index % len(driven)], senses[index % len(senses)]
        touches |= touch(bench, line, sense, 0.5, after=1 + index * 0.97)
    for button in range(4):
        touches |= touch(bench, BUTTONS, button, 1, after=2 + button * 3.1)
    # The pins between the third button and the fourth are no buttons.
    for number in range(23, 27):
        bench.chip.mcu.gpio[number].set_input_value(number % 2 == 0)
    bench.chip.run(30)

    found = contacts(bench)
    assert found.keys() == touches.keys()
    assert_timed(found, touches, scans)
    assert bench.evaluate("scanner.scan_us, canvas") == (240, None)
    assert (scans[-1] - scans[1]) / (len(scans) - 2) == pytest.approx(SCAN_MS, rel=0.01)
    assert not any(bench.ribbons.pulls[line] for line in senses)


def test_a_single_driven_line_is_enough(bridge_bench):
    bench = bridge_bench
    fit(bench, (6,))
    bench.ribbons.touch(6, 19, 0.5, after=1)
    bench.ribbons.touch(BUTTONS, 3, 0.5, after=2)
    bench.chip.run(5)
    found = contacts(bench)
    assert list(found) == [(6, 19), (BUTTONS, 3)]
    assert all(opened - closed in (2, 3) for [(closed, opened)] in found.values())


def test_contacts_and_buttons_keep_their_times_through_a_slow_erase(bridge_bench):
    bench, chip = bridge_bench, bridge_bench.chip
    stuck = (3, 5)
    bench.ribbons.close(*stuck)
    scans = fit(bench, TEN)
    begin_stall(bench, "erase()")
    touches = touch(bench, 16, 0, 0.5, after=20) | touch(bench, 16, 2, 0.5, after=270)
    # On the stuck contact's sense line, and driven just after it.
    touches |= touch(bench, 8, 5, 0.5, after=100)
    touches |= touch(bench, BUTTONS, 1, 30, after=50) | touch(bench, BUTTONS, 3, 30, after=260)
    bench.result()
    assert chip.now - chip.erases[0] > 400

    found = contacts(bench)
    assert found.keys() == {stuck, *touches}
    assert found[stuck] == [[0, None]]
    assert_timed(found, touches, scans)
    assert max(later - earlier for earlier, later in pairwise(scans)) < 0.25


def test_a_driven_line_that_rises_too_late_is_no_contact(bridge_bench):
    bench = bridge_bench
    bench.ribbons.rise_us = 60
    fit(bench, TEN)
    bench.chip.run(5)
    assert bench.evaluate("changes") == []


def test_with_no_lines_given_a_press_shows_from_each_end_that_can_pull(bridge_bench):
    bench, ribbons = bridge_bench, bridge_bench.ribbons
    # Lines that were driven before must be sensed now.
    fit(bench, (0, 19, 7))
    ribbons.rise_us = 90
    fit(bench, ())
    ribbons.touch(19, 0, ms=5)
    ribbons.touch(BUTTONS, 2, ms=5)
    bench.chip.run(10)
    ribbons.diodes = True
    ribbons.touch(12, 7, ms=5)
    bench.chip.run(14)
    found = contacts(bench)
    assert found.keys() == {(19, 0), (0, 19), (BUTTONS, 2), (12, 7)}
    assert all(opened - closed >= 2 for [(closed, opened)] in found.values())
    scan_ms = bench.evaluate("scanner.scan_us") / 1000
    assert ribbons.pulls[5][-1] - ribbons.pulls[5][-2] == pytest.approx(scan_ms, rel=0.01)


def test_after_an_overflow_each_line_keeps_its_place(bridge_bench):
    bench, chip, ribbons = bridge_bench, bridge_bench.chip, bridge_bench.ribbons
    stuck, held = (19, 0), (1, 2)
    ribbons.close(*stuck)
    scans = fit(bench, TEN)
    chip.erase_ms = 40
    begin_stall(bench, "erase()")
    flickering = list(zip(TEN, sense_lines(TEN), strict=True))[2:]
    for contact in flickering:
        for flicker in range(100):
            ribbons.touch(*contact, 0.12, after=flicker * 0.37)
    chip.after(5, lambda: ribbons.close(*held))
    bench.result()
    chip.run(60)
    touches = touch(bench, 15, 18, 0.5, after=1)
    chip.run(4)

    assert bench.evaluate("scanner.overflows") == 1
    found = contacts(bench)
    assert found.keys() == {stuck, held, *touches}
    assert_timed(found, touches, scans)
    assert found[stuck] == [[0, None]]
    assert [opened for _, opened in found[held]] == [None]


def test_the_stamp_may_wrap_in_the_middle_of_a_scan(bridge_bench):
    bench, chip = bridge_bench, bridge_bench.chip
    scans = fit(bench, TEN)
    reader, steps = chip.mcu.pio[0].machines[0], len(TEN) + 1
    # Hours pass while Python sleeps, and the stamp is left 36 ms short of wrapping.
    skipped = 2**30 // steps - len(scans) - 150
    bench.begin("time.sleep_ms(15)")
    chip.run(12)
    reader.x -= steps * skipped
    bench.result()
    assert reader.x >> 30 == 3
    chip.run(30)
    assert reader.x >> 30 == 2
    touches = touch(bench, 15, 9, 0.5, after=1)
    chip.run(4)
    [(contact, [span])] = contacts(bench).items()
    assert_timed({contact: [[scan - skipped for scan in span]]}, touches, scans)


def test_the_bridge_can_be_fitted_again_and_again_and_then_lets_go(bridge_bench):
    bench = bridge_bench
    # More times than there are DMA channels or program memory for, were any kept.
    for driven in (FOUR, TEN):
        fit(bench, driven)
        bench.ribbons.touch(driven[1], 5, ms=1, after=1)
        bench.chip.run(5)
        assert contacts(bench).keys() == {(driven[1], 5)}
    assert_released(bench)
    assert not any(pin.input_override for pin in bench.chip.mcu.gpio)
