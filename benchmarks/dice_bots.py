"""Measure how well the dice bots play at each level, over seeded games."""

import argparse
import random
import statistics
import sys
from collections.abc import Callable
from typing import Any

from scoreboard.features.bots import push_your_luck, yardzee
from scoreboard.features.bots.names import TOP_LEVEL
from scoreboard.games.dice.yardzee_boxes import VARIANTS, YAHTZEE
from scoreboard.rules import catalogue
from scoreboard.rules.game import Game
from scoreboard.rules.moves import apply
from scoreboard.rules.sides import read_sides

TARGET_AVERAGE = 200
LEVELS = range(1, TOP_LEVEL + 1)


def play(bot: Callable[..., Any], name: str, levels: list[int], rng: random.Random) -> Game:
    rules, options = catalogue.read_game(name)
    game = rules(options, read_sides(", ".join(["Ann", "Bob"][: len(levels)])))
    while game.winners is None:
        apply(game, bot(game, levels[game.seat], rng.randrange))
    return game


def cards(variant: str, level: int, games: int) -> list[int]:
    """The final scores of `games` solo games of Yardzee."""
    rng, name = random.Random(level), f"yardzee variant={variant}"
    return [play(yardzee.next_move, name, [level], rng).scores[0] for _ in range(games)]


def duel(level: int, rival: int, games: int) -> tuple[float, float]:
    """Play Push Your Luck, alternating the opener. Return the win share and points per turn."""
    rng = random.Random(level)
    wins, points, turns = 0.0, 0, 0
    for number in range(games):
        seat = number % 2
        levels = [rival, level] if seat else [level, rival]
        game = play(push_your_luck.next_move, "push-your-luck", levels, rng)
        if game.winners and seat in game.winners:
            wins += 1 / len(game.winners)
        points += game.scores[seat]
        turns += game.rotation[seat]
    return wins / games, points / turns


def format_mean(totals: list[int]) -> str:
    error = statistics.stdev(totals) / len(totals) ** 0.5
    return f"{statistics.mean(totals):5.1f} ± {error:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="for each figure")
    games = max(2, parser.parse_args().games)
    print(f"{games} games for each figure, with its standard error")
    print(f"level  {YAHTZEE} card  Push Your Luck: a turn, wins against level {TOP_LEVEL}")
    for level in LEVELS:
        totals = cards(YAHTZEE, level, games)
        share, points = duel(level, TOP_LEVEL, games)
        print(f"{level:5}  {format_mean(totals):12}  {points:22.0f}  {share:.0%}", flush=True)
    for variant in VARIANTS:
        if variant != YAHTZEE:
            mean = format_mean(cards(variant, TOP_LEVEL, games))
            print(f"Level {TOP_LEVEL}, {variant} card: {mean}")
    best = statistics.mean(totals)
    verdict = "met " if best >= TARGET_AVERAGE else "MISS"
    print(f"{verdict}  the top average is {best:.1f}; {TARGET_AVERAGE} is wanted")
    sys.exit(best < TARGET_AVERAGE)


if __name__ == "__main__":
    main()
