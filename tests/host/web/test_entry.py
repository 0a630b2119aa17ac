import json
from random import Random

import pytest

from chalker.bridge.events import News
from chalker.web import entry
from chalker.web.form import form_for
from chalker.web.shape import from_broker
from chalker.web.view import view_of
from scoreboard.rules.asks import Ask
from scoreboard.rules.catalogue import NAMES
from scoreboard.rules.darts import format_dart
from scoreboard.rules.match import Match
from tools.random_play import BEDS


def answer_to(ask, hint, chance):
    """From nothing but what a phone is sent."""
    if ask["kind"] == "choose" or (ask["choices"] and chance.random() < 0.3):
        return "choice", str(chance.randrange(len(ask["choices"])))
    if ask["kind"] == "darts":
        return "dart", hint[0] if hint and chance.random() < 0.7 else format_dart(
            chance.choice(BEDS)
        )
    if ask["kind"] == "dice":
        count = chance.randint(ask["fewest"], ask["count"])
        return "dice", "".join(chance.choices("123456", k=count))
    return "number", str(chance.choice(ask["values"]))


@pytest.mark.parametrize("name", NAMES)
def test_every_game_is_played_to_its_end_from_what_a_phone_is_sent(name):
    [form] = form_for({"games": name, "options": "", "roster": ""})["games"]
    words = [f"{each['name']}={each['value']}" for each in form["options"] if each["value"]]
    match, chance = Match(" ".join([name, *words]), "Ann, Bob"), Random(1)
    while (game := match.game).winners is None:
        view = json.loads(json.dumps(view_of(News("a", True, {}, game))))
        assert from_broker("a", view) == view
        assert not (game.is_secret() and view["match"]["sheet"])
        path = []
        while isinstance(step := entry.follow(game, path), Ask):
            way, text = answer_to(entry.describe(game, step), view["match"]["turn"]["hint"], chance)
            path.append({"way": way, "text": text})
        match.play(step)
        assert match.count() < 5000


@pytest.mark.parametrize("view", [None, [], {"online": 1}, {"online": True, "match": {"sides": 3}}])
def test_a_malformed_view_is_a_board_out_of_touch(view):
    assert from_broker("a", view) == {"board": "a", "online": False, "match": None, "night": None}


def test_the_form_follows_the_boards_settings():
    form = form_for({"games": "x01", "options": "x01 start=301", "roster": "Ann, Bob"})
    assert form["roster"] == ["Ann", "Bob"]
    assert [each["value"] for each in form["games"][0]["options"] if each["name"] == "start"] == [
        "301"
    ]
