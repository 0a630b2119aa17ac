"""The league's commands, and the slips that a secretary makes in its file."""

from dataclasses import replace
from datetime import datetime
from itertools import pairwise

import openpyxl
import pytest

from chalker.league.file import LeagueFile, editing
from tests.support.loaded_league import league_text
from tests.support.result_codes import CodeWall
from tests.support.secretary import Secretary

# The card gives 8 points. Crown v Swan is fixture 1, and Swan v Crown is fixture 3.
TEXT = "# Our league\n" + league_text().replace("2027-", "2021-")


@pytest.fixture
def desk(tmp_path):
    desk = Secretary(tmp_path / "league.toml", TEXT)
    desk.ok("check")
    return desk


@pytest.fixture
def pulled(desk):
    """Crown 5-3 Swan is in the archive, with a guest in Crown's pair."""
    wall = CodeWall().load(LeagueFile(desk.path).league).begin_fixture()
    wall.play("Ann Ash, Bob Bell", 0, 1, 0).play("Dave, Dave", 1, 1, 0)
    wall.play("Eve + Guest 1, Fay + Bob Bell", 0).play("Ann Ash + Eve, Dave + Fay", 1)
    desk.pull(wall)
    return desk


def test_a_new_league_skips_weeks_and_overwrites_nothing(tmp_path):
    desk = Secretary(tmp_path / "new.toml")
    options = "--teams", 'King\'s "Head", Löwe, 147 Club', "--start", "8 Jan 2021"
    desk.ok("new", *options, "--skip", "2021-01-13")
    assert [each["date"] for each in desk.listed("fixtures")][:2] == ["2021-01-08", "2021-01-22"]
    desk.ok("result", "147 club 7-3 löwe")
    assert desk.listed("table")[0]["team"] == "147 Club"
    assert "exists already" in desk.run("new", *options).err


def test_teams_may_be_called_home_and_away_in_a_pasted_file(tmp_path):
    desk = Secretary(tmp_path / "new.toml")
    desk.ok("new", "--teams", "Home, Away", "--start", "2021-01-08")
    desk.path.write_text(f"```toml\n{desk.text}```\n", "utf-8")
    desk.ok("result", "Away 6-4 Home")
    assert [row["team"] for row in desk.listed("table")] == ["Away", "Home"]


@pytest.mark.parametrize(
    "words",
    [["Red Lion", "5-3", "Swan"], ["the red lion 5 – 3 SWAN"], ["Red Lion 5, Swan 3"]],
)
def test_a_typed_result_is_entered_once_and_comments_stay(desk, words):
    desk.ok("result", *words)
    text = desk.text
    assert "in already" in desk.ok("result", *words).out
    assert (desk.text, desk.scores()[-1], text[:12]) == (text, [5, 3], "# Our league")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["Crwn 5-3 Swan"], "the nearest is 'Crown'"),
        (["Crown 5-4 Swan"], "add up to 8"),
        (["Crown 4.5-4.5 Swan"], "add up to 8"),
        (["Crown 4.5-3 Swan"], "add up to 8"),
        (["Crown 5-3 Crown"], "themselves"),
        (["Crown 5-3 Swan", "--date", "2021-01-21"], "nearest is Swan v Crown on 2021-01-22"),
        (["Crown beat Swan"], "is no result"),
    ],
)
def test_a_wrong_result_is_refused(desk, words, reason):
    assert reason in desk.refused("result", *words)


def test_a_drawn_game_gives_halves(desk):
    desk.edit("pairs: 601, 2 points", "pairs: 601 play=2, 1 point")
    desk.ok("result", "Crown 3½-3½ Swan")
    assert [(row["place"], row["for"]) for row in desk.listed("table")[:2]] == [(1, 3.5), (1, 3.5)]


def test_halves_need_only_a_total_that_the_card_gives(desk):
    desk.ok("result", "Crown", "4.5-3.5", "Swan")
    assert desk.scores()[0] == [4.5, 3.5]
    desk.ok("strike", "Crown v Swan", "3", "--legs", "1-0")
    assert desk.scores()[0] == [2.5, 3.5]


