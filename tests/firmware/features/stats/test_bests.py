"""Personal bests and recent averages, at the wall."""

import random
import sys

import pytest

from scoreboard.features.files.checked_file import save
from scoreboard.features.stats.bests import people_with_bests
from scoreboard.rules import catalogue
from scoreboard.rules.sides import MOST_SIDES
from scoreboard.storage.paths import BESTS, BESTS_FILES
from tests.support.call_depth import MOST_CALLS, Deepest
from tests.support.games import random_answer
from tests.support.house_records import (
    BETTER_LEG,
    LEG,
    ROSTER,
    bests_of,
    choose,
    comes_round,
    match,
    moves,
    records,
)
from tests.support.small import Small
from tests.support.transfers import Link, backup_of, restore
from tests.support.wall import Wall
from tests.system.faults.plug import power_on, rest
from tests.system.faults.power_cuts import RecordingChip, cuts_of

ROUND = "count-up rounds=1"
SCORE = ROUND + ": score"
PATHS = [BESTS % number for number in range(BESTS_FILES)]
EIGHT = ", ".join(f"Name {letter}" for letter in "ABCDEFGH")


def pub(chip=None, **settings):
    return Wall(chip, roster=ROSTER, volume=0, **settings)


def rounds(wall, *scores, players="Ann"):
    """A match for each score, which every side makes."""
    for score in scores:
        match(wall, ";".join([f"visit {score}"] * (players.count(",") + 1)), ROUND, players)
    return wall


def score_of(wall, name="Ann"):
    return bests_of(wall, name).get(SCORE)


def pages(wall):
    return [
        " ".join([page.title, *(cell for row in page.rows for cell in row), page.footer]).strip()
        for page in wall.board.app.console.play.pages
        if hasattr(page, "title")
    ]


def test_the_first_page_has_the_figure_beside_the_best_and_the_recent_average():
    wall = pub()
    assert pages(rounds(wall, 60))[0] == "Ann points 60 first result"
    assert pages(rounds(wall, 40))[0] == "Ann points 40 best 60 recent 60"
    assert pages(rounds(wall, 60))[0] == "Ann points 60 best 60 recent 50"
    assert comes_round(rounds(wall, 85), "Ann points 85 old best 60 recent 53 personal best!")
    assert score_of(wall) == (85, 61)


@pytest.mark.parametrize("name", catalogue.game_names())
def test_every_game_ends_with_a_figure_for_each_player_within_the_stack(name):
    chance, deepest, wall = random.Random(name), Deepest(), pub().start(name)
    game = wall.match.game
    while game.winners is None:
        wall.board.play(("award", 1) if game.turns >= 12 else random_answer(game, chance))
    sys.setprofile(deepest)
    try:
        moves(wall, "")
    finally:
        sys.setprofile(None)
    assert len(deepest.calls) <= MOST_CALLS, " ".join(deepest.calls)
    shown = wall.board.app.console.play.pages
    names = {each for page in shown for each in getattr(page, "names", ())}
    assert names | {page.split()[0] for page in pages(wall)} >= {"Ann", "Bob"}


def test_the_small_display_shows_them_too():
    wall = rounds(Small(), 60, 85)
    assert wall.sees("points 85", 10_000)
    assert all(wall.sees(words) for words in ("old best 60", "personal best!"))


def test_the_recent_average_leans_to_the_latest_matches():
    wall = rounds(pub(), *[100] * 8, *[50] * 3)
    assert score_of(wall) == (100, round(50 + 50 * 0.8**3))


def test_a_leg_from_40_is_no_best_leg_of_501_and_its_average_is_not_counted():
    wall = match(match(pub()), "D20", "x01 start=40")
    assert bests_of(wall, "ann") == {
        "x01: average": (12525, 12525),
        "x01: darts": (12, 12),
        "x01 start=40: darts": (1, 1),
    }
    match(wall, BETTER_LEG, "x01 best-of=1", "Bob, Ann")
    assert "Ann darts 9 old best 12 recent 12 personal best!" in pages(wall)


def test_eight_sides_have_a_page_each():
    wall = rounds(pub(), 60, 85, players=EIGHT)
    assert len([page for page in pages(wall) if "personal best!" in page]) == MOST_SIDES


