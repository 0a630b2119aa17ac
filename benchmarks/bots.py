"""Check the darts bots' averages and ranking, and compare the best with professionals."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from chalker.logs.bots import play_out
from scoreboard.features.bots import darts
from scoreboard.features.bots.names import AVERAGE_STEP, LOWEST_AVERAGE, TOP_LEVEL
from scoreboard.rules import facts
from scoreboard.rules.catalogue import families
from scoreboard.rules.darts import format_dart, read_dart
from scoreboard.rules.match import Match

LEVELS = range(1, TOP_LEVEL + 1)
TOLERANCE = 2
LEGS = 1000
PUB_GAMES = families()[0][2]
MATCHES = 400
PROFESSIONALS = Path(__file__).parents[2] / "shared/data/pdc-2017.chalk"
BEDS_SHOWN = 12
FITTING_LEGS = (200, 1000, 8000)

Figures = dict[str, Any]


def target(level: int) -> float:
    return LOWEST_AVERAGE + AVERAGE_STEP * (level - 1)


def chalker(*arguments: object) -> str:
    command = [sys.executable, "-m", "chalker", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def people_in(log: Path) -> list[Figures]:
    return [json.loads(line) for line in chalker("stats", "--json", log).splitlines()]


def ratio(people: list[Figures], part: str, whole: str) -> float:
    return float(sum(each[part] for each in people) / sum(each[whole] for each in people))


def beds_in(log: Path) -> dict[str, float]:
    """Each bed's share of the darts. The professionals' singles are neither inner nor outer."""
    counts: Counter[str] = Counter()
    for line in log.read_text("utf-8").splitlines():
        if not line.startswith(("game", "players", "tag")):
            for word in line.split():
                bed = format_dart(read_dart(word) or 0)
                counts["S" + bed[1:] if bed[0] in "IO" and bed[1] != "B" else bed] += 1
    return {bed: count / counts.total() for bed, count in counts.most_common()}


def check_averages(folder: Path, seed: int) -> int:
    print(f"X01, {LEGS:,} legs of 501 between two bots of each level")
    print("level  target  averages       checkouts")
    misses = 0
    for level in LEVELS:
        log = folder / f"{level}.chalk"
        pair = f"{level},{level}"
        log.write_text(chalker("bots", "x01", "--levels", pair, "--matches", LEGS, "--seed", seed))
        first, second = people = people_in(log)
        met = all(abs(bot["average"] - target(level)) <= TOLERANCE for bot in people)
        misses += not met
        print(
            f"{level:5}  {target(level):6.1f}  {first['average']:5.1f}, {second['average']:5.1f}  "
            f"{ratio(people, 'checkouts', 'checkout_attempts'):10.1%}  {'ok' if met else 'MISS'}",
            flush=True,
        )
    return misses


def compare(logs: dict[str, Path]) -> None:
    """Print each log's figures side by side, with beds compared against the first log's."""
    figures = [people_in(log) for log in logs.values()]
    beds = [beds_in(log) for log in logs.values()]
    rows = {
        "average": [f"{3 * ratio(people, 'points', 'darts'):.1f}" for people in figures],
        "checkouts": [f"{ratio(each, 'checkouts', 'checkout_attempts'):.1%}" for each in figures],
        "180s a leg": [f"{ratio(people, 'one_eighties', 'played'):.2f}" for people in figures],
    }
    for bed in list(beds[0])[:BEDS_SHOWN]:
        rows[bed] = [f"{shares.get(bed, 0):.1%}" for shares in beds]
    rows["beds in common"] = [
        f"{sum(min(share, beds[0].get(bed, 0)) for bed, share in shares.items()):.1%}"
        for shares in beds
    ]
    for label, cells in {"": list(logs), **rows}.items():
        print(f"{label:16}" + "".join(f"{cell:>15}" for cell in cells))


def share_won(game: str, level: int, other: int, matches: int, rng: Random) -> float:
    """The share of matches that `level` wins. A draw is half a win, and the opener alternates."""
    won = 0.0
    for number in range(matches):
        seat = number % 2
        names = (f"Bot {other}, Bot {level}", f"Bot {level}, Bot {other}")[not seat]
        state = Match(game, names).game
        for _ in play_out(state, rng):
            pass
        assert state.winners
        won += (seat in state.winners) / len(state.winners)
    return won / matches


def check_order(seed: int) -> int:
    print(f"Won of {MATCHES} matches against the level below")
    print(f"{'level':10}" + "".join(f"{level:5}" for level in LEVELS[1:]))
    misses = 0
    for game in PUB_GAMES:
        rng = Random(seed)
        shares = [share_won(game, level, level - 1, MATCHES, rng) for level in LEVELS[1:]]
        met = min(shares) > 0.5
        misses += not met
        cells = "".join(f"{share:5.0%}" for share in shares)
        print(f"{game:10}{cells}  {'ok' if met else 'MISS'}", flush=True)
    return misses


def average_of(level: int, legs: int, rng: Random) -> float:
    """A level's three-dart average, counted as `chalker stats` does but faster."""
    points = thrown = 0
    for _ in range(legs):
        game = Match("x01", f"Bot {level}, Bot {level}b").game
        for _ in play_out(game, rng):
            if turn := game.fact(facts.TURN):
                points, thrown = points + turn[2], thrown + turn[3]
    return 3 * points / thrown


def fit(seed: int) -> None:
    """Print fitted SPREADS. Each pass scales a spread by measured average over target average."""
    rng = Random(seed)
    for level in LEVELS:
        for legs in FITTING_LEGS:
            spreads = list(darts.SPREADS)
            shortfall = target(level) / average_of(level, legs, rng)
            spreads[level - 1] = round(spreads[level - 1] / shortfall)
            darts.SPREADS = tuple(spreads)
    print(darts.SPREADS)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--fit", action="store_true", help="print better SPREADS for bots/darts.py")
    options = parser.parse_args()
    if options.fit:
        fit(options.seed)
        return 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        misses = check_averages(folder, options.seed)
        print()
        if PROFESSIONALS.exists():
            best = {f"level {level}": folder / f"{level}.chalk" for level in LEVELS[-2:]}
            compare({"professionals": PROFESSIONALS} | best)
        else:
            print("The professionals are left out: ../shared/data/pdc-2017.chalk is absent.")
    print()
    misses += check_order(options.seed)
    print(f"Missed: {misses}" if misses else "Every target holds.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
