import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoreboard.rules.notation import format_move, read_move, read_moves
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import format_sides, read_sides


@pytest.mark.parametrize(
    ("line", "spelt"),
    [
        ("t20,s1  I2, o3 D4", "T20|S1|I2|O3|D4"),
        ("OB sb S25 IB db D25 bull miss", "OB|OB|OB|IB|IB|IB|IB|MISS"),
        ("VISIT  040 2", "visit 40 2"),
        ("Award\tLeg 2", "award leg 2"),
        ("FIX 4 Sub  Mary Jo ,Zoë", "fix 4 sub Mary Jo, Zoë"),
        ("roll 333146", "roll 3 3 3 1 4 6"),
        ("roll -", "roll -"),
        ("bet 00", "bet 00"),
    ],
)
def test_spellings(line, spelt):
    assert "|".join(map(format_move, read_moves(line))) == spelt


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("20", "write S20 for a dart, or 'visit 20' for a whole turn"),
        ("57", "write T19 for a dart, or 'visit 57'"),
        ("T21", "no dart or move"),
        ("S²", "no dart or move"),
        ("-1", "no dart or move"),
        ("T20 undo", "needs a line to itself"),
        ("visit -1", "like 'visit 60'"),
        ("visit " + "9" * 5000, "like 'visit 60'"),
        ("fix 1 S5 S5", "only one move"),
        ("fix 1 " * 5000 + "S5", "cannot put in an undo or a fix"),
        ("sub Ann", "like 'sub Ann, Eve'"),
    ],
    ids=lambda value: value[:20],
)
def test_unreadable_lines(line, reason):
    with pytest.raises(RefusalError, match=reason):
        read_moves(line)


WORDS = ["fix", "sub", "award", "leg", "visit", "roll", "bet", "T20", "1", "00", "-", ",", "é", "+"]


@given(st.one_of(st.text(), st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join)))
def test_any_line_is_refused_or_reads_back_from_its_own_spelling(line):
    try:
        moves = read_moves(line)
    except RefusalError:
        return
    assert tuple(read_move(format_move(move)) for move in moves) == moves


def test_sides_keep_their_case_and_only_a_to_z_is_ignored():
    assert (
        format_sides(read_sides("Crown:Bob+Dan+bob ,Zoë,ZOË")) == "Crown: Bob + Dan + bob, Zoë, ZOË"
    )


@pytest.mark.parametrize(
    "text", ["", "Ann +", "Crown:", "A: B: C", "A#", "é" * 25, "Ann, ANN", ",".join("ABCDEFGHI")]
)
def test_bad_sides(text):
    with pytest.raises(RefusalError):
        read_sides(text)
