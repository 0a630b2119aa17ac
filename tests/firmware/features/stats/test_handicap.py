"""Fair starts, tried by bots. With `-s` it prints the figures of docs/internals/measurements.md."""

import random

import pytest

from scoreboard.features.bots.moves import next_move
from scoreboard.features.stats.handicap import fair_starts
from scoreboard.rules.match import Match
from scoreboard.rules.moves import apply
from tests.support.soak import sized

LEGS = sized(400, 1000)


def weaker_share(levels, starts):
    """Per cent of legs, which are opened in turn."""
    chance, won = random.Random(1), 0
    for leg in range(LEGS):
        game = Match(f"x01 start={starts[0]},{starts[1]}", "Weak, Strong").game
        apply(game, ("first", 1 + leg % 2))
        while game.winners is None:
            apply(game, next_move(game, levels[game.seat], chance.randrange))
        won += game.winners == [0]
    return 100 * won / LEGS


@pytest.mark.parametrize(
    "levels", sized([(1, 3), (2, 5)], [(1, 3), (2, 5), (4, 6), (5, 9), (1, 10)])
)
def test_the_weaker_side_wins_about_half_and_more_than_by_proportion(levels):
    averages = [2400 + 900 * (level - 1) for level in levels]
    starts = fair_starts(averages, 501, True)
    fair = weaker_share(levels, starts)
    by_proportion = weaker_share(levels, [501 * averages[0] // averages[1], 501])
    print(averages, starts, fair, by_proportion)
    assert 40 < fair < 60
    assert fair > by_proportion


def test_with_no_double_to_hit_starts_are_in_proportion():
    assert fair_starts([3000, 6000, 4500], 500, False) == [250, 500, 375]


@pytest.mark.parametrize("start", [2, 101, 501, 9999])
@pytest.mark.parametrize("needs_double", [True, False])
def test_starts_can_be_played_and_rise_with_the_average(start, needs_double):
    starts = fair_starts([0, 2400, 6000, 18000], start, needs_double)
    assert min(start, 101) <= starts[0] < starts[1] < starts[2] < starts[3] <= 9999
    assert fair_starts([4321] * 3, start, needs_double) == [start] * 3
