"""Averages, records and fair starts, at the wall."""

import json
import random
import sys

import pytest

from scoreboard.features.files.checked_file import save
from scoreboard.features.stats.house_stats import HouseStats
from scoreboard.games.dice.yardzee_boxes import NAMES, boxes_of
from scoreboard.storage.paths import STATISTICS
from tests.support.call_depth import MOST_CALLS, Deepest
from tests.support.house_records import (
    BETTER_LEG,
    LEG,
    ROSTER,
    choose,
    comes_round,
    match,
    moves,
    records,
)
from tests.support.matches import play
from tests.support.small import Small
from tests.support.wall import Wall
from tests.system.faults.plug import power_on, rest
from tests.system.faults.power_cuts import RecordingChip, cuts_of

RECORDS = {"best 501 leg": ("Ann", -12), "high finish": ("Ann", 121), "most 180s": ("Ann", 1)}


def pub(chip=None, **settings):
    return Wall(chip, roster=ROSTER, volume=0, **settings)


def people(wall):
    return {person.name: list(person[1:]) for person in HouseStats(wall.board.app.scorer).people}


def test_a_finished_match_shows_its_figures_and_its_records_in_turn_with_the_score():
    wall = match(pub())
    assert records(wall) == RECORDS
    assert people(wall) == {"Ann": [1, 12525, 12, 0, 0], "Bob": [0, 4500, 9, 0, 0]}
    for words in ("new record! high finish Ann 121", "avg 125.3 45.0 finish 121", "leg 12"):
        assert comes_round(wall, words)
    assert comes_round(wall, "wins")


def test_the_file_has_the_earlier_figures_and_then_the_latest_match():
    wall = match(match(pub()), "visit 101 3", "x01 start=101")
    assert json.loads(wall.board.files.read(STATISTICS).partition(b"\n")[2]) == [
        [["Ann", 1, 12525, 12, 0, 0], ["Bob", 0, 4500, 9, 0, 0]],
        [["best 501 leg", "Ann", -12], ["high finish", "Ann", 121], ["most 180s", "Ann", 1]],
        wall.board.app.scorer.journal.match,
        [["Ann", 0, 101, 3, 0, 0]],
        [["high finish", "Ann", 101]],
        False,
    ]


def test_a_name_that_is_tagged_as_a_bot_sets_no_record():
    wall = pub().start("x01", "Robo, Bob")
    wall.board.app.scorer.tag("bots", "Tin Man, robo")
    assert records(moves(wall, LEG)) == {}


def test_a_record_must_be_beaten_and_180s_add_up():
    wall = match(match(pub()), players="Cat, Bob")
    assert records(wall) == RECORDS
    assert not comes_round(wall, "record!")
    assert records(match(wall))["most 180s"] == ("Ann", 2)
    assert records(match(wall, BETTER_LEG))["best 501 leg"] == ("Bob", -9)


def test_a_match_counts_once_and_is_written_once():
    wall = match(pub(RecordingChip()))
    counted = people(wall)
    wall.chip.writes.clear()
    assert people(wall.power_on().wait(2000)) == counted
    assert not wall.chip.writes
    assert people(wall.start().wait(50).start().wait(50)) == counted


def test_a_match_that_is_replaced_at_once_counts():
    wall = pub().start()
    play(wall.board, LEG)
    assert records(wall.start()) == RECORDS


def test_an_undo_or_a_fix_takes_back_what_the_match_gave():
    wall = match(pub())
    before = people(wall)
    assert records(match(wall, BETTER_LEG))["high finish"] == ("Bob", 141)
    assert records(moves(wall, "fix 1 award 2"))["high finish"] == ("Ann", 121)
    moves(wall, "undo; undo")
    assert (records(wall), people(wall)) == (RECORDS, before)
    assert (records(wall.start()), people(wall)) == (RECORDS, before)


@pytest.mark.parametrize(("first", "then"), [("", "visit 141 3"), ("visit 141 3", "undo")])
def test_the_figures_agree_with_the_match_wherever_the_power_is_cut(first, then):
    wall = match(match(pub(RecordingChip(), build="none")), BETTER_LEG.rpartition(";")[0])
    image = bytes(rest(moves(wall, first)).chip.buffer)
    wall.chip.writes.clear()
    moves(wall, then)
    seen = set()
    for _, cut in cuts_of(image, list(wall.chip.writes), random.Random(1)):
        again = power_on(cut)
        is_over = again.match.game.winners is not None
        seen.add(is_over)
        for _ in range(2):
            assert records(again)["high finish"] == (("Bob", 141) if is_over else ("Ann", 121))
            assert people(again)["Bob"][2] == (18 if is_over else 9)
            again.start()
    assert seen == {True, False}


