from itertools import pairwise

import pytest

from scoreboard import builds
from scoreboard.input.matrix import Matrix
from tests.system.chip.stalls import begin_stall, contacts

SCAN_MS = 0.96
PLACES = {name: contact for contact, name in builds.key_contacts().items()}
KEYS = "".join(builds.KEYPAD)


class Replay:
    """What the chip's driver reported, as a scanner for the application's inputs."""

    def __init__(self, bench):
        self.scan_us, self._changes = bench.evaluate("scanner.scan_us, changes")

    def drain(self, changed):
        for change in self._changes:
            changed(*change)
        return self._changes[-1][0]


def test_every_key_is_reported_at_its_place(keypad_bench):
    bench = keypad_bench
    for index, key in enumerate(KEYS):
        bench.keypad.press(key, ms=1.5, after=index * 2.1)
    bench.chip.run(38)
    found = contacts(bench)
    assert list(found) == [PLACES[key] for key in KEYS]
    assert all(len(spans) == 1 and spans[0][1] for spans in found.values())


def test_two_keys_of_a_column_are_both_read_and_no_line_is_driven_high(keypad_bench):
    bench = keypad_bench
    for key in "20":
        bench.keypad.press(key, ms=4)
    bench.chip.run(8)
    assert contacts(bench).keys() == {PLACES["2"], PLACES["0"]}
    bench.evaluate("fit('none')")
    assert bench.keypad.driven_high == set()


def test_presses_keep_their_order_and_timing_through_two_slow_erases(keypad_bench):
    bench, chip, keypad = keypad_bench, keypad_bench.chip, keypad_bench.keypad
    begin_stall(bench, "erase(), erase(), time.sleep_ms(100)")
    began = chip.now
    presses = [("1", 20), ("1", 200), ("*", 390), ("6", 600), ("#", 850)]
    for key, after in presses:
        keypad.press(key, ms=0.9, after=after - 2)  # A bounce.
        keypad.press(key, ms=30, after=after)
    bench.result()
    assert chip.now - chip.erases[0] > 900

    replay = Replay(bench)
    events = Matrix(replay).take_events()
    assert [event.key for event in events] == [key for key, _ in presses]
    for event, (_, after) in zip(events, presses, strict=True):
        assert keypad.scans[event.scan] == pytest.approx(began + after, abs=SCAN_MS)
    assert replay.scan_us == 1000 * SCAN_MS
    for earlier, later in pairwise(keypad.scans):
        assert later - earlier == pytest.approx(SCAN_MS, rel=0.02)
