"""Random legal moves for any game, found by answering its `ask()`."""

from random import Random
from typing import TYPE_CHECKING

from scoreboard.rules.asks import Ask, Choose, Darts, Dice, Number
from scoreboard.rules.darts import dart_at
from scoreboard.rules.game import Game

if TYPE_CHECKING:
    from scoreboard.rules.asks import Step
    from scoreboard.rules.notation import Move

BEDS = [0] + [dart for ring in range(6) for n in range(26) if (dart := dart_at(ring, n))]


def random_answer(game: Game, rng: Random, ask: Ask | None = None, aim: float = 0.6) -> "Move":
    """A random move that the screen offers. `aim` is the chance that a dart follows the hint."""
    step: Step = ask or game.ask()
    while isinstance(step, Ask):
        if step.done and rng.random() < 0.35:
            step = step.done.step()
        elif step.others and rng.random() < 0.1:
            step = rng.choice(step.others).step()
        elif isinstance(step, Darts):
            hint = game.hint()
            step = hint[0] if hint and rng.random() < aim else rng.choice(BEDS)
        elif isinstance(step, Dice):
            count = rng.randint(step.fewest, step.count)
            step = step.then(tuple(rng.randint(1, 6) for _ in range(count)))
        elif isinstance(step, Number):
            step = step.then(rng.choice(step.values[:40]))
        else:
            assert isinstance(step, Choose)
            step = rng.choice(step.choices).step()
    return step
