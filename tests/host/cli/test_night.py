"""`chalker night`, and cards and names as people type them."""

import json
import shlex
import tomllib

import pytest

from chalker.config.values import read_setting
from chalker.config.write import as_toml
from chalker.parsing.people import entrants, line_ups
from scoreboard.rules.refusal import RefusalError


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        (
            "Six singles, three pairs and a team leg of 1001.",
            "6 singles: 501; 3 pairs: 501; team: 1001",
        ),
        (
            "4 x singles best of 3 (nearest the bull for the decider)\n2x doubles 601, double in",
            "4 singles: 501 best-of=3, bull decider; 2 pairs: 601 in=double",
        ),
        (
            "singles best of 5, away starts, 2 pts each / Team of six: Cricket worth 3 points",
            "singles: 501 best-of=5, away, 2 points; team of 6: cricket, 3 points",
        ),
        (["2 fours 701", "triples, bull"], "2 fours: 701; triples: 501, bull"),
        ("singles 1,501, team of 1,001", "singles: 1501; team: 1001"),
        ("team of 4,701; team leg of 1 001", "team of 4: 701; team: 1001"),
        ("team: x01 start=1,001, 0 points", "team: x01 start=1001, 0 points"),
        (
            "pairs, 2 points per leg; team 1 point a leg",
            "pairs: 501, 2 points a leg; team: 501, 1 point a leg",
        ),
        ("2 teams of 3 legs", "2 team: 501 legs=3"),
        ("6 singles of three legs, pairs of 1 leg", "6 singles: 501 legs=3; pairs: 501 legs=1"),
        ("team of 3: legs", "team of 3: legs"),
        ("6 singles, doubles", "6 singles: 501; pairs: 501"),
        ("singles 301, doubles, trebles", "singles: 301; pairs: 501; triples: 501"),
        ("singles: clock; doubles", "singles: clock; pairs: 501"),
        ("singles: clock, doubles 601", "singles: clock; pairs: 601"),
        ("singles: clock, 2 doubles", "singles: clock; 2 pairs: 501"),
        ("singles: clock ring=treble, doubles", "singles: clock ring=treble; pairs: 501"),
        ("usual", ""),
    ],
)
def test_cards_as_typed(typed, stored):
    assert read_setting("league-card", typed) == stored
    listed = tomllib.loads(as_toml({"league-card": stored}))["league-card"]
    assert (len(listed), read_setting("league-card", listed)) == (stored.count(":"), stored)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("501, 501, 1001", "a card is like"),
        ("6 singles: 501; 3 piars: 601", "'3 piars: 601' on the card"),
        ("singles criket", "did you mean 'cricket'"),
        ("4 singles: round the clock, doubles", "'doubles' .* ring=double"),
        ("4 singles: clock (trebles), 2 points", "'trebles' .* ring=treble"),
        ("30 singles", "at most 24 games"),
    ],
)
def test_a_wrong_card_says_why(typed, reason):
    with pytest.raises(RefusalError, match=reason):
        read_setting("league-card", typed)


@pytest.mark.parametrize(
    "typed",
    [
        "Ann 'Mary Jo' Bob+Cy",
        "Ann, Mary Jo, Bob & Cy",
        "'Ann; Mary  Jo and Bob + Cy,'",
        "Ann 'Mary Jo' and Bob + Cy",
    ],
)
def test_entrants_as_typed(typed):
    assert entrants(shlex.split(typed)) == ["Ann", "Mary Jo", "Bob + Cy"]


@pytest.mark.parametrize(
    "typed", ["A and B vs. C and D", "A+B C+D", "A B C D", "'A, B v C, D'", "A + B, C + D"]
)
def test_line_ups_as_typed(typed):
    assert line_ups(shlex.split(typed)) == ["A + B", "C + D"]


def night(sim, line):
    return sim.ok("night", *shlex.split(line))


def refusal(sim, line):
    done = sim.run("night", *shlex.split(line))
    assert done.returncode and "Traceback" not in done.stderr
    return done.stderr


def test_a_fixture_from_the_host(sim):
    assert json.loads(night(sim, "--json")) == {"night": None}
    night(sim, "league Red Lion v Rose \\& Crown --card 'two singles and a team leg of 1001'")
    assert "end it first" in refusal(sim, "knockout A B C")
    assert "Game 3 team is due" in night(sim, "move 3")
    night(sim, "next Ann and Cat v Bob")
    sim.ok("send", "award leg 1")
    sim.cut_the_power()
    assert "the nearest is 'Red Lion'" in refusal(sim, "forfeit Red Loin")
    night(sim, "forfeit red lion --game 2")
    assert night(sim, "withdraw rose '&' crown").splitlines() == [
        "Red Lion v Rose & Crown",
        "Red Lion 2 - 1 Rose & Crown",
        "The card is complete.",
        "",
        "Card",
        "Game       Red Lion   Legs  Rose & Crown",
        "3 team     Ann + Cat  1-0   Bob",
        "1 singles             W-L   forfeit",
        "2 singles  forfeit    L-W",
    ]
    assert night(sim, "end") == "No night is under way.\n"


def test_a_pub_night_from_the_host(sim):
    assert "no night is under way" in refusal(sim, "next")
    night(sim, "round-robin 'Ann Bob Cat' --game 'Cricket, best of 3' --event 'Xmas Cup' --seeded")
    night(sim, "join Mary Jo")
    assert "Now: Ann v Mary Jo" in night(sim, "next mary jo v ann")
    assert sim.status()["tags"]["event"] == "Xmas Cup"
    shown = json.loads(night(sim, "withdraw Ann --json"))["night"]
    assert (shown["title"], shown["headline"]) == ("Xmas Cup", "Next: Bob v Cat")


def test_an_events_name_may_have_marks_that_a_players_may_not(sim):
    start = ("night", "stays-on", "Ann", "Bob", "Cy", "--event")
    assert (
        "an event's name has at most 60 characters, and no '#'" in sim.run(*start, "Cup #3").stderr
    )
    sim.ok(*start, "Week 3: Cup, A+B")
    sim.ok("night", "next")
    assert sim.status()["tags"]["event"] == "Week 3: Cup, A+B"
