import sys

import pytest

from tests.support.bot_matches import BEAT, against
from tests.support.call_depth import MOST_CALLS, Deepest


@pytest.mark.parametrize("game", ["yahtzee", "push-your-luck"])
def test_a_bot_thinks_within_the_stack(game):
    wall, deepest = against("Bot 9, Bot 10", game), Deepest()
    sys.setprofile(deepest)
    try:
        for _ in range(60):
            wall.clock.microseconds += 1000 * BEAT
            wall.wait(10)
    finally:
        sys.setprofile(None)
    assert wall.match.game.turns > 2
    assert len(deepest.calls) <= MOST_CALLS, " ".join(deepest.calls)


def test_the_score_card_opens_while_a_bot_has_dice_to_place():
    wall = against("Bot 5, Ann", "yardzee")
    while not wall.moves:
        wall.wait(100)
    assert type(wall.keys("A").board.app.console.modes.top).__name__ == "ScoreCard"
