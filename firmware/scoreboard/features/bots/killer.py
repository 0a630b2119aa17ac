"""Killer: pick a number away from the others, hit it, and then go for the greatest threat."""

from scoreboard.features.bots.darts import CLOCKWISE, throw
from scoreboard.rules.darts import SINGLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.bots.moves import Below
    from scoreboard.games.pub.killer import Killer
    from scoreboard.rules.notation import Move


def next_move(game: "Killer", level: int, below: "Below") -> "Move":
    if game.is_picking():
        free = [number for number in CLOCKWISE if (number,) not in game.picks]
        # A stray dart at a neighbour's number would cost a life.
        apart = [number for number in free if all(n in free for n in _beside(number))] or free
        return ("pick", apart[below(len(apart))])
    own = number = game.picks[game.seat][0]
    if game.seat in game.killers:
        ranked = []
        # From the next to throw, so that no seat is always the first victim.
        for step in range(1, len(game.sides)):
            seat = (game.seat + step) % len(game.sides)
            if game.is_in(seat):
                number = game.picks[seat][0]
                is_risky = game.scores[game.seat] == 1 and own in _beside(number)
                ranked.append((is_risky, seat not in game.killers, game.scores[seat], step, number))
        number = min(ranked)[-1]
    return throw((game.ring or SINGLE) << 5 | number, level, below)


def _beside(number: int) -> tuple[int, int]:
    place = CLOCKWISE.index(number)
    return CLOCKWISE[place - 1], CLOCKWISE[place - 19]