def test_a_teams_score_is_shown_once_and_is_nobodys_best():
    wall = rounds(rounds(pub(), 60), 85, players="Reds: Ann + Bob")
    assert [page for page in pages(wall) if "points" in page] == ["Reds points 85 this match"]
    assert (score_of(wall), score_of(wall, "Bob")) == ((60, 60), None)


def test_a_match_that_was_cut_short_is_shown_but_not_counted():
    wall = match(rounds(pub(), 20), "T20; award 1", ROUND, "Ann")
    assert pages(wall)[0] == "Ann points 60 best 20 recent 20 not counted"
    assert score_of(wall) == (20, 20)


def test_guests_share_bests_when_they_play_alone_or_against_bots_which_have_none():
    wall = rounds(pub(), 60, players="Player 1")
    assert "old best 60 recent 60 best by a guest!" in pages(rounds(wall, 81, players="Guest"))[0]
    rounds(wall, 100, players="Player 1, Player 2")
    assert pages(wall)[0] == "Player 1 points 100 this match"
    rounds(wall, 42, players="Player 1, Bot 3")
    assert not any("Bot" in page for page in pages(wall))
    assert people_with_bests(wall.board.app.scorer, 9) == ["Guest"]
    assert score_of(wall, "Guest") == (81, 61)


@pytest.mark.parametrize(("key", "text"), [("id", "a"), ("date", "2026"), ("forfeit", "yes")])
def test_an_old_log_or_a_forfeit_sets_none(key, text):
    wall = pub().start(ROUND, "Ann")
    wall.board.app.scorer.tag(key, text)
    assert not bests_of(moves(wall, "visit 60"), "Ann")


def test_an_undo_or_a_fix_takes_back_what_the_match_gave():
    wall = rounds(pub(), 60, 100)
    assert score_of(moves(wall, "fix 1 visit 40")) == (60, 50)
    assert score_of(moves(wall, "undo")) == (100, 80)
    assert score_of(moves(wall, "undo")) == (60, 60)
    assert score_of(moves(wall, "sub Ann, Bob; visit 26"), "Bob") == (26, 26)
    assert score_of(moves(wall, "undo").start(), "Bob") is None
    assert score_of(wall) == (60, 60)


def test_a_match_counts_once_and_is_written_once():
    wall = rounds(pub(RecordingChip()), 60, 100, players=EIGHT)
    shown = pages(wall)
    wall.chip.writes.clear()
    assert pages(wall.power_on().wait(9000)) == shown
    assert not wall.chip.writes
    assert score_of(wall.start().wait(50).start(), "Name H") == (100, 80)


@pytest.mark.parametrize(("first", "then"), [("", "visit 100"), ("visit 100", "undo")])
def test_the_bests_agree_with_the_match_wherever_the_power_is_cut(first, then):
    names = ROSTER.split(", ")
    wall = rounds(pub(RecordingChip(), build="none"), 60, players=ROSTER)
    assert len([path for path in PATHS if wall.board.files.read(path)]) > 1
    match(wall, "visit 100; visit 100", ROUND, ROSTER)
    image = bytes(rest(moves(wall, first)).chip.buffer)
    wall.chip.writes.clear()
    moves(wall, then)
    seen = set()
    for _, cut in cuts_of(image, list(wall.chip.writes), random.Random(1)):
        again = power_on(cut)
        expected = (100, 80) if again.match.game.winners else (60, 60)
        seen.add(expected)
        for _ in range(2):
            assert [score_of(again, name) for name in names] == [expected] * len(names)
            again.start()
    assert len(seen) == 2


@pytest.mark.parametrize(
    "damage", [b"nonsense", {"a": 1}, [["Ann"]], [["Ann", ROUND, 1, ["score", 1, 1, -1, 1]]]]
)
def test_a_damaged_file_costs_only_itself(damage):
    wall = rounds(pub(), 60, players=EIGHT).start()
    files = wall.board.files
    path = next(path for path in PATHS if b"Name A" in files.read(path))
    others = [name for name in EIGHT.split(", ") if name.encode() not in files.read(path)]
    files.replace(path, damage) if isinstance(damage, bytes) else save(files, path, damage)
    assert comes_round(rounds(wall, 40, players="Name A"), "could not be read")
    assert score_of(wall, "Name A") == (40, 40)
    assert {score_of(wall, name) for name in others} == {(60, 60)}


