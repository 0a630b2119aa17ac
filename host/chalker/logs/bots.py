"""Matches between bots, as the text of a log."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from random import Random
from typing import TYPE_CHECKING

from chalker.errors import ChalkerError
from chalker.logs.referee import MOST_MOVES
from scoreboard.features.bots.moves import next_move
from scoreboard.features.bots.names import level_in, name_for, tag_for
from scoreboard.rules.catalogue import format_game, read_game
from scoreboard.rules.moves import apply
from scoreboard.rules.notation import format_move
from scoreboard.rules.sides import format_sides

if TYPE_CHECKING:
    from scoreboard.rules.game import Game
    from scoreboard.rules.notation import Move
    from scoreboard.rules.sides import Side

# Far longer than the weakest bot takes over a double. No dart can finish 3, double in and out.
_MOST_FRUITLESS_TURNS = 2000


def bots_log(game: str, levels: Sequence[int], matches: int, seed: int) -> Iterator[str]:
    """Each match's text. The sides take it in turns to sit first. Raises `RefusalError`."""
    rules, options = read_game(game)
    game = format_game(rules, options, defaults=False)
    sides: list[Side] = []
    for level in levels:
        sides.append(("", (name_for(level, sides),)))
    for number in range(matches):
        name = sha256(f"{game}|{list(levels)}|{seed}|{number}".encode()).hexdigest()[:16]
        first = number % len(sides)
        seated = sides[first:] + sides[:first]
        state = rules(options, seated)
        text = [f"game {game}\nplayers {format_sides(seated)}\n"]
        text.append(f"tag id {name}\ntag bots {tag_for(seated)}\n")
        for move in play_out(state, Random(int(name, 16))):
            text += format_move(move), " " if state.thrown and state.winners is None else "\n"
        yield "".join(text)


def play_out(game: "Game", chance: Random) -> "Iterator[Move]":
    """Play to the end, giving each move once it is made. Each name says its bot's level."""
    levels = {name: level_in(name) for _, members in game.sides for name in members}

    def below(count: int) -> int:
        # Of Random's methods, only this one is promised to stay the same in later Pythons.
        return int(chance.random() * count)

    standing, changed = (game.leg, *game.scores), game.turns
    for _ in range(MOST_MOVES):
        move = next_move(game, levels[game.person(game.seat)], below)
        apply(game, move)
        yield move
        if game.winners is not None:
            return
        if not game.thrown and (game.leg, *game.scores) != standing:
            standing, changed = (game.leg, *game.scores), game.turns
        elif game.turns - changed > _MOST_FRUITLESS_TURNS * len(game.sides):
            raise ChalkerError("nobody can finish a game with those options")
    raise ChalkerError(f"a log's match has at most {MOST_MOVES:,} moves: play a shorter game")
