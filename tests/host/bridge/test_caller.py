"""What the caller says, and for how long a call stays listed."""

import json
import random
import re
import time
from types import SimpleNamespace

import pytest

from chalker.bridge import calls
from chalker.bridge.mqtt import subscriber
from scoreboard.rules import catalogue
from scoreboard.rules.notation import format_move
from tests.support.calls import CalledMatch
from tests.support.games import random_answer

REQUIRES = "Ann, you require 40"


@pytest.mark.parametrize(
    ("game", "moves", "words"),
    [
        ("x01", "T20", []),
        ("x01", "T20, T20, T20", ["One hundred and eighty!"]),
        ("x01", "visit 140", ["One hundred and 40"]),
        ("x01", "visit 100", ["100"]),
        ("x01", "MISS, MISS, MISS", ["No score"]),
        ("x01 start=200", "visit 160, visit 26", ["26", REQUIRES]),
        ("x01 start=200", "visit 30, visit 0", ["No score", "Ann, you require 170"]),
        ("x01 start=200", "visit 31, visit 5", ["5"]),
        ("x01 start=40", "T20", ["No score", "Bob, you require 40"]),
        ("x01 start=40", "D20", ["Game shot, and the match, Ann"]),
        (
            "x01 start=40 legs=3",
            "D20, D20",
            ["Game shot, and the second leg, Bob", "Ann to throw first. Game on!", REQUIRES],
        ),
        ("x01 legs=2", "award leg 2", ["The first leg, Bob", "Bob to throw first. Game on!"]),
        ("x01 sets=2", "award leg 1", ["The first set, Ann", "Bob to throw first. Game on!"]),
        (
            "x01 start=40 play=2",
            "D20, D20",
            ["Game shot, and the second leg, Bob", "The match is drawn"],
        ),
        ("x01", "first 2", ["Bob to throw first. Game on!"]),
        ("x01", "abandon", ["The match is abandoned"]),
        ("cricket", "T20", ["Ann closes 20"]),
        ("cricket", "T20, S20, S19", ["5 marks, scoring 20"]),
        ("cricket", "S20, S1, S1", ["1 mark"]),
        ("cricket", "T20, S20, S19, S1, S1, S1", ["No score"]),
        ("halve-it", "S20, S20, MISS", ["40", "Bob, your target is 20"]),
        ("killer", "pick 16, pick 20", ["Ann, your target is double 16"]),
        ("killer", "pick 16, pick 20, D16, D20", ["Bob loses a life"]),
        ("baseball", "T1, S1, MISS", ["4", "Bob, your target is 1"]),
        ("legs", "visit 60, visit 45", ["45", "Bob loses a life"]),
        ("golf", "D1", ["Ann holes in one!", "Bob, your target is 1"]),
        ("checkout-121", "S20, S20, S20", ["60", "Bob, you require 121"]),
        ("catch-40", "T20", ["No score", "Bob, you require 61"]),
        ("checkout-121 start=159", "visit 19", ["19"]),
        ("checkout-121", "visit 81, visit 0", ["No score", REQUIRES]),
        ("catch-40", "T15, D8", ["Ann gets 3 points", "Bob, you require 61"]),
        ("gotcha", "S20, S20, S20", ["60"]),
        ("gotcha target=100", "S20, S20, S20, S1, S1, S1", ["3", REQUIRES]),
        ("pokerdarts", "T8, D9, I2, stick", ["Ann, full house"]),
    ],
)
def test_the_words_of_a_move(game, moves, words):
    assert CalledMatch(game).play(moves) == words


def test_a_losers_checkout_is_no_game_shot_for_the_winner():
    match = CalledMatch("catch-40 from=61 to=61")
    assert match.play("T15, D8, S1, S20, D20") == ["Bob gets 2 points", "The match, Ann"]


def test_a_team_wins_by_its_names_and_its_thrower_requires():
    match = CalledMatch("x01 start=40", "Ann + Cat, Bob + Dan")
    assert match.opening == ["Game on!", REQUIRES]
    assert match.play("D20") == ["Game shot, and the match, Ann and Cat"]


@pytest.mark.parametrize("change", ["undo", "fix 1 visit 45"])
def test_an_undo_or_a_fix_withdraws_every_call_and_makes_none(change):
    match = CalledMatch("x01 start=200")
    match.play("visit 160, visit 26")
    assert match.listed() == ["One hundred and 60", "26", REQUIRES]
    match.play(change)
    assert match.listed() == []


def test_a_dart_outdates_what_was_required_and_time_outdates_the_rest(monkeypatch):
    match = CalledMatch("x01 start=40")
    match.play("visit 0, visit 8, S20")
    assert match.listed() == ["No score", "8"]
    later = time.monotonic() + 11
    monkeypatch.setattr(calls.time, "monotonic", lambda: later)
    assert match.listed() == []


def test_a_brokers_board_has_no_calls_from_an_outage_until_its_next_state(monkeypatch):
    monkeypatch.setattr(subscriber, "ReconnectingClient", lambda *_: None)
    views, match = [], CalledMatch()
    broker = subscriber.Subscriber(SimpleNamespace(prefix="p"), lambda _, view: views.append(view))
    state = {"board": "b", "bridge": "x", "online": True, "view": match.view()}
    for _ in range(2):
        broker.on_message("p/bridges/x/availability", b"online")
        broker.on_message("p/b/state", json.dumps(state).encode())
        broker.on_lost()
    on, off, back = (True, True), (False, False), (True, False)
    assert [(view["online"], "calls" in view) for view in views] == [on, off, back, on, off]


def test_no_hand_is_called_that_the_dealer_must_not_know():
    match = CalledMatch("dice-blackjack-betting rounds=1", "Ann, Bob, Cat")
    for move in ["roll 6 6 6", "roll 5 5 6", "roll 6", "stick", "roll 6 6 5"]:
        assert (match.play(move), match.listed()) == ([], [])
    assert match.play("stick")[-1] == "The match, Ann"


@pytest.mark.parametrize("name", catalogue.game_names())
def test_every_game_is_called_in_speakable_words_to_its_end(name):
    match, rng, said = CalledMatch(name), random.Random(name), []
    for _ in range(150):
        game = match.mirror.match.game
        if game.winners is not None:
            break
        said += match.play(format_move(random_answer(game, rng)))
        assert not (game.is_secret() and match.listed())
    assert said
    if match.mirror.match.game.winners is None:
        said += match.play("award 1")
    assert "match" in said[-1]
    assert [words for words in said if not re.fullmatch(r"\w[\w ,.!:'-]*", words)] == []
