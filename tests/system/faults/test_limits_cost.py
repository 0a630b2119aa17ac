"""Below the limits, cost grows in proportion. Work is counted, never timed."""

from collections import Counter

import pytest

from chalker.logs.referee import LocalReferee
from chalker.logs.replay import Replay
from scoreboard.features.resume import rebuilding
from scoreboard.rules import fixes, match
from scoreboard.rules.game import Game
from scoreboard.rules.notation import read_move
from scoreboard.storage.pages import Page
from tests.support.soak import sized
from tests.support.wall import Wall


def darts(count):
    return ["MISS"] * count


def undos(count):
    return ["undo"] * count


def undone(lines):
    return lines + undos(len(lines) - 2 * lines.count("undo"))


# Matches of about so many moves. Snapshots stand at multiples of 16, 32 and 128.
NEAR = {
    "plain play": darts,
    "mostly undo": lambda n: (darts(10) + undos(9)) * (n // 19),
    "dart and undo at a snapshot": lambda n: darts(n // 2) + ["undo", "MISS"] * (n // 4),
    "undo and dart past a snapshot": lambda n: darts(n // 2) + ["MISS", "undo"] * (n // 4),
    "many fixes": lambda n: [*darts(15), "fix 15 MISS"] * (n // 16),
}
# These undo further than a board's memory reaches, so only the host's cost is in proportion.
DEEP = {
    "undo to the start": lambda n: undone(darts(n // 2)),
    "fixes undone": lambda n: darts(n // 2) + undone(["fix 2 MISS"] * (n // 4)),
    "sawtooth": lambda n: (darts(540) + undos(484)) * (n // 1024),
}
SHAPES = NEAR | DEEP


@pytest.fixture
def work(monkeypatch):
    counts = Counter()

    def counted(name, function):
        def call(*arguments):
            counts[name] += 1
            return function(*arguments)

        return call

    def records(page, read=Page.records):
        for record in read(page):
            counts["records read"] += 1
            yield record

    for module in (match, fixes, rebuilding):
        monkeypatch.setattr(module, "apply", counted("moves played", module.apply))
    monkeypatch.setattr(Game, "copy", counted("states copied", Game.copy))
    monkeypatch.setattr(Page, "records", records)
    return counts


def on_the_host(lines):
    # With steps, every move goes through `apply`.
    assert Replay(LocalReferee(), print, on_step=len).run(["game x01", *lines])


def on_a_board(lines):
    wall = Wall(build="none").start()
    for line in lines:
        wall.board.play(read_move(line))
        wall.board.app.scorer.do_upkeep()
    return wall


def for_each_move(work, moves, what):
    figures = Counter({name: count / moves for name, count in sorted(work.items())})
    text = ", ".join(f"{figure:.2f} {name}" for name, figure in figures.items())
    print(f"{what}, {moves:,} moves; for each: {text}")
    work.clear()
    return figures


def assert_in_proportion(short, long):
    assert long["moves played"] >= 0.5
    for name, figure in long.items():
        assert figure <= 1.2 * short[name] + 0.5, name


def assert_power_on_reads_the_match_a_few_times(wall, moves, work):
    before = wall.ask("status")
    work.clear()
    assert wall.power_on().ask("status") == before
    figures = for_each_move(work, moves, "power-on")
    assert figures["moves played"] <= 1.1
    # A reading from each snapshot that a later undo may have spoilt, and two from the start.
    assert 0 < figures["records read"] <= 16 + 2


@pytest.mark.parametrize("shape", SHAPES)
def test_on_the_host_a_longer_match_costs_no_more_for_each_move(shape, work):
    figures = []
    for moves in (1024, sized(8192, 131_072)):
        on_the_host(SHAPES[shape](moves))
        figures.append(for_each_move(work, moves, f"host, {shape}"))
    assert_in_proportion(*figures)


def test_a_fix_costs_the_same_however_long_the_match(work):
    for moves in (256, 8192):
        referee = LocalReferee()
        referee.start("x01", None)
        for move in map(read_move, ["MISS"] * moves + ["fix 250 MISS"]):
            referee.play(move)
        work.clear()
        referee.play(read_move("fix 250 MISS"))
        assert 500 <= work["moves played"] <= 1000


def assert_in_proportion_on_a_board(shape, what, lengths, work):
    figures = []
    for moves in lengths:
        work.clear()
        wall = on_a_board(shape(moves))
        figures.append(for_each_move(work, moves, f"board, {what}"))
        assert_power_on_reads_the_match_a_few_times(wall, moves, work)
    assert_in_proportion(*figures)


@pytest.mark.parametrize("shape", sized(list(NEAR)[1:3], NEAR))
def test_on_a_board_a_longer_match_costs_no_more_for_each_move(shape, work):
    assert_in_proportion_on_a_board(NEAR[shape], shape, sized((256, 1024), (1024, 8192)), work)


@pytest.mark.parametrize("moves", [1000, sized(4096, 32_768)])
def test_each_of_1000_undos_is_quick_however_long_the_match(moves, work):
    board = on_a_board(darts(moves)).board
    for move in map(read_move, undos(1000)):
        work.clear()
        board.play(move)
        assert work["moves played"] < 300
        # The moves and their undos once, the moves since a snapshot twice, and the ends of pages.
        assert work["records read"] < 2500
        board.app.scorer.do_upkeep()
