"""Draws up the rounds in which every team meets every other at home and away."""

from itertools import combinations, product
from typing import TypeAlias

# Each fixture of one night, as the positions of its home and away teams.
Round: TypeAlias = list[tuple[int, int]]


def double_round_robin(
    teams: list[str], shared_pubs: list[tuple[str, str]]
) -> list[list[tuple[str, str]]]:
    """Return each round's fixtures. A team may be in one pair of `shared_pubs` at most."""
    rounds = _rounds(len(teams))
    home_rounds = [
        {at for at, fixtures in enumerate(rounds) for home, _ in fixtures if home == position}
        for position in range(len(teams))
    ]
    # The circle method gives each position a partner that is at home only when it is not.
    names: dict[int, str] = {}
    for pair in shared_pubs:
        partners = next(
            (first, second)
            for first, second in combinations(range(len(teams)), 2)
            if not (home_rounds[first] & home_rounds[second] or names.keys() & {first, second})
        )
        names.update(zip(partners, pair, strict=True))
    others = iter([team for team in teams if team not in names.values()])
    placed = [names[at] if at in names else next(others) for at in range(len(teams))]
    return [[(placed[home], placed[away]) for home, away in fixtures] for fixtures in rounds]


def _rounds(count: int) -> list[Round]:
    """Return the rounds of both halves, with no team at home or away three times in a row."""
    half = _single_round_robin(count)
    for shift, start in product(range(len(half)), repeat=2):
        first = half[start:] + half[:start]
        returns = [[(away, home) for home, away in each] for each in first[shift:] + first[:shift]]
        if not any(_has_run(position, first + returns) for position in range(count)):
            return first + returns
    raise AssertionError(f"no schedule for {count} teams")


def _single_round_robin(count: int) -> list[Round]:
    """The circle method, with de Werra's choice of home teams, which has the fewest repeats."""
    circle = count - 1 + count % 2
    rounds = []
    for turn in range(circle):
        # With an odd number of teams nobody is in the centre, so its opponent rests.
        fixtures = [] if count % 2 else [(turn, circle) if turn % 2 else (circle, turn)]
        for step in range(1, circle // 2 + 1):
            ahead, behind = (turn + step) % circle, (turn - step) % circle
            fixtures.append((ahead, behind) if step % 2 else (behind, ahead))
        rounds.append(fixtures)
    return rounds


def _has_run(position: int, rounds: list[Round]) -> bool:
    ends = "".join(
        "HA"[pair.index(position)] for each in rounds for pair in each if position in pair
    )
    return "HHH" in ends or "AAA" in ends
