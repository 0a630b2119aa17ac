"""A full flash never stops a game, and a match that was not pulled goes last, after a warning."""

import pytest

from chalker.sim.flash import BLOCK_SIZE, Chip, LittleFiles
from scoreboard.rules.notation import read_move
from scoreboard.storage.journal import KEEP_FREE, WARN_WITHIN
from tests.support.full_flash import PADDING, fill, mark_pulled, matches, pad, play
from tests.support.soak import sized
from tests.support.wall import Wall

ENDLESS = "x01 start=9999 legs=99"


def room(wall):
    return wall.ask("status")["room"]


def first(wall):
    return wall.ask("hello")["first"]


def segments_of(wall):
    return ["/logs/" + name for name in wall.board.files.folder("/logs") if name.isdigit()]


def board_with(blocks):
    """That many beyond what it keeps free."""
    wall = Wall(build="none")
    fill(wall.board.files, KEEP_FREE // BLOCK_SIZE + blocks)
    return wall.power_on()


@pytest.mark.parametrize("leaving", sized([0, 5], range(12)))
def test_a_match_is_played_and_resumed_when_other_files_have_taken_the_flash(leaving):
    wall = Wall(build="none")
    fill(wall.board.files, leaving)
    assert play(wall.power_on().start(ENDLESS), 300).power_on().scores == [9849, 9849]
    assert len(wall.moves) == 300
    for _ in range(sized(8, 40)):
        assert play(wall.start(), 150).power_on().scores == [426, 426]
    assert play(wall.start(ENDLESS), sized(1200, 4000)).match.count() == sized(1200, 4000)
    assert play(wall.start(), 30).power_on().scores == [486, 486]


def test_small_snapshots_and_pages_never_overfill_a_folder():
    wall = Wall(build="none").start("clock")
    fill(wall.board.files)
    play(wall, 1500, "MISS")
    assert len(wall.board.files.folder("/cache")) <= 5
    assert sum(len(wall.board.files.read(path)) for path in segments_of(wall)) < 3500
    assert wall.power_on().match.count() == 1500


@pytest.mark.parametrize("mode", ["refereed", "raw"])
def test_a_flash_with_no_room_for_a_folder_still_plays(mode):
    chip = Chip()
    files = LittleFiles(chip)
    files.append("/serial-number", b"0123")
    fill(files)
    wall = Wall(chip, build="none", mode=mode)
    if mode == "refereed":
        wall.start()
    last = wall.ask("status")["last"]
    for after in range(last, last + 100):
        assert wall.ask("move", after=after, move="S1")["record"] == after + 1
    assert wall.power_on().ask("status")["last"] == last + 100
    wall.board.files.remove("/theirs-0")
    assert wall.power_on().ask("status")["last"] == last + 100


def test_raw_mode_goes_on_and_costs_no_match_while_it_has_darts_to_drop():
    wall = matches(Wall(build="none"), 3)
    fill(wall.board.files, 6)
    wall.ask("set", key="mode", value="raw")
    darts = sized(2500, 30_000)
    for _ in range(darts):
        wall.board.app.scorer.note_raw(read_move("S1"))
    assert len(wall.power_on().ask("records", after=darts - 20, raw=True)["records"]) == 20
    assert first(wall) == 1


def test_one_enormous_match_gives_up_its_middle_and_still_resumes():
    wall = Wall(build="none")
    blocks = sized(60, 300)
    fill(wall.board.files, blocks)
    play(pad(wall.start(ENDLESS), blocks + 10), 6)
    assert wall.power_on().scores == [9996, 9996]
    assert (room(wall), first(wall)) == ("lost", 1)
    wall.board.play(read_move("undo"))
    assert sum(wall.power_on().scores) == 2 * 9996 + 1


def test_snapshots_and_damaged_bytes_go_before_any_match():
    wall = play(matches(Wall(build="none"), 2).start(ENDLESS), 1)
    files = wall.board.files
    files.append("/journal/damaged", bytes(8000))
    for name in ("1-1-a", "2-2-a"):
        files.append("/cache/" + name, bytes(8000))
    fill(files)
    for _ in range(40):
        if files.read("/journal/damaged"):
            wall.board.app.scorer.tag("note", PADDING)
    assert (files.read("/journal/damaged"), files.folder("/cache")) == (b"", [])
    assert (first(wall), room(wall)) == (1, "low")


def test_a_setting_makes_room_for_itself():
    wall = matches(Wall(build="none"), 3)
    mark_pulled(wall)
    fill(wall.board.files)
    roster = ", ".join(f"Christopher {count}" for count in range(40))
    wall.ask("set", key="roster", value=roster)
    assert wall.power_on().ask("get")["settings"]["roster"] == roster


def test_the_warning_comes_long_before_a_loss_and_a_pull_ends_both():
    wall, segments = board_with(40), {}
    while first(wall) == 1:
        segments.setdefault(room(wall), len(segments_of(wall)))
        matches(wall, 1)
    assert list(segments) == ["ok", "low"]
    assert segments["low"] > 3
    assert len(segments_of(wall)) - segments["low"] > 0.9 * WARN_WITHIN / BLOCK_SIZE
    assert room(wall) == room(wall.power_on()) == "lost"
    matches(wall, 5)
    assert wall.board.files.free_bytes() >= KEEP_FREE - BLOCK_SIZE
    mark_pulled(wall)
    before = first(wall)
    assert room(wall) == room(matches(wall, 3).power_on()) == "ok"
    assert first(wall) > before


def test_pulled_matches_go_and_the_others_stay_when_room_is_short():
    wall = matches(Wall(build="none"), 4)
    mark_pulled(wall)
    unpulled = wall.ask("hello")["last"] + 1
    matches(wall, 2)
    fill(wall.board.files, 20)
    assert 1 < first(matches(wall, 6)) <= unpulled
    assert room(wall) == "low"


def test_a_match_that_went_on_after_the_pull_counts_as_not_pulled():
    wall = matches(Wall(build="none"), 2)
    hello = wall.ask("hello")
    mark_pulled(wall)
    assert wall.ask("room")["pulled"] == hello["last"]
    assert play(wall, 1).start().ask("room")["pulled"] == hello["match"] - 1


@pytest.mark.parametrize("wrong", [{"id": "00" * 8}, {"match": 2}, {"last": 99}, {"last": 0}])
def test_a_mark_for_another_journal_is_refused(wrong):
    wall = play(Wall(build="none").start(), 5)
    arguments = {"match": 1, "id": wall.match.tags["id"], "last": 6} | wrong
    assert wall.ask("pulled", **arguments)["code"] == "stale"
    assert wall.ask("room")["pulled"] == 0


def test_the_panel_warns_at_power_on_and_before_a_match_and_never_during_one():
    wall = play(Wall().start(), 4)
    assert not wall.power_on().says("memory")
    fill(wall.board.files, 90)
    assert wall.power_on().says("memory nearly full")
    for _ in range(50):
        assert not play(wall, 3, "MISS").wait(20).says("memory")
    assert wall.start().wait(500).says("memory nearly full")
    mark_pulled(wall)
    assert not wall.power_on().says("memory")
