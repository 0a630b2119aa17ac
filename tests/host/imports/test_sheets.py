"""Sheets of darts and of results, through `replay`, `stats` and `logs import`."""

from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from chalker.imports.results import read_results
from tests.support.commands import chalker, objects

FILES = Path(__file__).parent / "files"
DARTS = (FILES / "darts.csv").read_text()
RESULTS = (FILES / "results.csv").read_text()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save("book.xlsx")
    return "book.xlsx"


def test_a_sheet_of_darts_is_scoring_practice_with_a_match_for_each_date(run):
    matches = run.matches(FILES / "darts.csv")
    assert [(each["tags"]["date"], each["scores"], each["finished"]) for each in matches] == [
        ("2026-03-13", [103], True),
        ("2026-03-14", [85], True),
    ]
    (row,) = run.stats(FILES / "darts.csv").values()
    assert (round(row["scoring_average"], 2), row["average"], row["won"]) == (62.67, None, 0)
    assert (run.status, run.err) == (0, "")


def test_a_sheet_of_results_counts_in_wins_legs_and_ratings(run):
    stats = run.stats(FILES / "results.csv")
    bob = stats["Bob Bell"]
    assert (bob["won"], bob["legs_won"], bob["legs_lost"], bob["darts"]) == (2, 6, 3, 0)
    assert bob["elo"] > stats["Cat Cole"]["elo"] > stats["Ann Ash"]["elo"]
    assert (run.status, run.err) == (0, "")


def test_a_sheet_can_come_through_a_pipe():
    done = chalker("replay", "--json", "-", stdin=RESULTS)
    assert [each["legs"] for each in objects(done.stdout)] == [[1, 2], [2, 0], [4, 2]]


@pytest.mark.parametrize(
    "text",
    [
        "Home,Away,Home legs,Away legs\nAnn,Bob,3,1",
        "\ufeffSpring cup, week 3\r\n;;;\r\nPlayer A;Score A;Score B;Player B\r\nAnn;3,0;1,0;Bob",
        "Player\tLegs\tLegs\tPlayer\tBoard\n\nAnn\t3\t1\tBob\t2",
        "Winner|Loser|Score\nAnn|Bob|3 – 1",
        "Player 1,Player 2,Winner,Result\nAnn,Bob,Ann,3:1",
        "Player,Opponent,Legs won,Legs lost\nAnn,Bob,3,1",
        "Player,Legs,Opponent,Opponent legs\nAnn,3,Bob,1",
        "Team 1,Result team 1,Team 2,Result team 2\nAnn,3*,Bob,1",
        "Game,Home,Score,Away\nGame 1,Ann,3-1,Bob",
        "# Cup\n\n| Home | Score | Away |\n|---|:-:|---|\n| **Ann** | 3-1 | Bob |",
    ],
)
def test_results_as_people_lay_them_out(text, run, write):
    (match,) = run.matches(write(text))
    assert (match["players"], match["legs"], match["winners"]) == (["Ann", "Bob"], [3, 1], ["Ann"])
    assert (run.status, run.err) == (0, "")


def test_a_draw_a_pair_and_a_name_with_a_comma(run, write):
    (match,) = run.matches(write('Home,Away,Score\n"Ash, Ann",Bob + Cat,2-2'))
    assert match["players"] == match["winners"] == ["Ash Ann", "Bob + Cat"]


@pytest.mark.parametrize(
    ("text", "doubt", "columns"),
    [
        ("Home,Away,Legs 1,Legs 2,Points 1\nAnn,Bob,3,1,2", "could be legs1", ["legs1=legs 1"]),
        ("Home,Away,Legs,Points\nAnn,Bob,3-1,2", "could be score", ["score=Legs"]),
        ("Home,X,Y,Away\nAnn,3,1,Bob", "known to be legs1", ["legs1=2", "legs2=Y"]),
        ("Ann,3,1,Bob\nCat,3,1,Dan", "--column", ["name1=1", "legs1=2", "legs2=3", "name2=4"]),
        ("A,B,C,D\nAnn,3,1,Bob", "--column", ["name1=1", "legs1=2", "legs2=3", "name2=4"]),
    ],
)
def test_a_column_in_doubt_is_named_and_an_option_settles_it(text, doubt, columns, run, write):
    assert (run.matches(write(text)), doubt in run.err, run.status > 0) == ([], True, True)
    match = run.matches("sheet.csv", *(f"--column={each}" for each in columns))[0]
    assert (match["players"], match["legs"], run.status) == (["Ann", "Bob"], [3, 1], 0)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2026-03-06,Cat,Dan,three,1", "'three' is no score"),
        ("2026-03-06,Cat,Dan,3,", "one score is missing"),
        ("2026-03-06,Cat,,3,1", "a name is missing"),
        ("2026-03-06,Cat,cat,3,1", "cat is on two sides"),
        ("2026-03-06,Cat,Dan,2.5,1.5", "2.5-1.5 is no score in legs"),
        ("2026-02-30,Cat,Dan,3,1", "'2026-02-30' is no date"),
    ],
)
def test_a_bad_result_is_named_and_the_others_are_read(row, cause, run, write):
    write(f"Cup\n\nDate,Home,Away,Legs 1,Legs 2\n{row}\n2026-03-06,Ann,Bob,3,1\n")
    for read in (run.matches, run.stats):
        assert read("sheet.csv")
        assert (run.status, run.err.count("\n")) == (1, 1)
        assert run.err.startswith(f"sheet.csv:4: {cause}")


