"""A Yardzee player. Lower levels look less far ahead, and misjudge each choice by more."""

from scoreboard.features.bots.dice import roll
from scoreboard.features.bots.yardzee_holds import Holds
from scoreboard.features.bots.yardzee_merit import POINT, Merit
from scoreboard.games.dice.yardzee_boxes import FIVE_ALIKE, NAMES
from scoreboard.rules.moves import apply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from scoreboard.games.dice.yardzee import Yardzee
    from scoreboard.rules.notation import Move

# For each level, the most points by which it overrates a choice.
_BLUR = (48, 28, 22, 17, 14, 11, 9, 7, 5, 0)
# Nobody overlooks a box that is better by more points than this.
_PLAIN = 19


def next_move(game: "Yardzee", level: int, below: "Callable[[int], int]") -> "Move":
    dice = game.dice
    if not dice:
        return roll(5, below)
    merit, blur = Merit(game, level - 1), POINT * _BLUR[level - 1] + 1
    rated = [(merit.of(box, points), box) for box, points in _boxes_offered(game)]
    box = _pick(rated, min(blur, POINT * _PLAIN), below)
    if game.rolls < 3:
        extra = POINT * _extra_for_five_alike(game)
        now = max(rated)[0] + (extra if dice[0] == dice[4] else 0)
        holds = Holds(merit, 3 - game.rolls, extra).rated(dice)
        hopeful = [(worth, held) for worth, held in holds if worth > now and len(held) < 5]
        # A weak player is also too soon content.
        held = _pick([(now + blur // 3, dice)] + hopeful, blur, below)
        if len(held) < 5:
            return roll(5 - len(held), below, held)
    return ("score", NAMES[box])


def _boxes_offered(game: "Yardzee") -> list[tuple[int, int]]:
    """(box, points) as the game offers them to a person, and so with its jokers."""
    ask: Any = game.ask()
    return [(NAMES.index(each.step()[1]), int(each.value)) for each in ask.choices if each.value]


def _extra_for_five_alike(game: "Yardzee") -> int:
    """Found by trying them on a copy."""
    if not game.cards[game.seat][FIVE_ALIKE]:
        return 0
    trial = game.copy()
    apply(trial, ("roll", 6, 6, 6, 6, 6))
    apply(trial, ("score", NAMES[_boxes_offered(trial)[0][0]]))
    return trial.extras[game.seat] - game.extras[game.seat]


def _pick(rated: "list[tuple[int, Any]]", blur: int, below: "Callable[[int], int]") -> "Any":
    """The first of those that seem best."""
    seeming = [merit + below(blur) for merit, _ in rated]
    return rated[seeming.index(max(seeming))][1]
