"""Bouncing, held, stuck, mashed and stray keys."""

import random

import pytest

from chalker.sim.matrix import GROUND
from scoreboard import builds
from scoreboard.input.events import AMBIGUOUS, CLASH
from scoreboard.rules import catalogue
from tests.support.games import random_answer
from tests.support.hands import FOR_EVER_MS, Hands
from tests.support.soak import sized
from tests.support.wall import Wall

SEEDS = range(sized(4, 40))
BUILDS = ["wall", "keypad", "bridge"]
ENDINGS = ("award", "abandon", "retire")


def board(seed, build):
    return Hands(random.Random(seed), build, wait_for_start="off").start()


@pytest.mark.parametrize("build", BUILDS)
def test_each_press_counts_once_whether_it_bounces_is_held_or_another_key_is_stuck(build):
    for seed in SEEDS:
        hands = board(seed, build)
        stuck, *keys = hands.chance.sample(sorted(hands.key_contacts), 4)
        heard = hands.overhear()
        hands.close(hands.key_contacts[stuck], FOR_EVER_MS).wait(100)
        pressed = hands.chance.choices(keys, k=20)
        for key in pressed:
            hands.push(key, hands.chance.choice([None, None, None, 4000]))
        assert heard == [stuck, *pressed], seed


@pytest.mark.parametrize("build", BUILDS)
def test_a_quick_typist_may_press_the_next_key_before_letting_go(build):
    for seed in SEEDS:
        hands = board(seed, build)
        heard, pressed = hands.overhear(), hands.chance.sample(sorted(hands.key_contacts), 4)
        for key in pressed:
            hands.close(hands.key_contacts[key], 85).wait(hands.chance.uniform(45, 80))
        assert heard == pressed, seed


@pytest.mark.parametrize("build", BUILDS)
def test_a_palm_is_at_most_its_first_key_and_never_a_dart_beside_a_stuck_bed(build):
    palms = counted = 0
    for seed in SEEDS:
        hands = board(seed, build)
        chance, contacts = hands.chance, hands.key_contacts
        if build == "wall":  # On one of the lines that the keys share.
            hands.close((chance.randrange(4), chance.randrange(1, 4)), FOR_EVER_MS).wait(300)
        heard = hands.overhear()
        for _ in range(10):
            palm = chance.sample(sorted(contacts), chance.randint(2, min(8, len(contacts))))
            start, longest_gap = 0, chance.choice([3, 35])
            for key in palm:
                hands.close(contacts[key], chance.uniform(300, 600), start)
                start += chance.uniform(0, longest_gap)
            hands.wait(2000)
            keys = [what for what in heard if what not in (AMBIGUOUS, CLASH)]
            assert keys in ([], palm[:1]), seed
            palms, counted = palms + 1, counted + len(keys)
            heard.clear()
    print(f"{build}: {palms} palms, of which {counted} were their first key and the rest nothing")


@pytest.mark.parametrize("build", ["wall", "keypad"])
def test_three_keys_never_show_a_fourth(build):
    for seed in SEEDS:
        hands = board(seed, build)
        rows, columns = hands.chance.sample(builds.KEYPAD, 2), hands.chance.sample(range(4), 2)
        *pressed, _ghost = hands.chance.sample([row[n] for row in rows for n in columns], 4)
        heard = hands.overhear()
        for key in pressed:
            hands.close(hands.key_contacts[key], 1000).wait(200)
        hands.wait(2000)
        assert heard == [*pressed[:2], CLASH, CLASH], seed


def test_lodged_darts_never_show_a_key_that_is_not_pressed():
    hands = board(0, "wall")
    heard = hands.overhear()
    for contact in (hands.key_contacts["start"], (1, 2), (0, 2)):
        hands.close(contact, FOR_EVER_MS).wait(300)
    assert [what for what in heard if what in hands.key_contacts] == ["start"]


@pytest.mark.parametrize("build", ["wall", "keypad"])
@pytest.mark.parametrize("column", range(3))
def test_a_column_of_keys_that_shorts_to_ground_is_no_key_and_the_others_work(build, column):
    hands = board(column, build)
    heard = hands.overhear()
    hands.close((GROUND, builds.KEYPAD_SENSE_LINE + column), FOR_EVER_MS).wait(500).push("B")
    assert [what for what in heard if what != CLASH] == ["B"]


@pytest.mark.parametrize("name", catalogue.game_names())
def test_no_one_key_gives_up_a_match_or_replaces_it(name):
    for seed in range(sized(1, 3)):
        hands = Hands(random.Random(f"{name} {seed}"), BUILDS[seed % 3])
        scorer = hands.board.app.scorer
        for key in hands.key_contacts:
            if not scorer.match or scorer.match.game.winners is not None:
                hands.start(name)
            hands.board.play(random_answer(scorer.match.game, hands.chance))
            match, count = scorer.match, scorer.match.count()
            if match.game.winners is None:
                hands.wait(hands.chance.choice([100, 9000])).push(key)
                assert scorer.match is match, (seed, key)
                assert not any(move.startswith(ENDINGS) for move in hands.moves), (seed, key)
                assert match.count() >= count - 1, (seed, key)


@pytest.mark.parametrize("build", ["wall", "keypad"])
def test_scores_keyed_blind_after_a_stray_menu_key_never_replace_the_match(build):
    for seed in SEEDS:
        hands = Hands(random.Random(seed), build, dartboard="none").start("x01 start=9999")
        match = hands.keys(f"60# D {hands.chance.randint(100, 180)}D").match
        for _ in range(4):
            entry = f"{hands.chance.randint(60, 180)}{hands.chance.choice('#DD')}"
            assert hands.keys(entry).match is match, seed


@pytest.mark.parametrize("end", "#D")
def test_a_stray_menu_key_before_any_score_ends_no_match(end):
    hands = Hands(random.Random(0), "keypad", dartboard="none")
    for score in sized([3, 5, 6, 31, 51, 53, 62], range(181)):
        match = hands.start("x01 start=9999").keys("60#").match
        hands.keys(f"D {score}{end} 45{end} 100{end} 26{end}")
        assert hands.match is match, score
        assert not any(move.startswith(ENDINGS) for move in hands.moves), score


@pytest.mark.parametrize("brushed_at", [0, 4, 20, 39, 204, 220, 484, 500])
def test_a_brushed_key_never_turns_a_score_into_another(brushed_at):
    wall, contacts = Wall(dartboard="none").start().wait(500), builds.key_contacts()
    at = {name: contact for contact, name in contacts.items()}
    for key, ms in zip("140#", (0, 200, 480, 800), strict=True):
        wall.board.scanner.close(at[key], 70, ms)
    wall.board.scanner.close(at["9"], 20, brushed_at)
    assert wall.wait(700).says("two keys")
    assert wall.wait(500).keys("140#").moves == ["visit 140"]
