"""Totals and hints, held against a plain enumeration of the dartboard."""

import subprocess
import sys
from itertools import product

import pytest

from scoreboard.rules.darts import DOUBLE, VALUES, dart_in, format_dart, number_of, read_dart
from scoreboard.rules.moves import allows, apply
from tests.support.commands import ROOT
from tests.support.matches import x01

RULES = ("straight", "double", "master")
BULLS = ("split", "fat")
TIMES = {"straight": (1, 2, 3), "double": (2,), "master": (2, 3)}
FAVOURITES = {0: ""} | {dart_in(DOUBLE, n): f"Ann D{n}" for n in range(1, 21)}
BOGEYS = (159, 162, 163, 165, 166, 168, 169)


def beds(bull):
    return [*product(range(1, 21), (1, 2, 3)), (25, 2), *([(25, 1)] * (bull == "split"))]


def throws(darts, opening, closing, bull):
    """Every way to throw exactly that many scoring darts."""
    first, middle, last = (
        [bed for bed in beds(bull) if bed[1] in TIMES[rule]]
        for rule in (opening, "straight", closing)
    )
    ways = [[(bed,) for bed in first if bed in last], product(first, last)]
    return [*ways, product(first, middle, last)][darts - 1]


def total(throw):
    return sum(number * times for number, times in throw)


def totals(darts, opening, closing, bull):
    return set(map(total, throws(darts, opening, closing, bull)))


def standing(left, darts, options=""):
    return x01(f"start={left} {options}", "MISS;" * (3 - darts), players="Ann").game


def landed(game, darts):
    game = game.copy()
    for dart in darts:
        apply(game, dart)
    return game


def spelt(hint):
    return " ".join(map(format_dart, hint))


def test_the_enumeration_has_project_eulers_counts():
    ways = {
        (*sorted(throw[:-1]), throw[-1])
        for darts in (1, 2, 3)
        for throw in throws(darts, "straight", "double", "split")
    }
    scores = [total(way) for way in ways]
    assert (len(scores), sum(s < 100 for s in scores), scores.count(6)) == (42_336, 38_182, 11)


@pytest.mark.parametrize(("opening", "closing", "bull"), [*product(RULES, RULES, BULLS)])
def test_every_finish_has_a_hint_that_finishes_and_no_other_hint_busts(opening, closing, bull):
    finishes, options = set(), f"in={opening} out={closing} bull={bull}"
    for darts in (1, 2, 3):
        finishes |= totals(darts, opening, closing, bull)
        for left in range(2, 275):
            game = standing(left, darts, options)
            assert allows(standing(left, 3, options), ("visit", left, darts)) == (left in finishes)
            usual = game.hint()
            assert usual or left > 170 or (left <= 3 and opening != "straight")
            for hint in {game.hint_for(doubles) for doubles in FAVOURITES.values()}:
                assert len(hint) == len(usual) <= darts
                assert bull == "split" or "OB" not in spelt(hint)
                after = landed(game, hint)
                assert (after.winners is not None) == (left in finishes), (left, spelt(hint))
                # Every dart counted, and none was a bust.
                assert after.scores == [left - sum(VALUES[dart] for dart in hint)]
                assert game.left_after(hint) == (after.scores[0] if hint else 0)


def narrowness(darts):
    """Of darts on the way to a double: singles, then trebles and the outer bull, then the rest."""
    names = map(format_dart, darts)
    return sorted(({"S": 0, "T": 1, "O": 1}.get(name[0], 2) for name in names), reverse=True)


def is_no_harder(darts, others):
    return all(a <= b for a, b in zip(narrowness(darts), narrowness(others), strict=True))


@pytest.mark.parametrize("darts", [2, 3])
def test_a_favourite_is_followed_just_where_it_costs_no_dart_and_no_harder_bed(darts):
    wide = [read_dart(ring + str(n)) for ring in "ST" for n in range(1, 21)] + [read_dart("OB")]
    ways = {}
    for way in [(), *product(wide), *product(wide, wide)]:
        ways.setdefault((len(way), sum(VALUES[dart] for dart in way)), []).append(way)
    for left, double in product(range(2, 171), list(FAVOURITES)[1:]):
        game = standing(left, darts)
        usual, hint = game.hint(), game.hint_for(FAVOURITES[double])
        if game.left_after(usual):
            continue
        if hint == usual and hint[-1] != double:
            others = ways.get((len(usual) - 1, left - VALUES[double]), [])
            assert not any(is_no_harder(way, usual[:-1]) for way in others), (left, double)
        else:
            assert hint[-1] == double
            assert is_no_harder(hint[:-1], usual[:-1]), (left, spelt(hint))


