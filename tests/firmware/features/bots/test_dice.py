import itertools
import random
import subprocess
from collections import Counter
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.dice_bots import cards, duel
from scoreboard.features.bots import push_your_luck, yardzee
from scoreboard.games.dice.common import FACES
from scoreboard.games.dice.push_your_luck import keeps
from scoreboard.games.dice.yardzee_boxes import NAMES, VARIANTS
from scoreboard.rules.match import Match
from scoreboard.rules.notation import format_move, read_moves
from tests.support.games import random_answer, random_match
from tests.support.micropython import interpreter
from tests.support.unix_port import bytecode as bytecode

BOTS = {"yardzee": yardzee, "push-your-luck": push_your_luck}
LEVELS = range(1, 11)
FIFTY = "score five-of-a-kind 50"


def after(game, lines, players="Ann"):
    match = Match(game, players)
    for line in lines.split("; "):
        match.play(*read_moves(line))
    return match.game


def choices(game, levels=(10,)):
    """What those levels do on many tries. The dice that they roll show as 0."""
    chance = random.Random(1)

    def below(count):
        return -1 if count == 6 and not getattr(game, "rolled", ()) else chance.randrange(count)

    bot = BOTS[game.NAME]
    return {format_move(bot.next_move(game, level, below)) for level in levels for _ in range(30)}


@pytest.mark.parametrize("name", BOTS)
@settings(max_examples=40)
@given(seed=st.integers(0, 2**32), faces=st.sampled_from([6, 6, 2, 1]))
def test_every_move_is_accepted_whatever_was_played_before(name, seed, faces):
    chance = random.Random(seed)
    match = random_match(name, chance)

    def below(count):
        # Loaded dice bring on the jokers and the long turns.
        return chance.randrange(faces if count == 6 else count)

    for _ in range(150):
        game = match.game
        if game.winners is not None:
            break
        if chance.random() < 0.01:
            match.play(("retire", chance.choice(game.playing()) + 1))
        elif chance.random() < 0.2:
            match.play(random_answer(game, chance))
        else:
            before = game.copy()
            move = BOTS[name].next_move(game, chance.choice(LEVELS), below)
            assert vars(game) == vars(before)
            assert read_moves(format_move(move)) == (move,)
            match.play(move)


@pytest.mark.parametrize("name", BOTS)
@pytest.mark.parametrize("level", [1, 10])
def test_the_dice_are_fair(name, level):
    game, below = Match(name, "Ann, Bob").game, random.Random(level).randrange
    rolls = [BOTS[name].next_move(game, level, below)[1:] for _ in range(2000)]
    counts = Counter(itertools.chain(*rolls))
    assert [counts[face] / counts.total() for face in FACES] == pytest.approx(
        [1 / 6] * 6, abs=0.015
    )


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ("roll 2 3 4 5 6", "score large-straight"),
        ("roll 6 1 6 2 6", "roll 6 6 6 0 0"),
        ("roll 2 3 4 5 5", "roll 2 3 4 5 0"),
        ("roll 5 5 5 5 1; roll 5 5 5 5 1; roll 5 5 5 5 1", "score fives"),
        (f"{FIFTY}; roll 1 1 1 1 1", "score ones"),
        (f"{FIFTY}; score twos 6; roll 2 2 2 2 2", "score large-straight"),
    ],
)
def test_the_best_yardzee_bot_makes_the_plain_choices(lines, move):
    assert choices(after("yahtzee", lines)) == {move}


@pytest.mark.parametrize(
    ("box", "move"), [("full-house", "roll 2 2 5 5 0"), ("chance", "roll 5 5 0 0 0")]
)
def test_it_holds_for_the_box_that_is_left(box, move):
    others = [name for name in NAMES[:6] + NAMES[8:] if name != box]
    filled = "; ".join(f"roll 1 1 2 4 6; score {name}" for name in others)
    assert choices(after("yahtzee", filled + "; roll 2 2 5 5 1")) == {move}


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_level_wastes_five_alike(variant):
    game = after(f"yardzee variant={variant}", "roll 3 3 3 3 3")
    assert choices(game, LEVELS) == {"score five-of-a-kind"}


def test_yardzee_averages_rise_with_the_level():
    low, middle, top = (mean(cards("yahtzee", level, 60)) for level in (1, 5, 10))
    assert low + 15 < middle < top - 15
    assert top >= 220


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ("roll 1 5 2 3 3 6", "keep 1"),
        ("roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6"),
        ("roll 1 2 3 4 5 6; keep 1 2 3 4 5 6", "roll 0 0 0 0 0 0"),
        ("roll 4 4 4 1 2 3; keep 4 4 4 1", "bank"),
        ("roll 3 3 3 1 2 4; keep 3 3 3 1", "roll 0 0"),
    ],
)
def test_the_best_push_your_luck_bot_makes_the_plain_choices(lines, move):
    assert choices(after("push-your-luck", lines, "Ann, Bob")) == {move}


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        ("visit 1100; roll 1 1 1 5 2 3; keep 1 1 1 5", "roll 0 0"),
        ("visit 1050; roll 1 1 1 5 2 3; keep 1 1 1 5", "roll 0 0"),
        ("visit 1050; roll 1 1 1 5 5 3", "keep 1 1 1 5 5"),
        ("visit 1050; roll 1 2 3 4 5 6; keep 1 2 3 4 5 6", "bank"),
    ],
)
def test_on_the_last_turn_every_level_plays_for_the_win_and_takes_it(lines, move):
    assert choices(after("push-your-luck target=1000", lines, "Ann, Bob"), LEVELS) == {move}


def test_the_odds_of_scoring_are_those_of_the_rules():
    for count, odds in enumerate(push_your_luck.ODDS, 1):
        rolls = Counter(tuple(sorted(roll)) for roll in itertools.product(FACES, repeat=count))
        scoring = sum(ways for roll, ways in rolls.items() if keeps(roll))
        assert odds[0] == round(1000 * scoring / 6**count)


@pytest.mark.parametrize(("level", "rival"), [(5, 1), (10, 5)])
def test_a_higher_level_wins_more_at_push_your_luck(level, rival):
    assert duel(level, rival, 100)[0] > 0.65


SAME_MOVES = """
from scoreboard.rules.match import Match
from scoreboard.rules.notation import format_move

seed = [1]
def below(count):
    seed[0] = seed[0] * 48271 % 2147483647
    return seed[0] % count

for name in ("yardzee", "yahtzee", "yacht", "yatzy", "farkle", "farkle min-bank=50 target=2000"):
    match = Match(name, "Ann, Bob, Cat")
    module = "scoreboard.features.bots." + match.game.NAME.replace("-", "_")
    next_move = __import__(module, None, None, ["next_move"]).next_move
    while match.game.winners is None:
        move = next_move(match.game, (1, 6, 10)[match.game.seat], below)
        match.play(move)
        print(format_move(move))
"""


def test_micropython_makes_the_same_moves(bytecode, capsys):
    exec(SAME_MOVES, {})
    moves = capsys.readouterr().out.splitlines()
    assert len(moves) > 500
    printed = subprocess.check_output([*interpreter(), "-c", SAME_MOVES], env=bytecode, text=True)
    assert printed.splitlines() == moves
