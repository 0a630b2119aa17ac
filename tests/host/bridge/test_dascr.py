"""`--dascr`, against a model of its API: turns and the undo log, with no scoring."""

import json
from itertools import count

import pytest

from chalker.bridge.clients import dascr_sync
from chalker.bridge.clients.dascr_api import DascrGame
from tests.support.bridge_events import deliver, raw, refereed
from tests.support.bridges import bridge, eventually
from tests.support.receivers import receiver


class Model:
    """A fake dascr-board. The starter alternates with each rematch.

    Each of `steps` is a dart, such as "20/3", or "next". `loses()` says whether to drop the next
    request, its reply or neither.
    """

    def __init__(self):
        self.steps, self.starter = [], 1
        self.loses = lambda: None

    def answer(self, request, _):
        if request.command == "GET":
            return 200, json.dumps(self.game())
        what, lost = request.path.removeprefix("/api/game/1/"), self.loses()
        if lost == "request":
            return None
        if what == "rematch":
            self.steps, self.starter = [], 1 - self.starter
        elif what == "undo":
            assert self.game()["GameState"] != "WON", "the real one would leave the score at 0"
            del self.steps[-1:]
        elif what == "nextPlayer":
            self.steps.append("next")
        elif self.game()["GameState"] == "THROW":
            self.steps.append(what.removeprefix("throw/"))
        else:
            return 400, "Throw was not added"
        return None if lost else (200, "")

    def game(self):
        is_won = self.steps[-1:] == ["20/2"]
        players = [{"UID": uid, "ThrowRounds": [], "Score": {"Score": 0}} for uid in "ab"]
        log, turn, throws = [{"Action": [{"Action": "CREATEGAME"}]}], 0, []
        for step in self.steps:
            player, number = players[(self.starter + turn) % 2], turn // 2 + 1
            if step == "next":
                log.append({"Action": [{"Action": "NEXTPLAYER"}]})
                turn, throws = turn + 1, []
                continue
            if not throws:
                player["ThrowRounds"].append({"Round": number, "Throws": throws})
            throws.append(dict(zip(["Number", "Modifier"], map(int, step.split("/")), strict=True)))
            log.append(
                {"Action": [{"Action": "CREATETHROW", "Player": player, "RoundNumber": number}]}
            )
        return {
            "Game": "x01",
            "Player": players,
            "UndoLog": log,
            "ActivePlayer": (self.starter + turn) % 2,
            "ThrowRound": turn // 2 + 1,
            "GameState": "WON" if is_won else "THROW" if len(throws) < 3 else "NEXTPLAYER",
        }


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(dascr_sync, "DRAW_SECONDS", 0)
    model = Model()
    with receiver(model.answer) as url:
        model.url = f"{url}/api/game/1"
        yield model


def lose(model, what):
    numbers = count(1)
    model.loses = lambda: what if next(numbers) % 2 else None


@pytest.mark.parametrize("lost", [None, "request", "reply"])
@pytest.mark.parametrize(
    ("moves", "steps"),
    [
        ("OB, MISS, S1, IB", "25/1 0/1 1/1 next 25/2"),
        ("T20, T20, S1", "20/3 20/3 next 1/1"),
        ("S1, S2, S3, S4, undo", "1/1 2/1 3/1 next"),
        ("S1, S2, S3, S4, undo, undo", "1/1 2/1"),
        ("S1, S2, S3, S4, fix 3 S5", "1/1 5/1 3/1 next 4/1"),
        ("S1, S2, S3, fix 2 S5, undo", "1/1 2/1 3/1 next"),
        ("T20, T20, fix 1 S20", "20/3 20/1"),
        ("T20, D20, undo", "20/3"),
        ("T20, D20, S1", "1/1"),
        ("T20, D20, S1, undo, undo, S2", "20/3 2/1"),
    ],
)
def test_a_refereed_match_survives_lost_requests_and_replies(model, moves, steps, lost):
    lose(model, lost)
    assert deliver(dascr_sync.DascrTarget(model.url), refereed("x01 start=100 legs=2", moves)) == []
    assert model.steps == steps.split()
    assert DascrGame(model.url).fetch_state().darts[0][0] == (2 if steps == "1/1" else 1)


@pytest.mark.parametrize("lost", [None, "request", "reply"])
def test_raw_mode_survives_lost_requests_and_replies(model, lost):
    lose(model, lost)
    assert (
        deliver(dascr_sync.DascrTarget(model.url), raw("S1 S1 S1 S1 S2 undo start next IB")) == []
    )
    assert model.steps == ["1/1", "1/1", "1/1", "next", "1/1", "next", "25/2"]


def test_a_bridge_that_starts_in_mid_leg_goes_on_from_what_is_there(model):
    for event in refereed("x01", "S1, S2, S3, S4, undo, undo, S5, fix 3 S6"):
        assert deliver(dascr_sync.DascrTarget(model.url), [event]) == []
    assert model.steps == ["6/1", "2/1", "5/1", "next"]


def test_a_keyed_total_is_reported_and_the_player_still_changes(sim, model):
    sim.ok("send", "game x01", "players Ann, Bob", "S1", "S2", "S3", "visit 60", "T20")
    with bridge(sim, "--dascr", model.url) as running:
        running.says("keyed total").says("not the board's")
        eventually(lambda: model.steps == ["1/1", "2/1", "3/1", "next", "next", "20/3"])