@pytest.mark.parametrize("darts", [2, 3])
def test_the_rest_of_a_hint_stands_when_its_first_dart_lands_unless_an_easier_opens(darts):
    for left in range(2, 271):
        game = standing(left, darts)
        for doubles in FAVOURITES.values():
            hint = game.hint_for(doubles)
            if len(hint) > 1:
                rest = landed(game, hint[:1]).hint_for(doubles)
                is_easier = narrowness(rest[:-1]) < narrowness(hint[1:-1])
                assert rest == hint[1:] or (doubles and is_easier), (left, doubles)


def test_a_last_dart_leaves_no_bogey_number_in_its_treble_or_its_single():
    for left in range(3, 191):
        game = standing(left, 1)
        (dart,) = game.hint() or (read_dart("T20"),)
        assert left - VALUES[dart] not in BOGEYS
        assert left - number_of(dart) not in BOGEYS


def test_the_packed_chart_is_up_to_date(tmp_path):
    subprocess.run([sys.executable, ROOT / "tools/write_chart.py", tmp_path / "new"], check=True)
    packed = ROOT / "firmware/scoreboard/games/pub/x01_chart.py"
    assert (tmp_path / "new").read_text() == packed.read_text()


@pytest.mark.parametrize(("opening", "bull"), [*product(RULES, BULLS)])
def test_a_visit_is_accepted_only_if_three_darts_can_score_it(opening, bull):
    possible = {0}.union(*(totals(darts, opening, "straight", bull) for darts in (1, 2, 3)))
    game = x01(f"in={opening} bull={bull}").game
    assert {points for points in range(200) if allows(game, ("visit", points))} == possible


@pytest.mark.parametrize(
    ("left", "darts", "options", "route"),
    [
        (170, 3, "", "T20 T20 IB"),
        (141, 3, "", "T20 T19 D12"),
        (126, 3, "", "T19 T19 D6"),
        (121, 3, "", "T20 T11 D14"),
        (100, 3, "", "T20 D20"),
        (82, 3, "", "IB D16"),
        (61, 3, "", "OB D18"),
        (61, 2, "", "T11 D14"),
        (60, 3, "", "S20 D20"),
        (50, 3, "", "S18 D16"),
        (50, 1, "", "IB"),
        (101, 2, "", "T17 IB"),
        (32, 3, "", "D16"),
        (50, 3, "bull=fat", "IB"),
        (150, 3, "bull=fat", "IB IB IB"),
        (57, 1, "out=master", "T19"),
        (19, 3, "out=straight", "S19"),
        # Set-ups.
        (169, 3, "", "T20 T20 S17"),
        (57, 1, "", "S17"),
        (61, 1, "", "T15"),
        (182, 1, "", "T18"),
        (189, 1, "", "T19"),
        (23, 1, "out=straight", "S3"),
        (301, 3, "in=double", "D20"),
        (181, 1, "", ""),
        (501, 3, "", ""),
    ],
)
def test_familiar_routes(left, darts, options, route):
    assert spelt(standing(left, darts, options).hint()) == route


@pytest.mark.parametrize(
    ("left", "darts", "options", "route"),
    [
        (80, 3, "", "T16 D16"),
        (60, 3, "", "S20 D20"),
        (40, 3, "", "D20"),
        (106, 3, "", "T20 S14 D16"),
        (46, 1, "", "S14"),
        (301, 3, "in=double", "D16"),
        (47, 3, "out=master bull=fat", "S15 D16"),
        (39, 3, "out=straight", "T13"),
        (37, 3, "out=straight", "S20 S17"),
    ],
)
def test_routes_for_one_who_likes_double_16(left, darts, options, route):
    assert spelt(standing(left, darts, options).hint_for("Ann D16")) == route
