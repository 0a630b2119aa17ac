"""Figures over time, doubles, results against bots and records by variant, on small logs."""

import csv
import io

import pytest

from tests.support.commands import objects
from tests.support.reports import report

NINE_DARTS = "game x01; players Ann; visit 180; visit 180; visit 141 3"
TWELVE_DARTS = "game x01; players Ann; visit 180; visit 180; visit 41; visit 100 3"
FROM_FORTY = "game x01 start=40; players Ann; D20"


def count_ups(*scores, day="2026-03-02"):
    return "; ".join(
        f"game count-up rounds=1; players Ann; tag date {day}; visit {score}" for score in scores
    )


def figure(row, game, measure):
    [found] = [
        each for each in row["figures"] if (each["game"], each["measure"]) == (game, measure)
    ]
    return found


def words(printed):
    return [" ".join(line.split()) for line in printed.splitlines()]


def test_a_leg_from_forty_is_no_best_leg_of_501(desk):
    desk.file(f"{NINE_DARTS}; {TWELVE_DARTS}; {FROM_FORTY}")
    ann = desk.stats()["Ann"]
    assert ann["best_legs"] == {"x01": 9, "x01 start=40": 1}
    assert [figure(ann, game, "darts")["best"] for game in ann["best_legs"]] == [9, 1]
    heading, row = words(desk.ok("stats"))[1:3]
    assert heading.endswith("Best leg (X01 start=501)") and row.endswith(" 9")
    record = report(desk).after("Fewest darts in a leg", 8)
    assert [record[at] for at in (0, 3, 4, 7)] == ["9", "X01 start=501", "1", "X01 start=40"]


def test_a_handicap_is_each_sides_own_variant_and_the_length_of_a_match_is_none(desk):
    desk.file("game x01 start=501,40 legs=2; players Ann, Bob; visit 60; D20; D20")
    stats = desk.stats()
    assert [each["game"] for each in stats["Ann"]["figures"]] == ["x01"]
    assert stats["Bob"]["best_legs"] == {"x01 start=40": 1}


def test_a_figure_from_too_little_play_is_given_but_is_no_best(desk):
    desk.file(FROM_FORTY)
    average = figure(desk.stats()["Ann"], "x01 start=40", "average")
    assert (average["games"], average["latest"], average["best"]) == (1, 120, None)
    assert "X01 start=40 average 1 (120.0) - - - -" in words(desk.ok("stats"))


def test_unfinished_abandoned_and_void_matches_leave_no_figure(desk):
    desk.file(f"game x01; players Ann; visit 60; game x01; visit 45; abandon; {NINE_DARTS}")
    desk.ok("logs", "edit", 3, "--void")
    assert desk.stats()["Ann"]["figures"] == []
    assert "Progress" not in " ".join(report(desk).texts[2:])


@pytest.mark.parametrize(
    ("scores", "early", "lately", "change", "trend"),
    [
        ([60], None, None, None, None),
        ([60, 100], 60, 100, "better", "unclear"),
        ([60, 100, 60], 60, 60, "level", "unclear"),
        (range(40, 52), 42, 49, "better", "better"),
        (range(51, 39, -1), 49, 42, "worse", "worse"),
        ([40, 90, 60, 45, 85, 41, 70, 66], 58.75, 65.5, "better", "unclear"),
    ],
)
def test_a_trend_is_claimed_only_where_luck_would_not_give_it(
    desk, scores, early, lately, change, trend
):
    desk.file(count_ups(*scores))
    ann = desk.stats()["Ann"]
    found = figure(ann, "count-up rounds=1", "score")
    assert [found[key] for key in ("early", "lately", "change")] == [early, lately, change]
    assert (found["best"], ann["trend"]) == (max(scores), trend)


def test_fewer_darts_are_better(desk):
    desk.file("; ".join(f"game x01 start=2; players Ann; {'MISS ' * n}D1" for n in (2, 1, 0)))
    darts = figure(desk.stats()["Ann"], "x01 start=2", "darts")
    assert (darts["best"], darts["change"]) == (1, "better")


def test_a_week_runs_from_monday_to_sunday_across_a_new_year(desk):
    days = {"2026-12-27": 20, "2026-12-28": 40, "2027-01-03": 61, "2027-01-04": 30}
    desk.file("; ".join(count_ups(score, day=day) for day, score in days.items()))
    rows = objects(desk.ok("stats", "--json", "--by", "week"))
    assert [(row["week"], row["figures"][0]["average"]) for row in rows] == [
        ("2026-12-21", 20),
        ("2026-12-28", 50.5),
        ("2027-01-04", 30),
    ]
    by_week = words(desk.ok("stats", "--by", "week"))
    assert "== Week of 2026-12-28 ==" in by_week
    assert "Count-Up rounds=1 points 2 61 61 50.5 40.0 61.0 better" in by_week
    assert {
        "Week of 21 Dec 28 Dec 4 Jan",
        "Personal bests 0 2 0",
        "Count-Up rounds=1: points 20.0 50.5 30.0",
    } <= set(words(desk.ok("stats")))


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ("x01 start=40; S20 MISS D10", {"D10": (1, 2), "D20": (0, 1)}),
        ("x01 start=41; S1 D10 S1", {"D10": (0, 1), "D20": (0, 1)}),
        ("x01 start=170; T20 T20 IB", {"IB": (1, 1)}),
        ("x01 start=170 bull=fat; T20 T20 OB", {"IB": (1, 1)}),
        ("x01 start=20 out=straight; D10", {}),
        ("x01 start=36 out=master; T12", {"D18": (0, 1)}),
        ("x01 start=40; visit 40 1", {}),
        ("x01 start=301 in=double; D20", {}),
        ("x01 start=40; MISS; undo; D20", {"D20": (1, 1)}),
        ("clock ring=double; D1 D1 D2", {"D1": (1, 1), "D2": (1, 2)}),
        ("clock; D1 D2", {}),
        ("halve-it targets=D7,D; D7 S7 D8; D1 D2 D3", {"D7": (1, 3)}),
        ("count-up; D20 D20", {}),
        ("checkout-121; T20 T15 S8; D4", {"D4": (1, 1), "D8": (0, 1)}),
        ("catch-40; T15 MISS D8", {"D8": (1, 2)}),
        ("dragon from=20; T20 OB OB; IB", {"IB": (1, 2)}),
    ],
)
def test_only_a_dart_known_to_be_at_one_double_counts_for_it(desk, log, expected):
    desk.file("game " + log.replace("; ", "; players Ann; ", 1))
    doubles = desk.stats()["Ann"]["doubles"]
    assert {name: (each["hits"], each["darts"]) for name, each in doubles.items()} == expected


