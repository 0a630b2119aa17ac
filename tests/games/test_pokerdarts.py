"""Pokerdarts: its 28 hands, the order within each, and the rethrow."""

from collections import Counter
from itertools import combinations_with_replacement
from math import prod

import pytest

from scoreboard.rules import facts
from scoreboard.rules.cards import DEFAULT_LAYOUT, read_layout
from scoreboard.rules.casino.pokerdarts import HANDS, worth_of
from scoreboard.rules.darts import DOUBLE, INNER, MISS, OUTER, TREBLE, dart_at
from scoreboard.rules.notation import read_moves
from tests.support.matches import match_of, play, refusal

LAYOUT = read_layout(DEFAULT_LAYOUT)
# For each row, best first: a sample, and how many of all ordered throws fall in it.
ROWS = [
    ("T12 T13 T14", 12),
    ("T13 T13 T16", 62),
    ("T4 T5 T6", 60),
    ("T8 T8 D8", 186),
    ("T2 T7 T13", 1_368),
    ("T6 T7 T8", 216),
    ("T13 T9 T2", 6_282),
    ("T13 T9 D2", 9_288),
    ("T8 T8 I8", 558),
    ("D12 D13 D14", 12),
    ("D4 D5 D6", 60),
    ("D2 D7 D13", 1_368),
    ("D6 D7 D8", 216),
    ("D13 D9 T2", 9_288),
    ("T13 T9 I2", 69_156),
    ("T8 T8 MISS", 6_674),
    ("D13 D9 D2", 13_392),
    ("T8 D8 I2", 12_852),
    ("T8 D9 I2", 103_698),
    ("D8 D8 I2", 20_814),
    ("D8 D9 I2", 47_214),
    ("I12 I13 I14", 96),
    ("I4 I5 I6", 480),
    ("I2 I7 I13", 10_944),
    ("I6 I7 I8", 8_640),
    ("T8 I9 I2", 95_716),
    ("D8 I9 I2", 95_220),
    ("I13 I9 I2", 57_915),
]


def worth(darts):
    return worth_of(LAYOUT, read_moves(darts))


def row_of(darts):
    return len(HANDS) - worth_of(LAYOUT, darts)[0]


def test_every_throw_falls_in_its_row():
    beds = [dart_at(ring, n) for ring in (INNER, OUTER, DOUBLE, TREBLE) for n in range(1, 21)]
    counts = Counter()
    for throw in combinations_with_replacement([*beds, MISS], 3):
        orders = (1, 3, 6)[len(set(throw)) - 1]
        # A miss stands for both bulls too.
        counts[row_of(throw)] += orders * prod(3 for dart in throw if dart == MISS)
    assert [counts[row] for row in range(1, 29)] == [count for _, count in ROWS]
    assert counts.total() == 83**3


@pytest.mark.parametrize(
    ("darts", "row"),
    [
        *((sample, row) for row, (sample, _) in enumerate(ROWS, 1)),
        *(("D8 OB IB", 27), ("T8 OB IB", 26), ("D8 D8 OB", 20), ("D8 T8 IB", 18)),
        *(("T13 T13 T9", 7), ("T13 T2 D9", 15), ("D13 D2 T9", 17)),
        *(("T12 I13 I14", 22), ("D12 D13 O14", 21), ("MISS OB IB", 28)),
    ],
)
def test_a_hand_takes_its_best_row(darts, row):
    assert row_of(read_moves(darts)) == row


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


def test_a_rethrow_replaces_the_darts_named_and_ends_the_hand():
    match = match_of("pokerdarts", "I13 I14 I2")
    assert match.game.notes() == ["flush (A), ahead"]
    assert refusal(match, "I3") == "stick or rethrow first"
    game = play(match, "rethrow 1").game
    assert (game.hand(), game.ask().in_hand, game.facts) == (["A♠", "2♠"], 1, ((facts.PULL,),))
    assert refusal(match, "rethrow 2") == refusal(match, "stick")
    assert play(match, "I3").game.told(facts.RESULT)[3:] == (("A♠", "2♠", "3♠"), "straight flush")


@pytest.mark.parametrize("line", ["rethrow 0", "rethrow 4", "rethrow 1 1"])
def test_a_rethrow_names_each_of_the_three_darts_at_most_once(line):
    assert refusal(match_of("pokerdarts", "I1 I2 I3"), line) == "name darts 1, 2 or 3, once each"


def test_nothing_is_decided_before_three_darts():
    assert refusal(match_of("pokerdarts", "I1 I2"), "stick") == "throw three darts first"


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


def test_a_tie_break_hand_ends_on_its_third_dart():
    lines = "T8 T8 I2; stick; T8 T8 I2; stick; I2 I4 I9; stick; I2 I4 I9; D8 I9 I2"
    assert match_of("pokerdarts", lines, "Ann, Bob, Cat").game.scores == [15, 30, 15]
