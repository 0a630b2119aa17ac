"""Matches against a bot on the virtual scoreboard."""

import random

from scoreboard.features.setup.starting import start_match
from scoreboard.rules.sides import read_sides
from tests.support.wall import Wall

BEAT = 1500


def against(players, game="x01", **settings):
    wall = Wall(**{"dartboard": "none"} | settings)
    wall.board.random_bytes = random.Random(1).randbytes
    start_match(wall.board.app.console, game, read_sides(players), {})
    return wall
