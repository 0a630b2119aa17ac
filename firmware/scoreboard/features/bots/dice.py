"""Rolls a bot's dice, which are fair at every level."""

from scoreboard.features.bots.moves import RandRange
from scoreboard.rules.notation import Move


def roll(count: int, randrange: RandRange, held: tuple[int, ...] = ()) -> Move:
    return ("roll",) + held + tuple([1 + randrange(6) for _ in range(count)])
