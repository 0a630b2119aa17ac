"""Stuck beds, ghosts and shorted lines, with what was truly thrown to compare against."""

import random
from collections import Counter

import pytest

from chalker.sim.matrix import GROUND
from scoreboard.features.maps.presets import PRESETS
from tests.support.hands import FOR_EVER_MS, Hands
from tests.support.soak import sized

SEEDS = range(sized(4, 40))
DARTS = 12
pytestmark = pytest.mark.parametrize("build", ["wall", "bridge"])


class Oche(Hands):
    """`truth` is what should be on flash."""

    def __init__(self, seed, build):
        preset = sorted(PRESETS)[seed % len(PRESETS)]
        settings = {"dartboard": preset, "wait_for_start": "off", "hold_seconds": 1}
        super().__init__(random.Random(seed), build, **settings)
        self.start("count-up")
        self.names = self.beds
        self.truth = []

    def pick(self, but=()):
        return self.chance.choice([at for at in self.names if at not in but])

    def counts(self, contact):
        self.truth.append(self.names[contact])
        self.wait(self.chance.uniform(250, 900))
        if len(self.truth) % 3 == 0:
            self.wait(1000)  # The hold. Stuck beds may join NEXT's line to another.

    def switch_on_with(self, contacts, for_ms):
        """The contacts are closed before the first scan."""
        build = self.board.app.settings.build
        self.ask("set", key="build", value="none")
        self.board.app.console.change_setting("build", build)
        for contact in contacts:
            self.close(contact, for_ms)

    def chatter(self, contact, start_ms, end_ms, longest_gap_ms):
        while (start_ms := start_ms + self.chance.uniform(0, longest_gap_ms)) < end_ms:
            length = self.chance.choice([0.5, 3, 40, 400])
            self.close(contact, length, start_ms)
            start_ms += length

    def names_as_stuck(self):
        return self.console.play.stuck is not None


def showing(closed):
    """The contacts that read as closed: three corners of a rectangle show the fourth."""
    shown = set(closed)
    while more := {(a, d) for a, b in shown for c, d in shown if (c, b) in shown} - shown:
        shown |= more
    return shown


@pytest.mark.parametrize("fault", ["at boot", "lodged", "lodged, then loose", "chattering"])
def test_a_stuck_bed_scores_at_most_its_own_dart_and_hard_throws_round_it_count(build, fault):
    for seed in SEEDS:
        oche = Oche(seed, build)
        stuck, lasts_ms = oche.pick(), 1300 * (DARTS + 3)
        if fault == "at boot":
            oche.switch_on_with([stuck], lasts_ms)
        else:
            solid_ms = {"lodged": lasts_ms, "lodged, then loose": 1000, "chattering": 3}[fault]
            oche.close(stuck, solid_ms)
            oche.chatter(stuck, solid_ms, lasts_ms, 95 if fault == "chattering" else 950)
            oche.counts(stuck)
        assert oche.wait(1300).names_as_stuck(), seed
        for _ in range(DARTS):
            dart = oche.pick(but=[stuck])
            # The neighbour that would make a ghost, where there is one.
            corner = (dart[0], stuck[1])
            if corner in oche.names and corner not in (dart, stuck):
                oche.close(corner, oche.chance.uniform(0.1, 0.9))
            oche.strike(dart).counts(dart)
        assert not oche.wait(lasts_ms).names_as_stuck(), seed
        oche.strike(stuck).counts(stuck)
        assert oche.moves == oche.truth, seed
    print(f"{build}, {fault}: {len(SEEDS) * (DARTS + 1)} darts, all as thrown")


def test_among_stuck_beds_a_dart_counts_unless_it_has_a_ghost_and_then_the_board_says_so(build):
    seen = Counter()
    for seed in SEEDS:
        oche = Oche(seed, build)
        stuck = oche.chance.sample(sorted(oche.names), oche.chance.randint(2, 4))
        oche.switch_on_with(stuck, FOR_EVER_MS)
        oche.wait(100)
        for _ in range(DARTS):
            dart = oche.pick(but=showing(stuck))
            has_ghost = len(showing([*stuck, dart]) - showing(stuck)) > 1
            seen[has_ghost] += 1
            oche.strike(dart)
            if has_ghost:
                oche.wait(300)
                assert build == "bridge" or oche.says("not read"), seed
            else:
                oche.counts(dart)
        assert oche.moves == oche.truth, seed
    assert seen[True] > len(SEEDS) / 2
    print(f"{build}: {seen[False]} darts scored and {seen[True]} with a ghost left unscored")


def test_a_loose_bed_that_makes_a_ghost_of_two_lodged_darts_adds_nothing(build):
    for seed in SEEDS:
        oche = Oche(seed, build)
        first = oche.pick()
        second = oche.pick(but=[at for at in oche.names if first[0] == at[0] or first[1] == at[1]])
        loose = (first[0], second[1])
        oche.switch_on_with([loose], 1500)
        oche.close(first, FOR_EVER_MS, 1600).close(second, FOR_EVER_MS, 1900).close(loose, 30, 2200)
        assert oche.wait(3000).moves == [oche.names[first], oche.names[second]], seed


def test_a_sense_line_that_shorts_to_ground_scores_nothing_and_the_rest_play_on(build):
    for seed in SEEDS:
        oche = Oche(seed, build)
        sense = oche.pick()[1]
        oche.close((GROUND, sense), FOR_EVER_MS, 3)
        oche.chatter((GROUND, sense), 0, 3, 1)
        assert oche.wait(1300).names_as_stuck(), seed
        for _ in range(DARTS):
            dart = oche.pick(but=[at for at in oche.names if at[1] == sense])
            oche.strike(dart).counts(dart)
        assert oche.moves == oche.truth, seed


def test_a_driven_line_shorted_to_ground_never_scores_another_line_s_bed(build):
    for seed in SEEDS:
        oche = Oche(seed, build)
        line = oche.pick()[0]
        oche.close((line, GROUND), FOR_EVER_MS).wait(100)
        oche.strike(oche.pick(but=[at for at in oche.names if at[0] != line])).wait(300)
        dart = oche.pick(but=[at for at in oche.names if at[0] == line])
        oche.strike(dart).counts(dart)
        assert oche.moves == oche.truth, seed


def test_a_flicker_of_single_samples_scores_no_more_than_once(build):
    oche = Oche(0, build)
    contact = oche.pick()
    for step in range(1000):
        oche.close(contact, 0.24, 1.5 * step)
    assert len(oche.wait(1400).moves) <= 1
    assert oche.names_as_stuck()
