"""Correcting matches and names, and exporting the result."""

import csv
import io
import json

import pytest

from tests.support.commands import objects

ONE = "game x01; players Anne, Bob; visit 60; visit 30"
TWO = "game 301; players Ann, Cat; visit 100"


def test_a_merge_holds_for_matches_to_come_and_can_be_undone(desk):
    desk.file(f"{ONE}; {TWO}")
    before = desk.stats()
    assert "in 1 match" in desk.ok("logs", "merge", "anne", "Ann")
    assert desk.stats()["Ann"]["average"] == 80
    assert desk.file(ONE) == "1 unchanged"
    desk.ok("logs", "merge", "--undo", "Anne")
    assert desk.stats() == before
    desk.ok("logs", "merge", "Anne", "Ann")
    desk.file("game 701; players ANNE; visit 20")
    assert desk.stats("--player", "Anne")["Ann"]["average"] == 60
    assert desk.stats().keys() == {"Ann", "Bob", "Cat"}


def test_merges_chain_turn_round_and_respell(desk):
    desk.file(f"{ONE}; {TWO}")
    for old, new in (("Anne", "Ann"), ("Ann", "Annie"), ("Annie", "Anne"), ("anne", "ANNE")):
        desk.ok("logs", "merge", old, new)
        assert desk.stats().keys() == {new, "Bob", "Cat"}
        assert [match["players"][0] for match in desk.listed()] == [new, new]


def test_opponents_are_never_one_person(desk):
    desk.file(f"{ONE}; {TWO}")
    assert "played against 'Bob' in match 1" in desk.run("logs", "merge", "Anne", "Bob").err
    done = desk.run("logs", "edit", 1, "--event", "Cup", "--rename", "Anne", "bob")
    assert (done.status, desk.listed()[0]["event"]) == (2, None)
    desk.ok("logs", "merge", "Anne", "Ann")
    desk.file("game cricket; players Ann, Anne; award 2")
    assert desk.listed()[2]["players"] == ["Ann", "Anne"]


def test_a_name_that_was_put_right_at_the_wall_merges(desk):
    desk.file("game x01; players Anne; visit 60; sub Anne, Ann; visit 100")
    desk.ok("logs", "merge", "Anne", "Ann")
    assert [(row["average"], row["matches"]) for row in desk.stats().values()] == [(80, 1)]
    desk.ok("replay", desk.write(desk.ok("logs", "export")))


def test_a_rename_is_for_its_matches_alone_and_may_be_a_swap(desk):
    desk.file(f"{ONE}; game 301; players Lion: Anne + Cat, Bob; visit 100")
    desk.ok("logs", "edit", 1, "--rename", "Anne", "Bob", "--rename", "Bob", "Anne")
    desk.ok("logs", "edit", 2, "--rename", "Lion", "Red Lion")
    sides = [["Bob", "Anne"], ["Red Lion: Anne + Cat", "Bob"]]
    assert [match["players"] for match in desk.listed()] == sides
    assert desk.file(desk.ok("logs", "export", 1) + "visit 1") == "1 updated"
    assert desk.file(ONE) == "1 unchanged"
    assert [match["players"] for match in desk.listed()] == sides
    assert desk.stats()["Bob"]["points"] == 61


def test_a_void_match_stays_void(desk):
    desk.file(f"{ONE}; {TWO}")
    desk.ok("logs", "edit", 1, "--void")
    desk.file(f"{ONE}; visit 45")
    assert desk.stats().keys() == {"Ann", "Cat"}
    assert "Anne" not in desk.run("logs", "export").out
    desk.ok("logs", "edit", "1-2", "--no-void")
    assert desk.stats()["Anne"]["points"] == 105


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["edit", 1], "say what to change"),
        (["edit", 2, "--void"], "no match '2'"),
        (["edit", 1, "--date", "soon"], "is no date"),
        (["edit", 1, "--event", "Cup #1"], "# begins a comment"),
        (["edit", 1, "--rename", "Dan", "Eve"], "nobody called"),
        (["edit", 1, "--rename", "Bob", "Bob, Jr"], "cannot hold ','"),
        (["merge", "Dan", "Bob"], "nobody called 'Dan'"),
        (["merge", "--undo", "Bob"], "not merged"),
        (["show", 1, "--copy", 1], "no copy 1"),
        (["export", "--out", "season.xlsx"], "give --format"),
        (["export", "--out", "missing/season.csv"], "cannot write"),
    ],
)
def test_a_wrong_call_changes_nothing(desk, archive_file, arguments, said):
    desk.file(ONE)
    before = archive_file.read_bytes()
    done = desk.run("logs", *arguments)
    assert (done.status, archive_file.read_bytes()) == (2, before)
    assert said in done.err