def test_rows_with_no_result_are_noted(run, write):
    write("Home,Away,Score\nWeek 1\nAnn,Bob,3-1\nHome,Away,Score\nBob,Ann,\nTotal,,3-1\n")
    assert (len(run.matches("sheet.csv")), run.status) == (1, 0)
    assert [line.split(":")[1] for line in run.err.splitlines()] == ["2", "5", "6"]


def test_a_stray_quotation_mark_swallows_no_rows(run, write):
    run.matches(write('Home,Away,Score\nAnn,"Bob,3-1\nCat,Dan,3-0\n'))
    assert (run.status, "sheet.csv:2: a quotation mark" in run.err) == (2, True)


def test_the_other_rows_or_an_option_decide_the_order_of_a_date(run, write):
    def dates(*arguments):
        return [each["tags"]["date"] for each in run.matches(*arguments)]

    text = "Date,Home,Away,Score\n06/03/2026,Ann,Bob,3-1\n"
    assert dates(write(text)) == []
    assert "sheet.csv:2: '06/03/2026' could be" in run.err and "--dates dmy" in run.err
    assert dates("sheet.csv", "--dates", "mdy") == ["2026-06-03"]
    assert dates(write(text + "13/03/2026,Ann,Bob,3-0\n")) == ["2026-03-06", "2026-03-13"]
    assert dates(write(text + "6/13/2026,Ann,Bob,3-0\n,Cat,Dan,1-0\n"))[::2] == [
        "2026-06-03",
        "2026-06-13",
    ]
    assert "sheet.csv:4: rows with no date" in run.err


def test_a_teams_score_may_be_in_halves(write, tmp_path):
    write("Home;Home score;Away score;Away\nCrown;6,5;5½;Swan\n")
    assert read_results(str(tmp_path / "sheet.csv")).results[0].scores == (6.5, 5.5)


def test_a_workbook_with_dates_numbers_and_several_worksheets(run):
    day = datetime(2026, 3, 6, 20, 15)
    book = workbook(
        Darts=[["Practice"], [], [None, "Date", "D1", "D2", "D3"], [None, day, 20, "T19", 0.0]],
        Cup=[["Date", "Home", "Away", "Score"], [day, "Ann", "Bob", "3-1"], [day, "A", "B", day]],
        Notes=[["Bring chalk"]],
    )
    practice, result = run.matches(book)
    assert (practice["scores"], result["legs"]) == ([77], [3, 1])
    assert practice["tags"]["date"] == result["tags"]["date"] == "2026-03-06"
    assert "book.xlsx:3: worksheet Cup: '2026-03-06' is no score like 3-1" in run.err
    assert "worksheet Notes: skipped" in run.err


def test_each_person_has_a_session_of_their_own(run, write):
    write("Name,1st dart,2nd dart,3rd dart\nAnn,20,20,20\nBob,bull,-,treble 1\nann,1,1,1\n")
    matches = run.matches("sheet.csv")
    assert [(*each["players"], *each["scores"]) for each in matches] == [("Ann", 63), ("Bob", 53)]


def test_a_total_that_disagrees_is_reported_and_the_darts_count(run, write):
    assert run.matches(write(DARTS.replace(",26", ",62")))[0]["scores"] == [103]
    assert run.err.startswith("sheet.csv:3: the total is '62', but the darts make 26")
    run.matches("sheet.csv", "--column", "total=")
    assert run.err == ""


def test_steps_have_the_lines_of_the_sheet(run, write):
    steps = objects(run("replay", "--steps", write(DARTS.replace("D5", "D25x"))))
    assert [step["line"] for step in steps] == [2, 2, 2, 3, 3, 3, 4]
    assert steps[-1]["error"].startswith("'D25x' is no dart")


