"""A monkey on every build, in every game."""

import random
from itertools import product

import pytest

from scoreboard.rules import catalogue
from tests.support.monkey import (
    LeagueMonkey,
    Monkey,
    ShortOfHeapMonkey,
    UnpluggingMonkey,
    every_mode,
)
from tests.support.soak import IS_SOAK, sized

STEPS = sized(80, 500)
ROUNDS = sized(1, 3)
MONKEYS = {
    "wall": (Monkey, "wall"),
    "keypad": (Monkey, "keypad"),
    "bridge": (Monkey, "bridge"),
    "short of heap": (ShortOfHeapMonkey, "wall"),
    "league": (LeagueMonkey, "wall"),
    "small league": (LeagueMonkey, "keypad"),
    "shop-bought": (UnpluggingMonkey, "interstate75"),
}


def test_a_monkey_never_crashes_it_parts_the_screen_from_the_flash_or_is_trapped():
    reached, runs, presses, longest = set(), 0, 0, 0
    for (name, (kind, build)), game, turn in product(
        MONKEYS.items(), catalogue.game_names(), range(ROUNDS)
    ):
        seed = f"{name} {game} {turn}"
        monkey = kind(random.Random(seed), build, game)
        try:
            monkey.run(STEPS)
        except Exception as error:
            error.add_note(f"the seed was {seed!r}")
            raise
        reached |= monkey.reached
        runs, presses = runs + 1, presses + monkey.presses
        longest = max(longest, monkey.longest_way_out)
    print(f"{runs} runs, {runs * STEPS} acts, {presses} keys; longest way out {longest}")
    # A class that is only ever a base is reached through those built on it.
    missed = {mode for mode in every_mode() if not any(issubclass(at, mode) for at in reached)}
    # An automatic choice of starter is gone before the monkey can look.
    names = {mode.__name__ for mode in missed} - {"_AutomaticChoice"}
    assert len(names) <= (0 if IS_SOAK else len(every_mode()) // 3), names


@pytest.mark.parametrize("key", ["D", "MISS"])
def test_learning_can_be_given_up_from_far_in(key):
    monkey = Monkey(random.Random(0), "wall", "x01", pin="none", mode="refereed").start()
    before = monkey.ask("get")
    assert monkey.keys("DA#6#" + "#" * 40).console.modes.top.LEARNS
    assert not monkey.keys(key).console.modes.top.LEARNS
    assert monkey.ask("get") == before
