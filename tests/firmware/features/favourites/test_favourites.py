"""The setting `doubles`, and whose hints follow it."""

import pytest

from scoreboard.features.favourites.doubles import normalize_favourites
from scoreboard.rules.darts import format_dart
from scoreboard.rules.refusal import RefusalError
from tests.support.matches import play, x01


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("", ""),
        (" ann  d16 ,Bob 20,", "ann D16, Bob D20"),
        ("Ann: 8, Mary Jo = Double 10, Zoë=tops", "Ann D8, Mary Jo D10, Zoë D20"),
        ("Player 1 D1, Player 2 2, Double 4", "Player 1 D1, Player 2 D2, Double D4"),
        ("Ann D1 D2, A== D3", "Ann D1 D2, A D3"),
    ],
)
def test_it_is_typed_loosely_and_stored_one_way(typed, stored):
    assert normalize_favourites(typed) == stored == normalize_favourites(stored)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *[(t, "like Ann D16") for t in ("Ann", "D16", "Ann D21", "Ann 0", "Ann T20", "=", "A d")],
        ("Ann D16, ANN D20", "ANN has two"),
        ("Ann+Bob D16", "a name cannot hold"),
        ("A" * 25 + " D16", "over 24"),
        (", ".join(f"P{n} D1" for n in range(41)), "holds 40"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_reason(typed, reason):
    with pytest.raises(RefusalError, match=reason):
        normalize_favourites(typed)


def last_dart(match, doubles):
    return format_dart(match.game.hint_for(doubles)[-1])


@pytest.mark.parametrize(
    ("doubles", "double"),
    [
        ("ANN D16", "D16"),
        ("Bob D20, ann D13, Cat D16", "D13"),
        ("Joann D16, Anna D16, Jo Ann D16", "D20"),
        ("Ann Day D16, Ann D1 D16, Ann D D16, Ann D18", "D18"),
    ],
)
def test_a_name_must_match_whole_in_any_case(doubles, double):
    assert last_dart(x01("start=46"), doubles) == double


def test_each_of_a_pair_has_their_own():
    match, doubles = x01("start=46", players="Ann + Bob"), "Ann D16, Bob D18"
    assert last_dart(match, doubles) == "D16"
    assert last_dart(play(match, "visit 0"), doubles) == "D18"
