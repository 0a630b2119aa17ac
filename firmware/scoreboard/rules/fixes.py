"""What a match needs only for a fix and for the chalkboard, and so is seldom in memory."""

from scoreboard.rules.moves import apply
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import fold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from scoreboard.rules.game import Game
    from scoreboard.rules.notation import Move

    # (how far back, move, seat, person, state after it)
    Chalked = tuple[int, Move, int, str, Game]


def check_fix(was: "Game", move: "Move", moves: "list[Move]") -> None:
    """Refuse unless `move` can replace the first of `moves`. `was` is the state before them."""
    now = was.copy()
    apply(now, move)
    apply(was, moves[0])
    for later in moves[1:]:
        if now.winners is not None:
            raise RefusalError("the match would end before a later move")
        if now.leg != was.leg:
            raise RefusalError("a later move would fall in another leg")
        if fold(now.person(now.seat)) != fold(was.person(was.seat)):
            raise RefusalError("a later move would pass to %s" % now.due())
        apply(was, later)
        try:
            apply(now, later)
        except RefusalError as refusal:
            raise RefusalError("a later move fails: %s" % refusal)


def in_leg(leg: int, game: "Game", moves: "list[Move]") -> "Iterator[Chalked]":
    """Play the moves on `game`, and give those that fall in that leg."""
    for place, move in enumerate(moves):
        seat, counts = game.seat, game.leg == leg
        person = game.person(seat)
        apply(game, move)
        if counts:
            yield len(moves) - place, move, seat, person, game
