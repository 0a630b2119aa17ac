"""The events that each move causes."""

import random

import pytest

from chalker.bridge.mirror import Mirror
from scoreboard.rules import catalogue
from scoreboard.rules.notation import format_move
from tests.support.games import random_answer


def events_of(game, *moves, players="Ann, Bob"):
    """Play the moves, and return the events of the last one."""
    mirror = Mirror("b")
    mirror.apply("match", ["00", game, players])
    return [mirror.apply("move", [move]) for move in moves][-1]


ANN = {"player": "Ann", "seat": 1}
TO_BOB = ("turn", {"player": "Bob", "seat": 2})


@pytest.mark.parametrize(
    ("game", "moves", "expected"),
    [
        ("x01", ["OB"], [("dart", ANN | {"dart": "OB", "points": 25})]),
        (
            "x01",
            ["visit 25"],
            [
                ("move", ANN | {"move": "visit 25"}),
                ("visit", ANN | {"points": 25, "darts": 3}),
                TO_BOB,
            ],
        ),
        (
            "x01 start=40",
            ["T20"],
            [("dart", ANN | {"dart": "T20", "points": 60}), ("bust", ANN), TO_BOB],
        ),
        (
            "x01 start=40",
            ["D20"],
            [
                ("dart", ANN | {"dart": "D20", "points": 40}),
                ("visit", ANN | {"points": 40, "darts": 1}),
                ("leg", {"seat": 1}),
                ("match", {}),
            ],
        ),
        ("x01", ["S1", "S2", "undo", "undo"], [("undo", {"move": "S1"})]),
        (
            "x01",
            ["T20", "S20", "S5", "fix 2 S1"],
            [("fix", {"move": "fix 2 S1"}), ("visit", ANN | {"points": 66, "darts": 3})],
        ),
        ("x01", ["visit 1", "visit 2", "fix 2 visit 3"], [("fix", {"move": "fix 2 visit 3"})]),
        ("x01", ["T25"], [("gap", {})]),
    ],
)
def test_the_events_of_a_move(game, moves, expected):
    assert events_of(game, *moves) == expected


def test_a_lone_player_has_turns_too():
    assert events_of("x01", "S1", "S1", "S1", players="Ann")[-1] == ("turn", ANN)


@pytest.mark.parametrize("name", catalogue.game_names())
def test_every_game_reports_the_move_first_and_every_change_of_turn(name):
    mirror, rng = Mirror("b"), random.Random(name)
    mirror.apply("match", ["00", name, "Ann, Bob"])
    for _ in range(200):
        seat, move = mirror.state()["seat"], random_answer(mirror.match.game, rng)
        kinds = [kind for kind, _ in mirror.apply("move", [format_move(move)])]
        assert kinds[0] == ("dart" if isinstance(move, int) else "move")
        assert ("match" in kinds) == mirror.state()["finished"]
        if "match" in kinds:
            break
        assert "turn" in kinds or mirror.state()["seat"] == seat
