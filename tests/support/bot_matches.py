"""Matches against a bot on the virtual scoreboard."""

import random

from tests.support.wall import Wall

BEAT = 1500


def against(players, game="x01", **settings):
    wall = Wall(**{"dartboard": "none"} | settings)
    wall.board.random_bytes = random.Random(1).randbytes
    wall.start_with_tags(game, players, {})
    return wall