@pytest.mark.parametrize("score", ["5-3", "6-2"])
def test_a_return_match_typed_winner_first_is_pointed_out(desk, score):
    desk.ok("result", "Crown 5-3 Swan")
    done = desk.run("result", f"Crown {score} Swan")
    assert "Swan v Crown on 2021-01-22 still has no result" in done.out + done.err
    assert desk.scores()[0] == [5, 3]


@pytest.mark.parametrize("change", [["adjourn"], ["strike", "3"], ["award", "3", "Swan"]])
def test_a_ruling_on_a_fixture_that_is_still_to_come_needs_its_date(desk, change):
    action, *rest = change
    desk.ok("postpone", "Swan v Crown", "2999-01-01")
    assert "still to come" in desk.refused(action, "Swan v Crown", *rest)
    desk.ok(action, "Swan v Crown", *rest, "--date", "2999-01-01")


def test_too_few_legs_are_not_made_up_unnoticed(desk):
    desk.ok("result", "Crown 5-3 Swan")
    assert "cannot end 1-0" in desk.refused("strike", "1", "1", "--legs", "1-0")
    desk.edit('5-3 Swan"', '5-3 Swan"\ngames = ["1: 1-0"]')
    assert "game 1 stops at 1-0, and scores 3-0" in desk.ok("table").err
    desk.edit("1: 1-0", "1: 1-0, forfeited by away")
    assert desk.ok("table").err == ""


def test_a_mistyped_archive_fixture_number_or_deduction_is_named(desk, tmp_path):
    assert "there is no archive" in desk.ok("table", "--archive", tmp_path / "typo.db").err
    assert "no fixture has the number 99" in desk.refused("postpone", "99", "2021-03-01")
    assert "points to take away" in desk.refused("deduct", "Crown", "0")


def test_a_workbooks_results_are_entered(desk, tmp_path):
    book = openpyxl.Workbook()
    for row in (
        ["Week 1"],
        [],
        ["Date", "Home", "Home score", "Away score", "Away"],
        [datetime(2021, 1, 8), "Crown", 4.5, 3.5, "Swan"],
        [datetime(2021, 1, 15), "Crown", 2, 6, "Red Lion"],
        [datetime(2021, 1, 23), "Swan", 5, 3, "Crown"],
    ):
        book.active.append(row)
    book.save(tmp_path / "week.xlsx")
    done = desk.run("result", tmp_path / "week.xlsx")
    assert (done.status, "week.xlsx:6: no fixture is Swan v Crown" in done.err) == (1, True)
    assert desk.scores()[:3] == [[4.5, 3.5], [2, 6], None]


def test_a_different_result_needs_replace(desk):
    desk.ok("result", "Crown 5-3 Swan")
    assert "Crown 5-3 Swan, not Crown 3-5 Swan" in desk.refused("result", "Crown 3-5 Swan")
    done = desk.run("result", "Crown 3-5 Swan", "Crown 4-4 Swan", "--replace")
    assert (done.status, "given twice" in done.err, desk.scores()[0]) == (1, True, [3, 5])


def test_a_date_is_needed_in_the_future_and_for_a_second_concession(desk):
    desk.ok("postpone", "Crown v Red Lion", "2999-01-01")
    assert "still to come" in desk.refused("result", "Crown 5-3 Red Lion")
    desk.ok("result", "Crown 5-3 Red Lion", "--date", "2999-01-01")
    for _ in range(2):
        desk.ok("result", "Swan", "concede", "to", "Crown")
        assert desk.scores()[:2] == [[8, 0], None]
    desk.ok("result", "Swan concede to Crown", "--date", "2021-01-22")
    assert desk.scores()[:2] == [[8, 0], [0, 8]]


