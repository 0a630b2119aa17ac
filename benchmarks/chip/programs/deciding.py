"""Times a bot's decisions, beside the whole application, whose heap each collection must sweep.

It takes the place of the loader's last lines. Each line of input is the JSON of a match to play.
"""

import json
import sys
import time

from scoreboard import overlays
from scoreboard.app import App
from scoreboard.drivers.board import PicoBoard
from scoreboard.features.bots.moves import next_move
from scoreboard.features.chance import chance_from
from scoreboard.rules.game import Game
from scoreboard.rules.match import Match
from scoreboard.rules.moves import apply

board = PicoBoard(lambda: None)
app, below = App(board), chance_from(board)


def timed(game: Game, level: int) -> tuple:
    began = time.ticks_us()
    move = next_move(game, level, below)
    return time.ticks_diff(time.ticks_us(), began), move


def play(text: str, players: str, level: int, moves: int) -> list[int]:
    """The last time is of the costliest state once more, as after a power-on: with its imports."""
    first = Match(text, players).game
    game, times, costliest = first.copy(), [], first
    while len(times) < moves:
        taken, move = timed(game, level)
        if len(times) < 2 or taken > max(times[1:]):
            costliest = game.copy()
        times.append(taken)
        apply(game, move)
        if game.winners is not None:
            game = first.copy()
    overlays.unload_unused([first])
    times.append(timed(costliest, level)[0])
    return times


while True:
    print("ready")
    print("times", json.dumps(play(*json.loads(sys.stdin.readline()))))
