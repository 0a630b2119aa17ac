"""A long run of undo skips what has cancelled out and leaves snapshots, and changes no score."""

import json
import random

import pytest

from chalker.sim.flash import Chip
from scoreboard.features.resume import rewinding
from scoreboard.rules import catalogue
from scoreboard.rules.catalogue import format_game
from scoreboard.rules.match import Match
from scoreboard.rules.notation import UNDO, read_move
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import format_sides
from scoreboard.storage import snapshots
from tests.support.corrections import GAME, PLAYERS, random_fix
from tests.support.full_flash import fill
from tests.support.games import random_answer, random_match
from tests.support.matches import random_line, state
from tests.support.soak import sized
from tests.support.wall import Wall
from tests.support.watched_chip import WatchedChip


class Pair:
    """The same match on a board, and held whole as a host holds it."""

    def __init__(self, game=GAME, players=PLAYERS, chip=None):
        self.wall = Wall(chip, build="none").start(game, players)
        self.whole = Match(game, players)
        self.whole.tags.update(self.wall.match.tags)

    @property
    def scorer(self):
        return self.wall.board.app.scorer

    def play(self, moves, tidies=True):
        for move in moves:
            move = read_move(move) if isinstance(move, str) else move
            try:
                self.whole.play(move)
            except RefusalError:
                with pytest.raises(RefusalError):
                    self.wall.board.play(move)
            else:
                self.wall.board.play(move)
            if tidies:
                self.scorer.do_upkeep()
            self.check(self.wall)
        return self

    def tag(self, key, text):
        self.scorer.tag(key, text)
        self.whole.tags[key] = text

    def check(self, wall):
        vars(wall.match.game).pop("aims_outside", None)  # Only a board sets this.
        assert state(wall.match.game) == state(self.whole.game)
        assert (wall.match.count(), wall.match.tags) == (self.whole.count(), self.whole.tags)

    def forget_snapshots(self):
        for name in self.wall.board.files.folder("/cache"):
            self.wall.board.files.remove("/cache/" + name)

    def left_by_rebuilds(self):
        files = self.wall.board.files
        paths = ["/cache/" + name for name in files.folder("/cache")]
        return [path for path in paths if len(json.loads(files.read(path)[8:])) > 2]


@pytest.fixture
def crowded(monkeypatch):
    """A short match then does all that a very long one would."""
    monkeypatch.setattr(snapshots, "_MOST", 6)
    monkeypatch.setattr(rewinding, "_MOVES_APART", 20)
    monkeypatch.setattr(rewinding, "_FIXES_APART", 5)
    monkeypatch.setattr(rewinding, "_SHORTEST_SKIP", 2)
    monkeypatch.setattr(rewinding, "_MOST_SKIPS", 8)


def random_runs(chance):
    """Each is (how many lines, a function that gives one)."""
    dart = lambda: f"S{chance.randint(1, 20)}"  # noqa: E731
    kinds = [
        dart,
        lambda: random_line(chance, 0.05),
        lambda: random_line(chance, 0.45),
        lambda: random_line(chance, 0.9),
        lambda: random_fix(chance),
        lambda: chance.choice([random_fix(chance), dart(), dart(), "undo"]),
        lambda: "undo",
    ]
    yield 900, dart
    for _ in range(16):
        yield chance.choice([3, 40, 150, 500]), chance.choice(kinds)


@pytest.mark.parametrize("is_crowded", [True, False])
@pytest.mark.parametrize("seed", range(sized(2, 40)))
def test_runs_of_undo_fixes_tags_and_cuts_agree_with_a_match_held_whole(seed, is_crowded, request):
    if is_crowded:
        request.getfixturevalue("crowded")
    chance, pair = random.Random(seed), Pair()

    def play(line, tidies):
        pair.play([line], tidies)
        if chance.random() < 0.02:
            pair.tag(chance.choice(["venue", "note"]), str(chance.random()))
        if chance.random() < 0.004:
            if chance.random() < 0.2:
                pair.forget_snapshots()
            pair.check(pair.wall.power_on())

    for count, line in random_runs(chance):
        tidies = chance.random() < 0.8
        for _ in range(count):
            play(line(), tidies)
    while pair.whole.count():
        play("undo", True)


