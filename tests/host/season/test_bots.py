"""Bots stay out of the league's figures."""

from tests.support.archive_sql import run_sql
from tests.support.reports import report

PEOPLE = "game x01 start=101; players Ann, Bob; visit 61; visit 26; visit 40 1"
PRACTICE = "game x01 start=180; players Ann, bot 3; tag bots Bot 3; visit 20; visit 140; visit 160"
BOTS = "game x01 start=170; players Bot 3, Bot 8; tag bots Bot 3, Bot 8; visit 45; visit 170"
RESULTS = ("played", "won", "lost", "legs_won", "legs_lost", "league_points", "elo", "head_to_head")


def results(stats):
    return {name: [row[key] for key in RESULTS] for name, row in stats.items()}


def test_a_match_with_a_bot_adds_a_persons_darts_and_no_result(desk):
    desk.file(PEOPLE)
    before = desk.stats()
    desk.file(f"{PRACTICE}; game x01; players Ann, Bob, Bot 9; tag bots Bot 9; award 2; {BOTS}")
    after = desk.stats()
    assert results(after) == results(before)
    assert (after["Ann"]["points"], after["Ann"]["darts"]) == (101 + 180, 4 + 6)
    assert after["Ann"]["high_finish"] == 160


def test_a_leg_that_a_bot_shared_is_nobodys_best(desk):
    desk.file("game x01 start=220; players Bot 9 + Ann; tag bots Bot 9; visit 180; visit 40 1")
    assert [(row["best_leg"], row["high_finish"]) for row in desk.stats().values()] == [(None, 40)]


def test_a_name_alone_makes_no_bot(desk):
    desk.file(PEOPLE.replace("Bob", "Bot 3"))
    assert desk.stats()["Bot 3"]["lost"] == 1


def test_only_stats_of_files_counts_bots_and_only_among_themselves(desk):
    log = desk.write(f"{PRACTICE}; {BOTS}")
    counted = desk.stats(log)
    assert (counted["Bot 3"]["points"], counted["Bot 3"]["lost"]) == (45, 1)
    assert (counted["Bot 8"]["average"], counted["Ann"]["played"]) == (170, 0)
    assert list(desk.stats(log, "--player", "Bot 8")) == ["Bot 8"]
    page = report(desk, log)
    assert not [text for text in page.texts if "bot " in text.lower()]
    assert page.after("Highest finish", 2) == ["160", "Ann"]
    desk.ok("logs", "import", log)
    assert list(desk.stats()) == ["Ann"]


def test_a_renamed_bot_is_still_one_in_the_export(desk):
    desk.file(PRACTICE)
    desk.ok("logs", "edit", 1, "--rename", "Bot 3", "Robbie")
    desk.ok("logs", "export", "--out", "all.chalk")
    assert list(desk.stats()) == list(desk.stats("all.chalk")) == ["Ann"]


def test_figures_that_an_earlier_release_stored_are_brought_up_to_date(desk, archive_file):
    desk.file(PRACTICE.replace("tag bots", "tag other"))
    assert len(desk.stats()) == 2
    run_sql(
        archive_file,
        """UPDATE logs SET text = replace(text, 'tag other', 'tag bots');
        UPDATE made_by SET code = 'earlier'; DROP TABLE bots_figures;
        ALTER TABLE matches DROP COLUMN night""",
    )
    assert [(name, row["won"]) for name, row in desk.stats().items()] == [("Ann", 0)]
