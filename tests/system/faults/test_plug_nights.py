"""A night outlasts a power cut at any write, and a request that is sent again acts once."""

import random

import pytest

from chalker.sim.flash import Chip
from tests.support.nights import NINE_DARTS, NightWall
from tests.system.faults.power_cuts import RecordingChip, cuts_of

LEAGUE = ("league", "Red Lion, Crown")


def league_game(wall):
    return wall.begin(*LEAGUE).do("next", names="Ann, Bob")


# How the night stands, and what is then asked of it.
ACTS = {
    "next": (lambda wall: league_game(wall).win("Bob"), {"do": "next", "names": "Cat, Dan"}),
    "forfeit": (lambda wall: wall.begin(*LEAGUE), {"do": "forfeit", "name": "Crown"}),
    "concede": (lambda wall: league_game(wall).send("T20"), {"do": "forfeit", "name": "Crown"}),
    "move": (league_game, {"do": "move", "name": "10"}),
    "withdraw": (
        lambda wall: wall.begin("round-robin", 5).do("next").send("T20"),
        {"do": "withdraw", "name": "Bob"},
    ),
    "join": (lambda wall: wall.begin("stays-on", 2), {"do": "join", "name": "Cat"}),
    "start": (lambda wall: wall, {"do": "start", "kind": "knockout", "names": "A, B, C"}),
    "end": (league_game, {"do": "end"}),
}


def cuts_during(wall, act):
    image, wall.chip.writes = bytes(wall.chip.buffer), []
    act()
    assert wall.chip.writes
    for _, flash in cuts_of(image, wall.chip.writes, random.Random(1)):
        yield NightWall(Chip(flash))


def state(wall):
    tags = wall.match.tags if wall.match else {}
    kept = {key: text for key, text in tags.items() if key not in ("id", "board")}
    return wall.night, kept, wall.moves, wall.board.app.scorer.journal.last


@pytest.mark.parametrize("name", ACTS)
def test_a_retry_after_a_cut_at_any_write_ends_as_if_there_had_been_none(name):
    prepare, request = ACTS[name]
    wall = prepare(NightWall(RecordingChip(), volume=0)).wait(6000)
    request = request | {"id": "ab12", "step": wall.night["step"] if wall.night else 0}

    def ask(wall):
        assert wall.ask("night-do", "same", **request) == {}
        return wall

    for cut in cuts_during(wall, lambda: ask(wall)):
        assert state(ask(cut)) == state(wall)
    before = state(wall)
    assert state(ask(wall)) == before


def test_a_game_that_was_cut_off_from_its_tags_still_counts():
    wall, untagged = NightWall(RecordingChip(), volume=0).begin(*LEAGUE), 0
    for cut in cuts_during(wall, lambda: wall.do("next", names="Ann, Bot 3")):
        if cut.match:
            untagged += "night" not in cut.match.tags
            match = cut.win("Bot 3").match
            cut.ask("start", game="cricket", after=cut.board.app.scorer.journal.last)
            assert cut.power_on().night["headline"] == "Red Lion 0 - 1 Crown"
            assert set(match.tags) == set(wall.match.tags)
    assert untagged


def test_a_result_and_its_180s_are_as_the_journal_has_them():
    wall = league_game(NightWall(RecordingChip(), volume=0)).send(*NINE_DARTS[:-1])
    endings = set()
    for cut in cuts_during(wall, lambda: wall.send(NINE_DARTS[-1]).wait(6000)):
        is_won = cut.match.game.winners == [0]
        endings.add(is_won)
        cut.start("cricket")
        assert cut.night == wall.night if is_won else cut.night["next"] == "1 singles"
    assert True in endings
