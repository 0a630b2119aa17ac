"""A deep undo on real MicroPython, as built and in a capped heap, agrees with a host's match."""

import random
from contextlib import suppress

from scoreboard.rules.match import Match
from scoreboard.rules.notation import read_move
from scoreboard.rules.refusal import RefusalError
from tests.support.commands import objects
from tests.support.corrections import GAME, PLAYERS, random_fix
from tests.support.matches import random_line
from tests.support.year import printed_by

RESTART = ""


def test_hundreds_of_moves_and_fixes_are_undone_across_a_restart(tmp_path):
    chance, whole, lines, states = random.Random(1), Match(GAME, PLAYERS), [], []

    def play(*tries):
        for line in tries:
            with suppress(RefusalError):
                if line != RESTART:
                    whole.play(read_move(line))
                lines.append(line)
                states.append(whole.step())

    while whole.count() < 260:
        play(random_line(chance))
    for _ in range(3):
        play(*[random_fix(chance) for _ in range(90)])
        play(*["S1"] * 20, *["undo"] * 20)
    play(*["undo"] * 80, RESTART, "fix 250 T20", "S5")
    while whole.count():
        play("undo")

    (tmp_path / "lines.txt").write_text("\n".join([GAME, PLAYERS, *lines, ""]), encoding="utf-8")
    assert objects(printed_by("deep_undo.py", tmp_path)) == states
