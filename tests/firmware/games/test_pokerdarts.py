from collections import Counter
from itertools import combinations_with_replacement

import pytest

from scoreboard.games.casino.pokerdarts import worth_of
from scoreboard.games.common.cards import DEFAULT_LAYOUT, read_layout
from scoreboard.rules.darts import (
    INNER_BULL,
    MISS,
    OUTER_BULL,
    dart_in,
)
from scoreboard.rules.notation import read_moves
from tests.support.matches import match_of, play, refusal

LAYOUT = read_layout(DEFAULT_LAYOUT)
# For each row from the best: a sample, and how many of the 571,787 ordered throws fall in it.
ROWS = [
    ("T12 T13 T14", 12),
    ("T13 T13 T16", 62),
    ("T4 T5 T6", 60),
    ("T8 T8 D8", 186),
    ("T2 T7 T13", 1368),
    ("T6 T7 T8", 216),
    ("T13 T9 T2", 6282),
    ("T13 T9 D2", 9288),
    ("T8 T8 I8", 558),
    ("D12 D13 D14", 12),
    ("D4 D5 D6", 60),
    ("D2 D7 D13", 1368),
    ("D6 D7 D8", 216),
    ("D13 D9 T2", 9288),
    ("T13 T9 I2", 69156),
    ("T8 T8 MISS", 6674),
    ("D13 D9 D2", 13392),
    ("T8 D8 I2", 12852),
    ("T8 D9 I2", 103698),
    ("D8 D8 I2", 20814),
    ("D8 D9 I2", 47214),
    ("I12 I13 I14", 96),
    ("I4 I5 I6", 480),
    ("I2 I7 I13", 10944),
    ("I6 I7 I8", 8640),
    ("T8 I9 I2", 95716),
    ("D8 I9 I2", 95220),
    ("I13 I9 I2", 57915),
]


def worth(darts):
    return worth_of(LAYOUT, read_moves(darts))


def row(darts):
    return len(ROWS) - worth(darts)[0]


def test_each_row_s_sample_falls_in_it():
    assert [row(sample) for sample, _ in ROWS] == list(range(1, 29))


def test_every_throw_falls_in_the_rows_as_often_as_the_table_says():
    beds = [dart_in(ring, number) for ring in range(2, 6) for number in range(1, 21)]
    counts = Counter()
    for throw in combinations_with_replacement([*beds, OUTER_BULL, INNER_BULL, MISS], 3):
        counts[worth_of(LAYOUT, throw)[0]] += (1, 3, 6)[len(set(throw)) - 1]
    assert [counts[below] for below in reversed(range(28))] == [count for _, count in ROWS]


@pytest.mark.parametrize(
    ("darts", "number"),
    [
        ("D8 MISS OB", 27),
        ("T8 MISS IB", 26),
        ("D8 D8 MISS", 20),
        ("D8 T8 MISS", 18),
        ("T13 T13 T9", 7),
        ("T13 T2 D9", 15),
        ("D13 D2 T9", 17),
        ("T12 I13 I14", 22),
        ("D12 D13 O14", 21),
    ],
)
def test_worked_examples(darts, number):
    assert row(darts) == number


def test_within_a_row_the_spare_cards_decide():
    assert row("I13 I16 I4") == row("I13 I13 I8") == 27
    assert worth("I13 I13 I8") > worth("I13 I16 I4")


def test_a_rethrow_replaces_the_darts_named_once():
    match = match_of("pokerdarts", "I13 I14")
    assert refusal(match, "stick")
    play(match, "I2")
    assert refusal(match, "rethrow 1 1")
    play(match, "rethrow 1")
    assert refusal(match, "rethrow 2")
    # The flush has become a straight flush to 3, which beats a flush.
    assert play(match, "I3; I2 I7 I13; stick").game.scores == [25, 15]


def test_a_tie_break_has_no_rethrow_and_adds_no_stake():
    hands = "T8 I9 I2; stick; T8 I9 I2; stick; MISS MISS MISS; stick; I2 I7 I9; T1 T1 T1"
    assert match_of("pokerdarts", hands, "A, B, C").game.scores == [15, 30, 15]


@pytest.mark.parametrize(
    ("worse", "better"),
    [
        ("I13 I16 I4", "I13 I13 I8"),
        ("I13 I16 MISS", "I13 I16 I2"),
        ("I14 I2 I3", "I4 I5 I6"),
        ("I4 I5 I6", "T4 I5 I6"),
        ("T8 D14 MISS", "T9 D2 MISS"),
        ("MISS MISS MISS", "I2 MISS MISS"),
    ],
)
def test_the_order_within_a_row(worse, better):
    assert worth(worse)[0] == worth(better)[0]
    assert worth(worse) < worth(better)


def test_suits_never_break_a_tie():
    assert worth("I2 I7 I13") == worth("O2 O7 O13")


@pytest.mark.parametrize("line", ["rethrow 0", "rethrow 4", "rethrow 1 1"])
def test_a_rethrow_names_each_of_the_three_darts_at_most_once(line):
    assert refusal(match_of("pokerdarts", "I1 I2 I3"), line) == "name darts 1, 2 or 3, once each"


def test_every_set_of_darts_is_offered_by_its_cards():
    stick, rethrow = match_of("pokerdarts", "T13 MISS I10").game.ask().choices
    assert stick.step() == ("stick",)
    assert [(choice.label, choice.step()) for choice in rethrow.step().choices] == [
        ("K♠x3", ("rethrow", 1)),
        ("dead", ("rethrow", 2)),
        ("10♠", ("rethrow", 3)),
        ("K♠x3 dead", ("rethrow", 1, 2)),
        ("K♠x3 10♠", ("rethrow", 1, 3)),
        ("dead 10♠", ("rethrow", 2, 3)),
        ("all three", ("rethrow", 1, 2, 3)),
        ("concede", ("concede",)),
    ]