def test_the_average_leans_to_recent_play():
    wall = pub()
    for visit in [60] * 3 + [30] * 3:
        match(wall, f"visit {visit};" * 99 + "award 1", "x01 start=9999", "Ann")
    assert people(wall)["Ann"][1:3] == [round(3000 + 3000 * (300 / 597) ** 3), 300]


def test_cricket_has_marks_a_round():
    wall = match(pub(), "T20 T20 S5; S19 MISS MISS; award 1", "cricket")
    assert people(wall) == {"Ann": [0, 0, 0, 600, 3], "Bob": [0, 0, 0, 100, 3]}
    assert comes_round(wall, "marks 6.00 1.00")
    assert choose(wall.keys("#"), "players", "averages").says("marks Ann 6.00 Bob 1.00")


@pytest.mark.parametrize(
    ("game", "players", "lines", "titles"),
    [
        ("x01", "Bot 9, Bob", LEG, ""),
        ("x01", "Player 1, Bob", LEG, ""),
        ("x01", "Guest, Bob", LEG, ""),
        ("x01", "guest 2, Bob", LEG, ""),
        ("x01", "Visitor, Bob", LEG, "best high most"),
        ("x01", "Ann + Cat, Bob", LEG, "high most"),
        ("x01", "Ann, Bob", LEG.replace("visit 121", "sub Ann, Cat; visit 121"), "high most"),
        ("x01 out=straight", "Ann, Bob", LEG, "most"),
        ("x01 bull=fat", "Ann, Bob", LEG, "most"),
        ("x01 start=121,501", "Ann, Bob", "visit 121 3", "high"),
        ("x01", "Ann, Bob", "visit 60; award leg 1", ""),
        ("x01 legs=2", "Ann, Bob", LEG, ""),
        ("x01 legs=2", "Ann, Bob", LEG + "; abandon", ""),
    ],
)
def test_who_and_what_can_set_a_record(game, players, lines, titles):
    wall = match(pub(), lines, game, players).start()
    assert [title.split()[0] for title in records(wall)] == titles.split()
    assert not any(row[2] for name, row in people(wall).items() if name not in ROSTER)


def test_the_houses_own_way_of_finishing_sets_records():
    assert records(match(pub(options="out=straight bull=fat"))) == RECORDS


@pytest.mark.parametrize(
    ("key", "text", "counts"),
    [
        ("event", "Cup", True),
        ("id", "a", False),
        ("date", "2026", False),
        ("forfeit", "yes", False),
    ],
)
def test_moves_from_a_host_count_unless_they_are_an_old_log(key, text, counts):
    wall = pub()
    acts = [("start", {"game": "x01", "players": "Ann, Bob"}), ("tag", {"key": key, "text": text})]
    for verb, arguments in acts + [("move", {"move": line}) for line in LEG.split("; ")]:
        assert "code" not in wall.ask(verb, after=wall.ask("hello")["last"], **arguments)
    moves(wall, "")
    assert (bool(records(wall)), bool(people(wall))) == (counts, counts)


def test_a_replay_sets_nothing():
    wall = pub()
    wall.ask("replay-start", replay="r", game="x01", players="Ann, Bob")
    for after, line in enumerate(LEG.split("; ")):
        reply = wall.ask("replay-move", replay="r", after=after, move=line)
    assert reply["state"]["finished"]
    assert not wall.wait(9000).start().board.files.read(STATISTICS)


def card(variant):
    return ";".join(f"roll 1 2 3 4 5; score {NAMES[box]}" for box in boxes_of(variant))


def test_each_kind_of_card_has_its_own_record_which_takes_one_persons_full_card():
    wall = match(pub(), "roll 6 6 6 6 6; score sixes; award 1", "yardzee", "Ann")
    match(wall, "sub Ann, Bob;" + card("yardzee"), "yardzee", "Ann")
    assert not records(match(wall, card("yardzee"), "yardzee", "Ann + Bob"))
    match(wall, card("yardzee"), "yardzee", "Ann")
    match(wall, card("yacht"), "yardzee variant=yacht", "Bob")
    assert records(wall) == {"best yardzee": ("Ann", 100), "best yacht": ("Bob", wall.scores[0])}


def test_a_substitute_sets_no_card_record_after_a_power_cut_either():
    wall = pub().start("yardzee", "Ann, Dan, Eve")
    rounds = [";".join([f"roll 1 2 3 4 5; score {NAMES[box]}"] * 3) for box in boxes_of("yardzee")]
    for lines in (rounds[0], "sub Ann, Bob", *rounds[1:-1]):
        moves(wall, lines)
    assert len(wall.power_on().match.standing()) < wall.match.count() - 7
    assert records(moves(wall, rounds[-1])) == {"best yardzee": ("Dan", 100)}