def test_keyed_darts_at_a_double_count_for_the_checkout_rate_and_for_no_one_double(desk):
    turns = "visit 60 at-double 1; bust at-double 2; visit 40 2 at-double 2"
    desk.file(f"game x01 start=100 ask-doubles=yes; players Ann; {turns}")
    ann = desk.stats()["Ann"]
    assert (ann["checkouts"], ann["checkout_attempts"], ann["doubles"]) == (1, 5, {})
    assert ann["best_legs"] == {"x01 start=100": 8}


def against(players, ending):
    bots = ", ".join(name for name in ("Bot 3", "Bot 3b", "Bot 7") if name in players)
    return f"game x01 start=40; players {players}; tag bots {bots}; {ending}"


def test_results_against_bots_go_by_level(desk):
    logs = [
        against("Ann, Bot 3", "D20"),
        against("Ann, Bot 3", "visit 0; D20"),
        against("Ann, Bot 3, Bot 7", "visit 0; visit 0; D20"),
        against("Ann, Bot 3, Bot 3b", "S20 D10"),
        against("Ann + Bot 7, Bot 3", "D20"),
        against("Ann, Bob + Bot 7", "D20"),
        against("Ann, Bot 7", "visit 20"),
    ]
    desk.file("; ".join(logs))
    expected = {"3": {"won": 2, "drawn": 0, "lost": 1}, "7": {"won": 0, "drawn": 0, "lost": 1}}
    assert desk.stats()["Ann"]["bots"] == expected
    assert "3 2 0 1 W L W" in words(desk.ok("stats"))
    desk.ok("logs", "edit", 1, "--rename", "Bot 3", "Robbie")
    assert desk.stats()["Ann"]["bots"] == expected


def test_progress_follows_a_merge(desk):
    desk.file(f"{count_ups(40)}; {count_ups(60).replace('Ann', 'Anne')}")
    desk.ok("logs", "merge", "Anne", "Ann")
    assert figure(desk.stats()["Ann"], "count-up rounds=1", "score")["average"] == 50


def test_in_a_crowd_progress_is_shown_for_those_who_practise_or_are_named(desk):
    league = "game count-up rounds=1; players Bob, Cat, Dan, Eve; " + "; ".join(["visit 26"] * 4)
    desk.file(f"{league}; {count_ups(40, 60)}")
    printed = desk.ok("stats")
    assert "Ann: every game" in printed and "Bob: every game" not in printed
    assert "name them with --player" in printed
    assert "Bob: every game" in desk.ok("stats", "--player", "Bob")
    assert report(desk).after("Progress:", 1) == ["Ann"]
    assert report(desk, "--player", "Bob").after("Progress:", 2) == ["Bob", "Too early to tell"]


def test_a_match_in_sets_is_given_in_sets(desk):
    start = "game x01 start=40 legs=2 sets=2; players Ann, Bob"
    legs = "; ".join(f"award leg {side}" for side in (1, 1, 2, 2, 1, 2, 1))
    desk.file(f"{start}; {legs}; {start}; award leg 2; award leg 1; award 1")
    first, second = desk.ok("logs", "list").splitlines()[1:3]
    assert first.endswith("Ann won 2-1 in sets") and second.endswith("Ann won")
    assert "Ann won 2-1 in sets" in desk.ok("logs", "show", 1)
    assert "Ann won 2-1 in sets" in report(desk).texts
    ann = next(csv.DictReader(io.StringIO(desk.ok("logs", "export", "--format", "csv"))))
    assert (ann["sets_won"], ann["sets_lost"]) == ("2", "1")


def test_a_match_gives_its_own_figures(desk):
    desk.file(TWELVE_DARTS)
    [match] = objects(desk.ok("logs", "show", 1, "--json"))
    assert match["people"][0]["measures"] == {"average": 125.25, "darts": 12}
    assert {"Ann average 125.3", "Ann darts 12"} <= set(words(desk.ok("logs", "show", 1)))
    [row] = csv.DictReader(io.StringIO(desk.ok("logs", "export", "--format", "csv")))
    assert (row["variant"], row["measure"], row["figure"]) == ("x01", "average", "125.25")
