"""The board's tally, from memory or from its journal, agrees with that of the match's log."""

import random
from contextlib import suppress

import pytest

from chalker.season.reading import person_key, read_text
from chalker.season.tally import SeasonTally
from scoreboard.features.stats import counting
from scoreboard.features.stats.counting import tally
from scoreboard.rules.notation import read_move
from scoreboard.rules.refusal import RefusalError
from tests.support.matches import play, random_line
from tests.support.wall import Wall

PLAYERS = "Ann + Cat, Bob"


def totals(people):
    return {
        person_key(one.name): (
            *(one.seat, one.score, one.darts),
            *(one.maximums, one.high_finish, one.best_leg),
        )
        for one in people
    }


def on_the_board(scorer):
    return totals(tally(scorer))


def on_the_host(game, moves):
    logged = read_text("\n".join([f"game {game}", f"players {PLAYERS}", *moves]))
    assert not logged.refusals
    return totals(SeasonTally(logged.play).people)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "game",
    ["x01 start=221 out=straight legs=99", "x01 in=double rounds=4 legs=99", "cricket legs=99"],
)
def test_random_matches_are_counted_as_on_the_host(game, seed):
    chance = random.Random(seed)
    wall = Wall().start(game, PLAYERS)
    scorer = wall.board.app.scorer
    for count in (60, 200, 700):
        while wall.match.count() < count:
            with suppress(RefusalError):
                wall.board.play(read_move(random_line(chance)))
        assert on_the_board(scorer) == on_the_host(game, wall.moves)
    assert len(wall.match.standing()) < 700
    assert {"undo", "fix", "sub"} <= {move.split()[0] for move in wall.moves}


def test_a_bust_takes_back_the_points_of_someone_who_was_substituted():
    board = Wall().start("x01 start=301", "Ann, Bob").board
    scorer = board.app.scorer
    play(board, "visit 180; visit 26; T20; sub Ann, Cat; T20; visit 45; visit 121 3")
    assert on_the_board(scorer) == {
        "ann": (0, 180, 4, 1, 0, 0),
        "cat": (0, 121, 5, 0, 121, 9),
        "bob": (1, 71, 6, 0, 0, 0),
    }


def test_moves_are_played_again_only_once_and_only_if_there_is_something_to_count(monkeypatch):
    played = []
    apply = counting.apply
    monkeypatch.setattr(counting, "apply", lambda *given: (played.append(given), apply(*given)))
    board = Wall().start().board
    scorer = board.app.scorer
    play(board, "visit 60; visit 45")
    assert tally(scorer) == tally(scorer)
    board.start("shanghai", "Ann, Bob")
    play(board, "S1")
    assert [one.name for one in tally(scorer)] == ["Ann", "Bob"]
    assert len(played) == 2
