"""A Pico has 8 KiB of stack, on which MicroPython gives up at about the 29th nested call."""

import random
import sys

import pytest

from scoreboard.rules import catalogue
from scoreboard.rules.notation import format_move
from tests.support.call_depth import MOST_CALLS, Deepest
from tests.support.games import random_answer
from tests.support.wall import Wall

PLAYERS = "Christopher Ørn-Smith + Al, Christine Smith + Zoë"


@pytest.mark.parametrize("build", ["wall", "keypad"])
@pytest.mark.parametrize("name", catalogue.game_names())
def test_moves_undo_fixes_and_keys_stay_within_the_stack(name, build):
    chance, deepest = random.Random(name), Deepest()
    wall = Wall(build=build, volume=0).start(name, PLAYERS)

    def send(line):
        wall.ask("move", move=line, after=wall.board.app.scorer.journal.last)

    sys.setprofile(deepest)
    try:
        moves = []
        while wall.match.game.winners is None and len(moves) < 75:
            moves.append(format_move(random_answer(wall.match.game, chance)))
            send(moves[-1])
        # After a power-on, older moves have to come from flash.
        wall.power_on()
        send(f"fix {len(moves)} {moves[0]}")
        wall.power_on()
        for count in range(len(moves) - 3):
            wall.keys("*") if count % 2 else send("undo")
        for _ in range(40):
            wall.keys(chance.choice("112233456###ABD"))
    finally:
        sys.setprofile(None)
    assert len(deepest.calls) <= MOST_CALLS, " ".join(deepest.calls)
