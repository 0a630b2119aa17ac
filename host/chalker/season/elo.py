"""The ladder: Elo ratings, for any number of sides and of people on a side."""

from collections.abc import Iterable
from itertools import combinations

from chalker.season.names import is_guest

START = 1500.0
# The most that one match can move a rating.
STEP = 32

# For each side: its people, and whether it is among the winners.
Contest = list[tuple[list[str], bool]]


def ratings(contests: Iterable[Contest]) -> dict[str, float]:
    """Return each person's rating. A match counts as a game between each pair of its sides.

    A side's strength is the mean rating of its members, leaving out guests.
    """
    rated: dict[str, float] = {}
    for contest in contests:
        named = [([p for p in people if not is_guest(p)], won) for people, won in contest]
        sides = [side for side in named if side[0]]
        strengths = [sum(rated.get(p, START) for p in people) / len(people) for people, _ in sides]
        for one, other in combinations(range(len(sides)), 2):
            (ours, we_won), (theirs, they_won) = sides[one], sides[other]
            # A log does not say which of two losers did better.
            if we_won or they_won:
                expected = 1 / (1 + 10 ** ((strengths[other] - strengths[one]) / 400))
                gain = STEP * (we_won / (we_won + they_won) - expected) / (len(sides) - 1)
                for people, change in ((ours, gain), (theirs, -gain)):
                    for person in people:
                        rated[person] = rated.get(person, START) + change
    return rated
