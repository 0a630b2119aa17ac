"""A board holds a window of a match and recalls the rest. It must play as if it held it all."""

import random

import pytest

from scoreboard.rules.match import Match
from scoreboard.rules.moves import apply
from scoreboard.rules.notation import UNDO, read_move
from scoreboard.rules.refusal import RefusalError
from tests.support.matches import random_line, state

GAME, PLAYERS = "x01 start=301 legs=99", "Ann + Cat, Bob"


def from_scratch(accepted):
    """The state by the plainest reading of undo and fix."""
    acts, standing = [], []
    for move in accepted:
        acts.pop() if move == UNDO else acts.append(move)
    for move in acts:
        if isinstance(move, tuple) and move[0] == "fix":
            standing[-move[1]] = move[2]
        else:
            standing.append(move)
    game = Match(GAME, PLAYERS).game
    for move in standing:
        apply(game, move)
    return game


class Pair:
    """The same match on a host and on a board."""

    def __init__(self):
        self.accepted = []
        self.recalls = 0
        self.host = Match(GAME, PLAYERS)
        self.board = Match(GAME, PLAYERS, self.recall)

    def recall(self):
        self.recalls += 1
        return iter(self.accepted)

    def play(self, line):
        move, before, reasons = read_move(line), state(self.host.game), []
        for match in (self.host, self.board):
            try:
                match.play(move)
            except RefusalError as refusal:
                reasons.append(str(refusal))
        if reasons:
            assert reasons == reasons[:1] * 2
            assert state(self.host.game) == before
        else:
            self.accepted.append(move)
        assert state(self.board.game) == state(self.host.game)
        return not reasons

    def check(self):
        resumed = Match(GAME, PLAYERS, lambda: iter(self.accepted))
        resumed.resume()
        assert state(self.board.game) == state(resumed.game) == state(from_scratch(self.accepted))


@pytest.mark.parametrize("seed", range(6))
def test_random_play_with_long_runs_of_undo(seed):
    chance, pair = random.Random(seed), Pair()
    for moves, undo in [(1500, 0.05), (700, 0.9), (600, 0.05), (400, 0.5), (1500, 0.95)]:
        for count in range(moves):
            pair.play(random_line(chance, undo))
            if count % 100 == 0:
                pair.check()
    assert pair.recalls


def test_more_fixes_in_a_row_than_a_board_holds_are_all_undone():
    pair = Pair()
    lines = ["visit 1"] * 3 + [f"fix 2 visit {points}" for points in range(100)] + ["undo"] * 103
    for line in lines:
        assert pair.play(line)
        pair.check()
    assert pair.board.count() == 0


def test_a_board_reads_its_journal_only_for_old_moves_and_its_memory_stays_flat():
    pair = Pair()
    for count in range(1200):
        pair.play("MISS")
        assert len(pair.board._moves) <= 410
        assert len(pair.board._checkpoints) <= 7
        if count % 97 == 0 and count > 300:
            for line in ["undo"] * 32 + ["fix 250 S1"] + ["MISS"] * 32:
                assert pair.play(line)
    assert pair.recalls == 0
