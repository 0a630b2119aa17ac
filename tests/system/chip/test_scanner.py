from itertools import pairwise

from tests.system.chip.stalls import begin_stall, contacts

SCAN_MS = 0.24
STEP_MS = SCAN_MS / 16
# The emulator's PIO gains a little on its clock.
SLACK_MS = 0.002


def assert_first_scan_after(bench, moment, line, scan):
    sensed = bench.matrix.scans[scan] + line * STEP_MS
    assert -SLACK_MS <= sensed - moment <= SCAN_MS + SLACK_MS


def assert_timed(bench, found, touches):
    for (line, sense), (start, ms) in touches.items():
        [(closed, opened)] = found[line, sense]
        assert opened - closed >= 2
        assert_first_scan_after(bench, start, line, closed)
        assert_first_scan_after(bench, start + ms, line, opened)


def touch(bench, line, sense, ms, after):
    bench.matrix.touch(line, sense, ms, after)
    return {(line, sense): (bench.chip.now + after, ms)}


def test_short_contacts_are_placed_and_timed_on_every_line_at_any_phase(bench):
    bench.evaluate("fit('wall')")
    touches = {}
    for line in range(16):
        touches |= touch(bench, line, line, 0.5, after=1 + line * 0.93)
        touches |= touch(bench, line, 15 - line, 1, after=2 + line * 0.67)
    bench.chip.run(25)

    found = contacts(bench)
    assert found.keys() == touches.keys()
    assert_timed(bench, found, touches)
    assert bench.evaluate("scanner.scan_us") == SCAN_MS * 1000


def test_drain_vouches_for_the_scans_that_are_over(bench):
    bench.evaluate("fit('wall')")
    before = len(bench.matrix.scans)
    vouched = bench.evaluate("scanner.drain(print)")
    assert before - 1 <= vouched < len(bench.matrix.scans)


def test_scanning_and_refresh_carry_on_through_two_slow_erases(bench):
    chip, matrix = bench.chip, bench.matrix
    stuck, released, held = (0, 3), (1, 11), (15, 12)
    matrix.close(*stuck)
    matrix.close(*released)
    bench.evaluate("fit('wall'), canvas.box(0, 0, 64, 32, 5), canvas.show()")
    begin_stall(bench, "erase(), erase(), time.sleep_ms(100)")
    began, drops = chip.now, chip.backlog_drops
    chip.after(5, lambda: matrix.close(*held))
    chip.after(9, lambda: matrix.open(*released))
    touches = touch(bench, 0, 4, 0.5, after=20) | touch(bench, 0, 5, 1, after=270)
    touches |= touch(bench, 15, 0, 0.5, after=880)
    chip.run(390)
    # The processor's longest instructions cost the emulator's PIO a few cycles; a stall must not.
    assert chip.backlog_drops == drops
    bench.result()
    assert chip.now - chip.erases[0] > 900

    found = contacts(bench)
    assert found.keys() == {stuck, released, held, *touches}
    assert_timed(bench, found, touches)
    assert found[stuck] == [[0, None]]
    [(pressed, still_down)] = found[held]
    assert still_down is None
    assert_first_scan_after(bench, began + 5, held[0], pressed)
    [(_, let_go)] = found[released]
    assert_first_scan_after(bench, began + 9, released[0], let_go)
    assert max(later - earlier for earlier, later in pairwise(matrix.scans[1:])) < 0.25

    refreshes = [refresh for refresh in bench.panel.refreshes if refresh.ended > began + 8]
    assert len(refreshes) > 180
    assert {refresh.pixels for refresh in refreshes} == {b"\x05" * 64 * 32}
    assert max(later.ended - earlier.ended for earlier, later in pairwise(refreshes)) < 5


def test_an_overflow_is_noticed_and_invents_no_contact(bench):
    chip, matrix = bench.chip, bench.matrix
    chip.erase_ms = 30
    stuck, held = (2, 9), (3, 12)
    matrix.close(*stuck)
    bench.evaluate("fit('wall')")
    # Flickers too short and too far apart to be in two scans running, before and after the stall.
    for line in range(16):
        for flicker in range(110):
            matrix.touch(line, 0, 0.12, after=flicker * 0.37)
    chip.after(10, lambda: matrix.close(*held))
    begin_stall(bench, "erase()")
    bench.result()
    chip.run(80)
    touches = touch(bench, 7, 7, 0.5, after=1)
    chip.run(4)

    assert bench.evaluate("scanner.overflows") > 0
    found = contacts(bench)
    assert_timed(bench, found, touches)
    assert found[stuck] == [[0, None]]
    assert [opened for _, opened in found[held]] == [None]
    flickers = [span for (_, sense), spans in found.items() if sense == 0 for span in spans]
    assert max(opened - closed for closed, opened in flickers) == 1