def test_a_sheets_bad_row_is_named_and_the_rest_are_entered(desk, tmp_path):
    sheet = tmp_path / "week.csv"
    sheet.write_text("Week 1\nHome;Score;Away\nCrown;5-3;Swan\nSwan;9-3;Crown\n")
    done = desk.run("result", sheet)
    assert (done.status, "week.csv:4: " in done.err) == (1, True)
    assert desk.scores()[:3] == [[5, 3], None, None]


def test_a_file_without_quotes_is_read_and_keeps_its_comments(tmp_path):
    desk = Secretary(
        tmp_path / "typed.toml",
        "Riverside\nCard: six singles\n[Teams]\nKing’s Head = Ann, Bob # champions\n"
        "Red Lion = [“Cat”]\n[fixtures]\nDate = 8 Jan 2021\nHome: Kings Head\nAway = red lion\n"
        "\n# Late card\n[[rulings]]\nteam = Red Lion\npoints = –1\n",
    )
    desk.ok("result", "Kings Head 4-2 Red Lion")
    assert [(row["team"], row["points"]) for row in desk.listed("table")] == [
        ("King's Head", 2),
        ("Red Lion", -1),
    ]
    assert "# champions" in desk.text
    assert "# Late card\n[[rulings]]" in desk.text


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ('"Swan" =', '"Swan Inn" =', 'away = "Swan"', "nearest is 'Swan Inn'"),
        ("number = 2", "number = 1 ", "number = 1 ", "fixture 1 is also at line"),
        ("1 point a leg", "2 points a leg", "result = ", "has the card been changed"),
        ("5-3", "5-4", "result = ", "cannot give 5-4"),
        ("Crown 5-3 Swan", "Swan 5-3 Crown", "result = ", "home team first"),
        ("result =", "reslt =", "reslt", "nearest is 'result'"),
        ("date = 2021-01-15", "date = 2/1/2021", "2/1/2021", "could be"),
        ("'Eve'", "'dave'", "'dave'", "listed twice"),
        ("[numbers]", '[[rulings]]\nteam = "Swan"\n[numbers]', "[[rulings]]", "a ruling has"),
    ],
)
def test_a_slip_in_the_file_names_its_line(desk, old, new, line, reason):
    desk.ok("result", "Crown 5-3 Swan")
    desk.edit(old, new)
    number = next(n for n, text in enumerate(desk.text.split("\n"), 1) if line in text)
    done = desk.run("table")
    assert (done.status, done.out) == (2, "")
    assert f"league.toml:{number}: " in done.err
    assert reason in done.err


def test_a_fixture_is_not_doubled_swapped_or_deleted_unnoticed(desk):
    block = '[[fixtures]]\ndate = 2021-02-12\nhome = "Red Lion"\naway = "Swan"\nnumber = 6\n'
    swapped = block.replace("home", "was").replace("away", "home").replace("was", "away")
    desk.edit(block, block * 2)
    assert "is also at line" in desk.run("table").err
    desk.edit(block * 2, swapped)
    assert "fixture 6 is Red Lion v Swan" in desk.run("table").err
    desk.edit(swapped, "")
    assert "fixture 6, Red Lion v Swan on 2021-02-12, has gone" in desk.ok("table").err
    desk.edit('6 = "2021-02-12: Red Lion, Swan"\n', "")
    desk.edit("[numbers]", block.replace("number = 6\n", "") + "[numbers]")
    assert desk.listed("fixtures")[-1]["number"] == 7


def test_numbers_outlast_a_transfer_and_a_teams_new_name(desk):
    before = LeagueFile(desk.path).league.players
    assert "--from" in desk.refused("transfer", "Dave", "Red Lion")
    desk.edit(", 'Eve'", "")
    desk.edit('"Red Lion" = []', '"Red Lion" = ["Eve"]')
    desk.edit('"Swan"', '"Cygnet"', -1)
    desk.ok("check")
    league = LeagueFile(desk.path).league
    renamed = [replace(each, team=each.team.replace("Swan", "Cygnet")) for each in before]
    renamed[2] = replace(renamed[2], is_registered=False)
    assert list(league.players[:6]) == renamed
    assert (league.player(7).name, league.player(7).team) == ("Eve", "Red Lion")
    assert [(each.player, each.old_team) for each in league.transfers] == [("Eve", "Crown")]


