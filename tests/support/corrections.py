"""A long match, and random fixes to it."""

GAME, PLAYERS = "x01 start=9999 legs=99", "Ann + Cat, Bob"


def random_fix(chance):
    back = chance.choice([1, 2, 3, 30, 140, 250])
    return f"fix {back} {chance.choice(['S1', 'S5', 'T20', 'D7', 'MISS'])}"
