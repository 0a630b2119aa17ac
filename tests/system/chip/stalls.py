"""Stalls the emulated processor, and reads the contacts that a scanner reported."""

from scoreboard import builds


def contacts(bench):
    """Each (line, sense)'s closures, as [scan closed, scan opened or None]."""
    changes = bench.evaluate("changes")
    scans = [scan for scan, _, _ in changes]
    assert scans == sorted(scans)
    found = {}
    before = [0] * (builds.BRIDGE_BUTTON_LINE + 1)
    for scan, line, closed in changes:
        assert closed != before[line]
        for sense in range(32):
            if (closed & ~before[line]) >> sense & 1:
                found.setdefault((line, sense), []).append([scan, None])
            elif (before[line] & ~closed) >> sense & 1:
                found[line, sense][-1][1] = scan
        before[line] = closed
    return found


def begin_stall(bench, expression):
    bench.begin(expression)
    bench.chip.run_until(lambda: bench.chip.erases)