def test_visitors_give_way_to_regulars_and_the_files_stay_small():
    wall = rounds(pub(build="none"), 60)
    for night in range(30):
        rounds(wall, 45, players=EIGHT.replace("Name", f"A visitor of night {night}"))
    assert score_of(wall) == (60, 60)
    assert score_of(wall, "A visitor of night 0 A") is None
    assert score_of(wall, "A visitor of night 29 A") == (45, 45)
    assert all(1500 < len(wall.board.files.read(path)) < 1850 for path in PATHS)


def test_a_restore_brings_back_the_bests_of_its_backup_and_no_others():
    backup = backup_of(rounds(pub(), 60, 100))
    wall = rounds(pub(), 45, players=EIGHT)
    restore(Link(wall), backup)
    assert people_with_bests(wall.wait(100).board.app.scorer, 9) == ["Ann"]
    assert score_of(wall) == (100, 80)
    assert score_of(moves(wall, "undo")) == (60, 60)


def test_the_menu_shows_a_persons_bests_and_only_the_owner_can_clear_them():
    wall = match(match(pub(), "visit 101 3", "x01 start=101"), LEG).keys("#")
    choose(wall, "players", "bests", "Ann")
    rows = wall.board.app.console.modes.top.rows
    assert [(row.label, row.value) for row in rows] == [("x01", ""), ("x01", "101")]
    assert wall.keys("B#").says("darts best 3 recent")


def test_clearing_the_records_leaves_the_bests_which_are_cleared_for_good_by_person():
    wall = choose(match(match(pub())).keys("#"), "settings", "records", "clear them all", "clear")
    assert not records(wall) and bests_of(wall, "Ann")
    choose(wall.wait(5000), "records", "Ann", "clear them all", "keep them")
    assert choose(wall, "clear them all", "clear").says("Ann cleared")
    assert not bests_of(wall.power_on().wait(9000), "Ann")
    assert not bests_of(wall.start(), "Ann") and bests_of(wall, "Bob")
    assert bests_of(match(wall), "Ann")["x01: darts"] == (12, 12)


def test_the_menu_lists_many_people_a_page_at_a_time():
    wall, names = pub(), [f"P{number:02}" for number in range(32)]
    for first in (16, 0, 24, 8):
        match(wall, "visit 20;" * 8, "count-up rounds=1", ", ".join(names[first : first + 8]))

    def labels():
        return [row.label for row in wall.board.app.console.modes.top.rows]

    choose(wall.keys("#"), "settings", "records")
    assert labels() == [*names[:16], "more names"]
    choose(wall, "more names")
    assert labels() == names[16:]
    assert choose(wall, "P31", "clear them all", "clear").says("P31 cleared")
    assert wall.wait(5000).says("settings")


def test_a_solo_player_finds_each_drills_best_without_the_pin():
    wall = pub(pin="1234")
    match(wall, "T20 S20 S1", "round-the-world targets=20", "Ann")
    match(wall, "S1 S1 S1;" * 5 + "D4 S1 S1", "round-the-world targets=D20,D10,D5,D16,D8,D4", "Ann")
    assert choose(wall.keys("#"), "players", "bests", "Ann").says("D20,D10.. 20")
    assert wall.keys("#").says("marks best 2")
    assert "D16,D8,D4" in "".join(row.label for row in wall.board.app.console.modes.top.rows)


def test_a_rate_is_drawn_with_a_percent_sign():
    wall = match(pub(), "T20 S20 S1", "round-the-world targets=20", "Ann")
    assert comes_round(wall, "66.7%") and not wall.shows("66.7?")


@pytest.mark.parametrize(("make", "beats"), [(Small, 1), (Wall, 3)])
def test_the_small_display_passes_through_each_page_of_figures_once(make, beats):
    wall = rounds(make(), 60, players=EIGHT)
    console, shown = wall.board.app.console, {}
    while len(shown) < 40:
        wall.wait(500)
        if console.screen.beat:
            shown[console.screen.beat] = getattr(console.play.scene(), "title", "")
    titles = list(shown.values())
    first = titles.index("Name C")
    assert titles[first : first + 3 * beats] == [f"Name {x}" for x in "CDE" for _ in range(beats)]
