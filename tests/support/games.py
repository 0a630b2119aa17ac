"""Random matches of any game, made from nothing but its declarations and what it asks for."""

from scoreboard.rules import catalogue
from scoreboard.rules.match import Match
from scoreboard.rules.refusal import RefusalError
from tools.random_play import BEDS as BEDS
from tools.random_play import random_answer as random_answer

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"]
PARTNERS = ["Ivy", "Jon", "Kim", "Lee", "Max", "Ned", "Oli", "Pam"]
# Every kind of move, most of them wrong for any one game and moment.
STRAY_LINES = [
    *("T20", "MISS", "visit 0", "visit 7", "visit 500", "visit 40 2", "bust", "first 2", "bank"),
    *("roll 1", "roll 7", "roll 0", "roll 5 5", "roll 1 2 3", "roll 11111", "roll 123456"),
    *("roll -", "roll 3 free", "roll 3 paid", "keep 1", "keep 9", "keep 5 5 5", "stick", "in"),
    *("score ones", "score chance 99", "score nothing", "scratch chance", "ante 0", "ante 2"),
    *("out", "rethrow 1 1", "rethrow 4", "rethrow 2", "concede", "bet odd", "bet 20", "bet hard"),
    *("bet hard 8", "bet street 18", "bet 0 double", "bet red 7", "side 2 win", "side 9 win"),
    *("side 1 draw", "pick 0", "pick 7", "pick 1 2 3 4 5", "pick 1 1 2 3 4", "award leg 9"),
]


def random_match(name, chance, sides=None):
    """With usual options and any number of sides, some of them pairs."""
    rules = catalogue.load(name)
    for _ in range(200):
        count = sides or chance.choice([2, 3, chance.randint(*rules.SIDES)])
        pairs = chance.random() < 0.3
        players = [f"{NAMES[n]} + {PARTNERS[n]}" if pairs else NAMES[n] for n in range(count)]
        words = [
            f"{option.name}={chance.choice(values)}"
            for option in rules.OPTIONS
            if (values := option.words + option.usual) and chance.random() < 0.5
        ]
        try:
            return Match(" ".join([name, *words]), ", ".join(players))
        except RefusalError:
            continue
    raise AssertionError(f"no usual options start {name}")


def side_choices(ask):
    return [*([ask.done] if ask.done else []), *ask.others]