def test_every_one_of_a_pile_of_fixes_is_undone_across_power_cuts(crowded):
    chance, pair = random.Random(1), Pair().play(["S1"] * 300)
    pair.play([random_fix(chance) for _ in range(150)] + ["S2"] * 5)
    left = set()
    for count in range(200):
        pair.play([UNDO])
        left.update(pair.left_by_rebuilds())
        if count > 80:
            pair.check(pair.wall.power_on())
    assert len(left) > 5


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_every_games_moves_come_back_from_a_snapshot_that_a_rebuild_left(name, crowded):
    chance = random.Random(name)
    plain = random_match(name, chance)
    pair = Pair(format_game(plain.rules, plain.options), format_sides(plain.first_sides))
    while pair.whole.count() < 60:
        pair.play([random_answer(pair.whole.game, chance)], False)
        if pair.whole.game.winners is not None:
            break
    # Changing nothing, these are more than a board holds.
    same = ("fix", 1, pair.whole.standing()[-1])
    pair.play([same] * 50 + [UNDO] * 33, False)
    assert pair.left_by_rebuilds()
    pair.check(pair.wall.power_on())
    pair.play([UNDO] * (17 + pair.whole.count()))


def about_to_rebuild(chip=None):
    """The next undo has to play the match again from its first move."""
    pair = Pair(chip=chip).play(["S1", "S2", "S3"] * 400, False)
    pair.scorer.do_upkeep()
    pair.check(pair.wall.power_on())
    return pair.play([UNDO] * len(pair.wall.match.standing()), False)


def test_a_power_cut_at_any_write_of_a_rebuild_resumes_the_same_score():
    chance, pair, cuts = random.Random(1), about_to_rebuild(WatchedChip()), []
    chip = pair.wall.chip

    def note_cut(start, data):
        image = bytearray(chip.buffer)
        torn = chance.randrange(len(data))
        image[start : start + torn] = data[:torn]
        cuts.append(bytes(image))

    chip.before_store = note_cut
    pair.wall.match.before(1)
    del chip.before_store
    assert pair.left_by_rebuilds()
    for image in cuts:
        pair.check(Wall(Chip(image)))
    assert len(cuts) > 4


def test_a_rebuild_leaves_the_last_blocks_of_a_flash_to_the_journal():
    pair = about_to_rebuild()
    fill(pair.wall.board.files, 6)
    assert not pair.play([UNDO]).left_by_rebuilds()


@pytest.mark.parametrize("error", [OSError(28), MemoryError()])
def test_undo_goes_on_if_a_rebuild_can_leave_none(monkeypatch, error):
    pair, tries = about_to_rebuild(), []

    def refuse(*_):
        tries.append(error)
        raise error

    monkeypatch.setattr(snapshots.Snapshots, "add", refuse)
    pair.play([UNDO] * 500, False)
    assert tries


def test_an_undo_that_needs_a_damaged_record_is_refused_and_leaves_no_snapshot():
    pair = about_to_rebuild()
    files = pair.wall.board.files
    data = bytearray(files.read("/logs/000000001"))
    data[3500] ^= 1
    files.replace("/logs/000000001", bytes(data))
    with pytest.raises(RefusalError, match="damaged"):
        pair.wall.board.play(UNDO)
    assert not pair.left_by_rebuilds()
    pair.check(pair.wall)


def test_what_cancelled_out_in_an_earlier_match_is_not_skipped_in_the_next():
    pair = Pair()
    for _ in range(2):
        # The undo of the oldest fix rebuilds the match, which notes a skip.
        pair.play(["S1"] * 5 + ["fix 1 S2"] * 40 + [UNDO] * 45)
        pair.wall.start(GAME, PLAYERS)
        pair.whole = Match(GAME, PLAYERS)
        pair.whole.tags.update(pair.wall.match.tags)
    pair.play(["S1"] * 5 + ["fix 1 S2"] * 40 + [UNDO] * 45)
    skips = pair.scorer._snapshots.skips
    assert skips and min(skips)[0] >= pair.scorer.journal.match


def test_snapshots_left_by_a_rebuild_do_not_cost_a_long_match_its_records():
    pair = Pair().play(["S1"] * 300)
    while len(pair.scorer.journal.segments) < 34:
        pair.play(["fix 1 S2"] * 500, False)
    fill(pair.wall.board.files, 32)
    for _ in range(1200):
        pair.wall.board.play(UNDO)
    assert pair.scorer.journal.free_space() == "low"
