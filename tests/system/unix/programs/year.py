"""The whole application, night after night with no restart, as a Pico's loader would start it.

`tests/support/year.py` fills the folder that it runs in, and reads what it prints.
"""

import gc
import json
import random
import time

import micropython
from counted_flash import boot

with open("plan.json") as file:
    plan = json.load(file)
flash, pack = boot(plan["folder"])

from scoreboard import ticks  # noqa: E402

WRAP = ticks.MASK + 1
if not plan["wraps"]:
    ticks.MASK = (1 << 60) - 1

from pub import HOUR_MS, Pub, PubWithAPicosHeap  # noqa: E402
from regulars import Regulars  # noqa: E402

from scoreboard.rules import catalogue  # noqa: E402


class PubOfManyWraps(Pub):
    """Every few touches wait until a wrap is due: in the touch itself, or in what follows it."""

    def collect(self):
        """Collect garbage, and report a fixed amount of free heap.

        The real amount varies from run to run, and the firmware unloads menus according to it.
        Two runs are compared picture by picture, so both must be given the same amount.
        """
        super().collect()
        return 30 * 1024

    def close_contact(self, line, sense, scans):
        if not random.randrange(8):
            us = random.choice((self.scan_us, 1000)) * WRAP
            wrap = (self.scan * self.scan_us // us + 1) * us // self.scan_us
            end = max(self.scan, wrap - random.randrange(random.choice((scans, 8000, 25_000))))
            while end - self.scan > WRAP // 4:
                self.wait(16 * HOUR_MS)
            self.scan = end
            self.wait(0)
        super().close_contact(line, sense, scans)


def wraps(pub):
    """How often the counters of milliseconds and of scans have wrapped."""
    return [pub.scan * pub.scan_us // 1000 // WRAP, pub.scan // WRAP]


def report(pub, wraps_in_play):
    """The same match is always in play for this, so that the heap can be compared."""
    pub.ask("start", after=pub.last, game="x01", players="Ann, Bob")
    pub.pull()
    pub.wait(10_000)
    gc.collect()
    micropython.mem_info()
    micropython.qstr_info()
    counts = {
        "moves": pub.moves,
        "presses": pub.presses,
        "darts": pub.darts,
        "requests": pub.requests,
        "seen": pub.seen,
        "wraps": wraps(pub),
        "wraps_in_play": wraps_in_play,
        "first": pub.app.scorer.journal.first(),
        "reads": flash.reads,
        "programs": flash.programs,
        "loads": pack.loads,
        "seconds": time.clock(),
    }
    print(json.dumps(counts), end=" ")
    for erases in flash.wear:
        print(erases, end=" ")
    print()


def close_for_the_night(pub, night):
    """Most nights are short. Others end just before a counter wraps, or last for half a wrap or a
    whole one, when an old moment looks like a coming or a recent one."""
    now_ms = pub.scan * pub.scan_us // 1000
    scan_wrap_ms = WRAP * pub.scan_us // 1000
    early = 61_000 + random.randrange(plan["records"] * 300)
    spells = (
        -(now_ms + early) % WRAP,
        -(now_ms + early) % scan_wrap_ms,
        WRAP // 2 + HOUR_MS,
        scan_wrap_ms // 2 + HOUR_MS,
        WRAP,
        scan_wrap_ms,
    )
    turn = night % 25
    pub.idle(spells[turn] if turn < len(spells) else 23 * HOUR_MS)


def main():
    random.seed(1)
    pub = PubOfManyWraps(flash) if plan["many_wraps"] else PubWithAPicosHeap(flash)
    pack.index.clear()  # As a Pico does once it has started.
    regulars = Regulars(pub, {dart: (line, sense) for dart, line, sense in plan.pop("beds")})
    games = catalogue.game_names()
    wraps_in_play = [0, 0]
    report(pub, wraps_in_play)
    for night in range(plan["nights"]):
        regulars.open_up()
        before = wraps(pub)
        # Every game has a turn, and one of them has a quarter of the evening too.
        end = pub.last + plan["records"]
        for game in games:
            regulars.play(game, plan["records"] * 3 // 4 // len(games))
        regulars.play(games[night % len(games)], max(1, end - pub.last))
        for counter, after in enumerate(wraps(pub)):
            wraps_in_play[counter] += after - before[counter]
        report(pub, wraps_in_play)
        programs = flash.programs
        pub.idle(3 * HOUR_MS)  # Wandering in the settings can put the invitation off.
        loads = pack.loads
        close_for_the_night(pub, night)
        assert programs == flash.programs, "an idle board wrote to its flash"
        assert pack.loads == loads, "an idle board loads its invitation and records once"


main()