def test_a_ruling_on_a_typed_score_needs_the_games_legs(desk):
    desk.ok("result", "Crown 5-3 Swan")
    assert "--legs" in desk.refused("award", "Crown v Swan", "1", "Swan")
    desk.ok("award", "Crown v Swan", "1", "Swan", "--legs", "2-1")
    assert desk.scores()[0] == [3, 5]
    desk.edit('"1 singles: 2-1",', "")
    assert ("left out of the table" in desk.ok("table").err, desk.scores()[0]) == (True, None)


def test_a_pulled_result_is_under_the_same_rule(pulled):
    assert "Crown 5-3 Swan (pulled), not Crown 3-5" in pulled.refused("result", "Crown 3-5 Swan")
    pulled.ok("result", "Crown 3-5 Swan", "--replace")
    assert (pulled.ok("table").err, pulled.scores()[0]) == ("", [3, 5])
    pulled.edit("overrules", "# overrules")
    assert "has Crown 3-5 Swan, which counts, but the pulled" in pulled.ok("table").err
    pulled.ok("result", "pulled", "--replace")
    assert '"2 singles: Dave, 1-2, Dave"' in pulled.text
    pulled.edit("Dave, 1-2, Dave", "Dave, 2-1, Dave")
    assert "come to 6-2, not 5-3" in pulled.run("table").err


def test_another_player_is_named_and_warned_of_until_registered(pulled):
    assert "another player played for Crown" in pulled.ok("table").err
    assert "Zed is not registered for Crown" in pulled.ok("name", "1", "Zed").err
    pulled.edit("'Eve'", "'Eve', 'Zed'")
    assert (pulled.ok("table").err, pulled.scores()[0]) == ("", [5, 3])


def test_matches_of_another_card_are_not_counted(pulled):
    pulled.edit("2 points", "3 points")
    assert ("another card" in pulled.ok("table").err, pulled.scores()[0]) == (True, None)


@pytest.mark.parametrize("text", [None, "Crown,Swan\n"], ids=["missing", "no headings"])
def test_a_sheet_that_cannot_be_read_loses_no_other_result(desk, tmp_path, text):
    if text:
        (tmp_path / "week.csv").write_text(text)
    done = desk.run("result", "Crown 5-3 Swan", tmp_path / "week.csv")
    assert (done.status, "week.csv" in done.err, desk.scores()[0]) == (1, True, [5, 3])


def test_a_fixture_that_was_finished_and_pulled_cannot_be_adjourned(pulled):
    assert "has its final result" in pulled.refused("adjourn", "Crown v Swan")


def test_a_fixtures_number_and_date_must_agree(desk):
    assert "fixture 1 is Crown v Swan on 2021-01-08" in desk.refused(
        "adjourn", "1", "--date", "2021-01-15"
    )
    desk.ok("adjourn", "1", "--date", "2021-01-08")


def test_every_move_by_hand_is_a_transfer_even_back_to_an_old_team(desk):
    def move(old, new):
        with editing(desk.path) as file:
            squads = {team.name: [each.name for each in team.players] for team in file.league.teams}
            file.set_squad(old, [name for name in squads[old] if name != "Eve"])
            file.set_squad(new, [*squads[new], "Eve"])

    desk.ok("transfer", "Eve", "Swan")
    moves = list(pairwise(["Crown", "Swan", "Crown", "Swan", "Crown", "Red Lion"]))
    for old, new in moves[1:]:
        move(old, new)
    desk.edit("'Bob Bell', 'Dave'", "'Bob Bell'")  # Crown's Dave is another person.
    desk.ok("check")
    transfers = LeagueFile(desk.path).league.transfers
    assert [(each.old_team, each.new_team) for each in transfers] == moves
