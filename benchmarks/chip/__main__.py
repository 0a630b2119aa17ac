"""Print every figure beside its target, and exit with 1 if any is missed."""

import argparse
import sys
from pathlib import Path

from benchmarks.chip import baseline, bots, contacts, flash, heap, history, latency, refresh
from benchmarks.chip.figures import Plan

MEASURES = {
    "contacts": contacts.measure,
    "pairs": contacts.measure_pairs,
    "latency": latency.measure,
    "undo": history.measure_undo,
    "far-undo": history.measure_far_undo,
    "power-on": history.measure_power_on,
    "heap": heap.measure,
    "bots": bots.measure,
    "wear": flash.measure_wear,
    "capacity": flash.measure_capacity,
    "refresh": refresh.measure,
    "baseline": baseline.measure,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.chip", description=__doc__)
    parser.add_argument("uf2", type=Path, help="a stock MicroPython image for the RP2040")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--darts", type=int, default=100, help="fewer make every measure shorter")
    parser.add_argument("--plain", action="store_true", help="emulate with no short cuts, slowly")
    arguments = parser.parse_args()
    if not arguments.uf2.is_file():
        parser.error(f"no file {arguments.uf2}")
    if arguments.darts < 1:
        parser.error("--darts takes 1 or more")
    plan = Plan(arguments.uf2, arguments.darts, arguments.plain)

    print(f"{plan.uf2.name} on an emulated RP2040 at 125 MHz. All times are emulated.")
    misses = 0
    for name in arguments.only:
        for figure in MEASURES[name](plan):
            print(figure, flush=True)
            misses += not figure.holds
    print(f"Missed: {misses}" if misses else "Every target holds.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
