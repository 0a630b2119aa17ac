"""Time the archive's commands, each as a whole process, over a million darts."""

import argparse
import json
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random

from scoreboard.rules.darts import DOUBLE, SINGLE, TREBLE, dart_in, format_dart, number_of
from scoreboard.rules.match import Match

PLAYERS = [f"Name {number}" for number in range(1, 65)]
MATCHES_A_DAY = 100
RUNS = 5


def throw(match: Match, chance: Random) -> int:
    """A good player's dart. Short legs make the most matches of a million darts."""
    game = match.game
    left = game.scores[game.seat]
    if left <= 40 and left % 2 == 0:
        aim = dart_in(DOUBLE, left // 2)
    elif left <= 60:
        aim = dart_in(SINGLE, left - 40 if left > 40 else 1)
    else:
        aim = dart_in(TREBLE, 20)
    return aim if chance.random() < 0.4 else dart_in(SINGLE, number_of(aim))


def single_legs(darts: int) -> Iterator[str]:
    chance = Random(1)
    number = 0
    while darts > 0:
        players = ", ".join(chance.sample(PLAYERS, 2))
        day = date(2026, 1, 1) + timedelta(number // MATCHES_A_DAY)
        yield f"game x01\nplayers {players}\ntag id {number:016x}\ntag date {day}\n"
        match = Match("x01", players)
        while match.game.winners is None:
            match.play(dart := throw(match, chance))
            yield format_dart(dart) + (" " if match.game.thrown else "\n")
        darts -= match.count()
        number += 1


def timed(archive: Path, *arguments: str | Path) -> tuple[float, str]:
    command = [sys.executable, "-m", "chalker", *arguments, "--archive", archive]
    began = time.perf_counter()
    printed = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return time.perf_counter() - began, printed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--darts", type=int, default=1_000_000)
    darts = parser.parse_args().darts
    with tempfile.TemporaryDirectory() as folder:
        log, archive = Path(folder, "season.chalk"), Path(folder, "archive.sqlite")
        log.write_text("".join(single_legs(darts)))
        importing, _ = timed(archive, "logs", "import", log)
        figures = timed(archive, "stats", "--json")[1]
        people = [json.loads(line) for line in figures.splitlines()]
        matches, counted = (sum(person[key] for person in people) for key in ("won", "darts"))
        print(
            f"{matches:,} matches, {len(people)} people, {counted:,} darts as counted, "
            f"{archive.stat().st_size / 1e6:.0f} MB"
        )
        print(f"{'logs import':<26}{importing:6.2f} s")
        for command in ("stats", "stats --json", "stats --json --by month"):
            times = [timed(archive, *command.split())[0] for _ in range(RUNS)]
            spread = f"median of {RUNS}, {min(times):.2f} to {max(times):.2f}"
            print(f"{command:<26}{statistics.median(times):6.2f} s  ({spread})")
        print(
            f"{'report':<26}{timed(archive, 'report', '--out', Path(folder, 'r.html'))[0]:6.2f} s"
        )
        with closing(sqlite3.connect(archive)) as database, database:
            database.execute("UPDATE made_by SET code = 'other rules'")
        rebuilding, again = timed(archive, "stats", "--json")
        if again != figures:
            sys.exit("the figures changed when they were worked out again")
        print(f"{'stats after new rules':<26}{rebuilding:6.2f} s")


if __name__ == "__main__":
    main()
