"""Finds the darts that were aimed at one known double, and counts how many hit it."""

from collections import Counter
from typing import NamedTuple

from scoreboard.rules import facts
from scoreboard.rules.darts import (
    BULL,
    DOUBLE,
    INNER_BULL,
    OUTER_BULL,
    VALUES,
    dart_in,
    number_of,
    ring_of,
)
from scoreboard.rules.game import Game
from scoreboard.rules.targets import DOUBLES

EVERY_DOUBLE = tuple(dart_in(DOUBLE, number) for number in (*range(1, 21), BULL))
_DOUBLE_BY_MASK = {1 << number_of(double): double for double in EVERY_DOUBLE}
# A dart at a double is stored as one byte: the double's code, plus this if it missed.
_MISSED = 64


class Aim(NamedTuple):
    double: int
    # Whether it comes from a checkout hint. The dart then counts only as an attempt to finish.
    is_checkout: bool


class Rate(NamedTuple):
    hits: int
    darts: int

    @property
    def share(self) -> float | None:
        return self.hits / self.darts if self.darts else None


def aim_of(game: Game) -> Aim | None:
    """The double at which the next dart is thrown: the game's only target, or a one-dart finish."""
    if game.AVERAGES == facts.TURN:
        # Its scores are what is left. Working out a hint for every dart would slow an import.
        if game.scores[game.seat] > VALUES[INNER_BULL]:
            return None
    elif game.TARGETS_ADVISE:
        return None
    elif (targets := game.targets()) is not None:
        wanted = [target for target in targets if not target.is_hazard]
        if len(wanted) != 1 or wanted[0].rings != DOUBLES:
            return None
        double = _DOUBLE_BY_MASK.get(wanted[0].numbers)
        return Aim(double, False) if double else None
    hint = game.hint()
    return Aim(hint[0], True) if len(hint) == 1 and ring_of(hint[0]) == DOUBLE else None


def encode_throw(aim: Aim, dart: int, game: Game) -> bytes:
    """The byte to store for a dart that `game` has just played, or none if it does not count."""
    if aim.is_checkout and not game.fact(facts.ATTEMPT):
        return b""
    # With a fat bull, the outer bull finishes too.
    is_fat_bull = (aim.double, dart) == (INNER_BULL, OUTER_BULL) and game.fact(facts.FINISH)
    is_hit = dart == aim.double or (aim.is_checkout and is_fat_bull)
    return bytes([aim.double + (0 if is_hit else _MISSED)])


def rates_of(throws: bytes) -> dict[int, Rate]:
    """The rate for each double that was thrown at, in the order of `EVERY_DOUBLE`."""
    counts = Counter(throws)
    return {
        double: Rate(counts[double], darts)
        for double in EVERY_DOUBLE
        if (darts := counts[double] + counts[double + _MISSED])
    }


def overall_rate(throws: bytes) -> Rate:
    return Rate(sum(map(throws.count, EVERY_DOUBLE)), len(throws))