def test_a_session_with_a_bad_dart_counts_once_when_it_is_put_right(run, write):
    assert run.filed(write(DARTS.replace(",1,20", ",21,20"))) == "1 new, 1 set aside"
    assert (run.status, run.err.startswith("sheet.csv:3: '21' is no dart")) == (1, True)
    assert run.filed(write(DARTS)) == "1 updated, 1 unchanged"
    assert run.stats()["Player 1"]["scoring_darts"] == 9


def test_a_sheet_of_darts_that_grows_doubles_nothing(run, write):
    assert run.filed(write(DARTS)) == "2 new"
    assert run.filed(write(DARTS.replace(",", ";"), "copy.csv")) == "2 unchanged"
    longer = DARTS + "14/03/2026,20,20,20,60\n" * 120
    assert run.filed(write(longer)) == "1 new, 1 updated, 1 unchanged"
    assert run.filed(write(DARTS)) == "2 unchanged"
    assert (run.stats()["Player 1"]["scoring_darts"], run.err) == (369, "")


def test_a_sheet_of_results_that_grows_doubles_nothing(run, write):
    assert run.filed(write(RESULTS)) == "3 new"
    heading, *rows = RESULTS.splitlines(keepends=True)
    again, next_week = rows[2], rows[2].replace('"06"', '"13"')
    assert run.filed(write("".join([heading, next_week, *rows, again]))) == "2 new, 3 unchanged"
    assert (run.err, run.filed("sheet.csv")) == ("", "5 unchanged")
    assert run.stats()["Bob Bell"]["won"] == 4


def test_a_corrected_result_is_warned_of_or_replaced(run, write):
    run.filed(write(RESULTS))
    write(RESULTS.replace('"4","2"', '"4","3"'))
    assert run.filed("sheet.csv", "--replace") == "1 updated, 2 unchanged"
    run.filed(write(RESULTS.replace('"4","2"', '"4","1"')))
    assert "sheet.csv:4: filed as new match 4, though it looks like match 3" in run.err


def test_a_log_under_a_sheets_headings_is_still_a_log(run, write):
    (match,) = run.matches(write("Player,Dart 1,Dart 2,Dart 3\ngame,501,,\nT20,S20,S1,\n"))
    assert (match["game"], match["scores"], run.err) == ("x01", [420, 501], "")


@pytest.mark.parametrize(
    ("rows", "wrong", "right", "counted_at_first"),
    [
        ("03-13,Ann 03-13,? 03-13,Ann", "", "Ann", 0),
        ("03-13,Ann 03-13,? 03-13,Bob 03-13,Ann 03-14,Ann", "", "Bob", 1),
        ("03-13,Ann 03-13,? " + "03-13,Ann " * 120, "", "Ann", 0),
        ("03-13,Ann 03-?,Ann ,Ann ,Ann", "41", "14", 1),
        ("03-13,Ann 03-?,Ann ,Ann ,Ann", "41", "13", 1),
        ("03-13,Ann 03-?,Ann 03-14,Ann 03-14,Bob 03-15,Ann", "41", "14", 2),
    ],
    ids=["no name", "two people", "long", "new date", "date above", "date below"],
)
def test_a_visit_with_a_bad_name_or_date_counts_once_when_it_is_put_right(
    rows, wrong, right, counted_at_first, run, write
):
    def darts_counted():
        return sum(each["scoring_darts"] for each in run.stats().values())

    visits = [f"{row},{n % 20 + 1},{n // 20},1\n" for n, row in enumerate(rows.split())]
    text = "Date,Player,Dart 1,Dart 2,Dart 3\n" + "".join(visits).replace("03-", "2026-03-")
    run.filed(write(text.replace("?", wrong)))
    assert (run.status, run.err.startswith("sheet.csv:3: ")) == (1, True)
    assert darts_counted() == 3 * counted_at_first
    run.filed(write(text.replace("?", right)))
    assert run.status == 0
    assert (darts_counted(), run.err) == (3 * len(visits), "")


def test_keep_going_counts_a_session_without_its_nameless_visit(run, write):
    write("Player,Dart 1,Dart 2,Dart 3\nAnn,20,20,20\n,1,1,1\nAnn,5,5,5\n")
    assert run.stats("sheet.csv", "--keep-going")["Ann"]["scoring_darts"] == 6


def test_a_match_with_no_score_needs_no_date_but_passes_one_on(run, write):
    text = "Date,Home,Legs 1,Legs 2,Away\nTBA,Cat,,,Dan\n2026-03-06,Eve,,,Fay\n,Ann,3,1,Bob\n"
    (match,) = run.matches(write(text))
    assert (match["tags"]["date"], run.status) == ("2026-03-06", 0)
    assert "sheet.csv:2: skipped a match that has no score" in run.err
    assert (run.matches(write(text.replace("2026-03-06", "TBA"))), run.status) == ([], 1)
    assert "sheet.csv:4: this row takes its date from line 3" in run.err
