"""The Yardzee bot. Lower levels look less far ahead, and rate each choice with more noise."""

from typing import Any

from scoreboard.features.bots.dice import roll
from scoreboard.features.bots.moves import RandRange
from scoreboard.features.bots.yardzee_holds import Holds
from scoreboard.features.bots.yardzee_merit import POINT, Merit
from scoreboard.games.dice.yardzee import Yardzee
from scoreboard.games.dice.yardzee_boxes import FIVE_ALIKE, NAMES
from scoreboard.rules.moves import apply
from scoreboard.rules.notation import Move

# For each level, the most random noise that is added to a choice's rating, in points.
_NOISE = (48, 28, 22, 17, 14, 11, 9, 7, 5, 0)
# The limit on noise when choosing a box, so that no level overlooks a much better one.
_MAX_BOX_NOISE = 19


def next_move(game: Yardzee, level: int, randrange: RandRange) -> Move:
    dice = game.dice
    if not dice:
        return roll(5, randrange)
    merit, noise = Merit(game, level - 1), POINT * _NOISE[level - 1] + 1
    rated = [(merit.of(box, points), box) for box, points in _boxes_offered(game)]
    box = _pick(rated, min(noise, POINT * _MAX_BOX_NOISE), randrange)
    if game.rolls < 3:
        extra = POINT * _extra_for_five_alike(game)
        now = max(rated)[0] + (extra if dice[0] == dice[4] else 0)
        holds = Holds(merit, 3 - game.rolls, extra).rated(dice)
        better = [(worth, held) for worth, held in holds if worth > now and len(held) < 5]
        # Weak players also stop rolling too early.
        held = _pick([(now + noise // 3, dice)] + better, noise, randrange)
        if len(held) < 5:
            return roll(5 - len(held), randrange, held)
    return ("score", NAMES[box])


def _boxes_offered(game: Yardzee) -> list[tuple[int, int]]:
    """The (box, points) pairs that the game would offer a person, jokers included."""
    ask: Any = game.ask()
    return [(NAMES.index(each.step()[1]), int(each.value)) for each in ask.choices if each.value]


def _extra_for_five_alike(game: Yardzee) -> int:
    """The bonus that five alike would earn now, found by rolling them on a copy of the game."""
    if not game.cards[game.seat][FIVE_ALIKE]:
        return 0
    trial = game.copy()
    apply(trial, ("roll", 6, 6, 6, 6, 6))
    apply(trial, ("score", NAMES[_boxes_offered(trial)[0][0]]))
    return trial.extras[game.seat] - game.extras[game.seat]


def _pick(rated: list[tuple[int, Any]], noise: int, randrange: RandRange) -> Any:
    """The choice with the best rating after noise is added. The first one wins a tie."""
    noisy = [merit + randrange(noise) for merit, _ in rated]
    return rated[noisy.index(max(noisy))][1]
