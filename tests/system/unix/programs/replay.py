"""Plays a log of plain game, players and move lines, and prints each match as JSON."""

import json
import sys

from scoreboard.rules.match import Match
from scoreboard.rules.notation import first_word, read_moves

match = None
with open(sys.argv[1]) as log:
    for line in log:
        word, rest = first_word(line)
        if word == "game":
            game = rest
        elif word == "players":
            if match:
                print(json.dumps(match.summary()))
            match = Match(game, rest)
        elif word:
            for move in read_moves(line):
                match.play(move)
print(json.dumps(match.summary()))