def test_an_export_has_the_corrections_and_is_known_when_it_comes_back(desk):
    desk.file(f"Title; {ONE}; @+9 sub Anne, Eve # late; join Dan; {TWO}; {TWO}")
    desk.ok("logs", "edit", 1, "--date", "2020-03-06", "--event", "Cup", "--rename", "Dan", "Gus")
    desk.ok("logs", "merge", "Anne", "Ann")
    desk.ok("logs", "export", "--out", "all.chalk")
    assert "@+9 sub Ann, Eve # late\njoin Gus\n" in (desk.folder / "all.chalk").read_text()
    assert desk.stats("all.chalk") == desk.stats()
    assert desk.ok("logs", "import", "all.chalk") == "3 matches filed, 3 unchanged\n"
    desk.ok("logs", "import", "all.chalk", "--archive", "copy.sqlite")
    for key in ("date", "date_assumed", "event", "players"):
        copied = desk.listed("--archive", "copy.sqlite")
        assert [match[key] for match in copied] == [match[key] for match in desk.listed()]


def test_an_export_renames_a_log_that_names_its_throwers(desk):
    desk.file("game x01; players Anne, Bob; Anne: T20 T20 T20; Bob: visit 45")
    desk.ok("logs", "merge", "Anne", "Ann")
    exported = desk.write(desk.ok("logs", "export"))
    assert desk.stats(exported)["Ann"]["one_eighties"] == 1


def test_the_day_of_filing_travels_with_an_export(desk):
    desk.file(f"# Filed on 2020-03-06 with no date of its own.; {ONE}")
    assert [(each["date"], each["date_assumed"]) for each in desk.listed()] == [
        ("2020-03-06", True)
    ]
    assert desk.ok("logs", "export").count("# Filed on 2020-03-06") == 1


def test_csv_has_a_row_for_each_person_and_no_formula(desk):
    desk.file("game x01; players =SUM(A1), @Zoë, -2; tag event =1+1; tag id +1; visit 60; award 1")
    desk.ok("logs", "export", "--out", "season.csv")
    text = (desk.folder / "season.csv").read_text("utf-8")
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    assert text.startswith("\ufeff")
    assert [row["player"] for row in rows] == ["'=SUM(A1)", "'@Zoë", "'-2"]
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    wanted = {"event": "'=1+1", "result": "won", "score": "441", "average": "60.0", "best_leg": ""}
    assert {key: rows[0][key] for key in wanted} == wanted


def test_json_has_each_match_whole(desk):
    desk.file(f"{ONE}; {TWO}")
    matches = json.loads(desk.ok("logs", "export", "--format", "json"))
    assert matches == objects(desk.ok("logs", "show", "1-2", "--json"))
    assert [person["average"] for person in matches[0]["people"]] == [60, 30]
    assert matches[1]["log"].endswith("game 301\nplayers Ann, Cat\nvisit 100\n")


def test_names_stay_text_in_the_terminal(desk):
    desk.file("game x01; players [red]A[/red], <b>\x1b[2J; tag event \x1b]0; visit 60; award 1")
    for command in (["stats"], ["stats", "--by", "event"], ["logs", "list"], ["logs", "show", 1]):
        printed = desk.ok(*command)
        assert "[red]A[/red]" in printed
        assert "<b>\\x1b[2J" in printed
        assert "\x1b" not in printed


@pytest.mark.parametrize(
    "line",
    [
        "@2026-03-06 20:15 Anne: T20",
        "@2026-03-06 20:15,Anne,T20",
        '"@2026-03-06 20:15","Anne","T20"',
    ],
)
def test_a_name_is_corrected_in_a_line_with_a_typed_time(desk, line):
    desk.file(f"game x01; players Anne, Bob; {line}")
    desk.ok("logs", "merge", "Anne", "Ann")
    assert desk.ok("logs", "export").startswith(
        "game x01\nplayers Ann, Bob\n@2026-03-06 20:15 T20\n"
    )
