"""Helpers that play matches directly on the rules, with no board."""

import pytest

from scoreboard.rules.match import Match
from scoreboard.rules.notation import read_move, read_moves
from scoreboard.rules.refusal import RefusalError


def play(match, lines):
    """Play lines of moves, separated by semicolons."""
    for line in filter(str.strip, lines.split(";")):
        for move in read_moves(line):
            match.play(move)
    return match


def match_of(game, lines="", players="Ann, Bob"):
    return play(Match(game, players), lines)


def x01(options="", lines="", players="Ann, Bob"):
    return match_of(f"x01 {options}", lines, players)


def state(game):
    return vars(game.copy())


def refusal(match, line):
    """The reason that the move is refused, having checked that it changed nothing."""
    before = state(match.game), match.count()
    with pytest.raises(RefusalError) as refused:
        match.play(read_move(line))
    assert (state(match.game), match.count()) == before
    return str(refused.value)


def random_line(chance, undo=0.08):
    """Mostly small throws, so that matches last, with every other move among them."""
    if chance.random() < undo:
        return "undo"
    throw = chance.choice(["S1", "S5", "S20", "D1", "D20", "T20", "T3", "OB", "IB", "MISS"])
    total = f"visit {chance.choice([0, 1, 26, 40, 41, 60, 179, 180])}"
    name = chance.choice(["Ann", "bob", "Cat", "Dan", "Zoë"])
    rare = [
        "bust",
        f"first {chance.randint(1, 3)}",
        f"award leg {chance.randint(1, 3)}",
        f"sub {name}, {chance.choice(['Ann', 'Bob', 'Cat', 'Dan', 'Zoë'])}",
        f"visit 40 {chance.randint(1, 3)}",
    ]
    fix = f"fix {chance.choice([1, 2, 3, 7, 40, 249, 250, 251])} {chance.choice([throw, total])}"
    return chance.choices([throw, total, chance.choice(rare), fix], [12, 4, 1, 3])[0]