def test_a_late_joiner_sets_no_finish_record_where_the_sides_finish_differently():
    lines = "join Cat; visit 0; visit 0; T20; S20; T7"
    wall = match(pub(), lines, "x01 start=101 out=straight,double")
    assert (wall.scores[2], records(wall)) == (0, {})


def test_a_first_running_average_is_the_matchs_own():
    wall = match(pub(), "visit 60;" * 7 + "visit 81 2", players="Ann")
    assert comes_round(wall, "avg 65.3")
    assert choose(wall.keys("#"), "players", "averages").says("Ann 65.3")


def test_an_idle_board_shows_the_records_that_stand_and_writes_nothing():
    wall = match(match(pub(RecordingChip(), idle_minutes=1)), BETTER_LEG).wait(125_000)
    wall.chip.writes.clear()
    for words in ("house record high finish Bob 141", "press any key", "501 leg Bob 9 darts"):
        assert comes_round(wall, words)
    assert not wall.chip.writes
    assert comes_round(moves(wall, "undo").wait(125_000), "high finish Ann 121")


def test_the_small_display_shows_figures_and_records():
    wall = match(Small(), "visit 101 3", "x01 start=101")
    assert wall.sees("high finish") and wall.sees("101.0")


def test_the_owner_clears_the_records_for_good_and_the_averages_stay():
    wall = match(match(pub())).keys("#")
    assert choose(wall, "settings", "records").says("501 leg Ann 12 darts")
    assert records(choose(wall, "clear them all", "keep them"))
    assert choose(wall, "clear them all", "clear").says("cleared")
    assert not records(wall.power_on().wait(2000))
    assert people(wall)["Ann"][:3] == [0, 12525, 24]
    assert records(match(wall)) == RECORDS


@pytest.mark.parametrize("damage", [b"nonsense", {"a": 1}, [[["Ann"]], [], 0, [], [], False]])
def test_a_damaged_file_costs_only_itself(damage):
    wall = match(pub(), BETTER_LEG).start()
    files = wall.board.files
    files.replace(STATISTICS, damage) if isinstance(damage, bytes) else save(
        files, STATISTICS, damage
    )
    assert comes_round(moves(wall, LEG), "figures could not be read")
    assert records(wall) == RECORDS


def test_visitors_give_way_to_regulars_and_the_file_stays_small():
    wall = match(pub(build="none"))
    for number in range(60):
        match(wall, players=f"A visitor with a name {number}, Bob")
    assert len(people(wall)) <= 50 and people(wall)["Ann"][2] == 12
    assert len(wall.board.files.read(STATISTICS)) < 3000


def test_fair_starts_are_offered_used_and_given_up():
    wall = choose(match(pub()).keys("#"), "players", "fair starts")
    assert wall.says("Ann 541 Bob 101")
    assert wall.keys("# D").scores == [541, 101]
    choose(moves(wall, "abandon").keys("#"), "players", "fair starts", "all on")
    assert wall.keys("D").scores == [501, 501]


def test_fair_starts_asked_for_again_keep_an_unusual_start():
    wall = match(pub(), "abandon", "x01 start=401", "Bot 5, Bot 3")
    choose(wall.keys("#"), "players", "fair starts").keys("# D")
    choose(moves(wall, "abandon").keys("#"), "players", "fair starts", "all on")
    assert wall.keys("D").scores == [401, 401]


def test_a_pair_has_the_mean_of_its_averages_and_a_bot_that_of_its_level():
    wall = match(pub(), "abandon", players="Bot 3 + Bot 7, Bot 5, Bot 2")
    assert choose(wall.keys("#"), "players", "fair starts").keys("# D").scores == [501, 501, 181]


def test_fair_starts_say_who_has_no_average():
    wall = match(match(pub()), "abandon", players="Ann, Cat + Player 2")
    assert choose(wall.keys("#"), "players", "fair starts").says("no average Cat, Player")


def test_counting_a_long_match_as_a_host_replaces_it_stays_within_the_stack():
    wall, deepest = pub().start("x01 start=101 legs=80"), Deepest()
    play(wall.board, "T20 S1 MISS; visit 0; S20 D10; first 1;" * 79 + "T20 S1 D20")
    sys.setprofile(deepest)
    try:
        wall.ask("start", after=wall.board.app.scorer.journal.last, game="x01")
    finally:
        sys.setprofile(None)
    assert records(wall) == {"high finish": ("Ann", 101)}
    assert len(deepest.calls) <= MOST_CALLS, " ".join(deepest.calls)
