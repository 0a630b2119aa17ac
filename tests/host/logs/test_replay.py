"""`chalker replay`, as docs/reference/logs.md gives it."""

import pytest

from tests.support.commands import chalker, objects

LOG = """\
Friday league, week 12
game x01 start=301 out=double legs=2  # the late match
players Red Lion: Ann + Cat, Zoë
tag Event Cup final
T20 S20 S1
visit 60
undo
@2026-03-06T20:15:03.250 visit 85
@+83.2 award leg 2
S5, S5
"""
RESULT = {
    "game": "x01",
    "players": ["Red Lion: Ann + Cat", "Zoë"],
    "tags": {"event": "Cup final"},
    "scores": [301, 291],
    "legs": [0, 1],
    "turn": "Zoë",
    "finished": False,
    "winners": [],
}


def replay(log, *options):
    return chalker("replay", "-", *options, stdin=log)


def test_json():
    done = replay(LOG, "--json")
    assert (objects(done.stdout), done.stderr, done.returncode) == ([RESULT], "", 0)


def test_steps_give_each_dart_a_step_and_none_to_game_players_or_tag():
    steps = objects(replay(LOG, "--steps").stdout)
    assert [step["line"] for step in steps] == [5, 5, 5, 6, 7, 8, 9, 10, 10]
    assert steps[2] == {
        "line": 5,
        "ok": True,
        "scores": [220, 301],
        "legs": [0, 0],
        "turn": "Zoë",
        "finished": False,
        "winners": [],
    }


def test_the_readable_result():
    assert replay(LOG + "award 1\ngame x01\n").stdout == (
        "x01 start=301 out=double legs=2  (-, line 2)\n"
        "  event: Cup final\n"
        "                        Legs   Left\n"
        "  Red Lion: Ann + Cat      0    301\n"
        "  Zoë                      1    291\n"
        "  Won by Red Lion: Ann + Cat.\n\n"
        "x01  (-, line 12)\n"
        "                        Legs   Left\n"
        "  Red Lion: Ann + Cat      0    501\n"
        "  Zoë                      0    501\n"
        "  Unfinished: Ann is due.\n\n"
    )


@pytest.mark.parametrize(
    "saved",
    [
        LOG.encode("utf-8-sig"),
        LOG.encode("utf-16"),
        LOG.encode("cp1252"),
        LOG.replace("\n", "\r\n").encode(),
        LOG.replace("\n", "\r").encode(),
        LOG.replace("T20 S20 ", "\tt20\u00a0s20\t").rstrip().encode(),
        LOG.replace("Red Lion", "Red\u00a0Lion").replace("ë", "e\u0308").encode(),
    ],
    ids=["bom", "utf-16", "windows-1252", "crlf", "cr", "spaces", "names"],
)
def test_a_log_as_editors_save_it(tmp_path, saved):
    (tmp_path / "log.chalk").write_bytes(saved)
    assert objects(chalker("replay", tmp_path / "log.chalk", "--json").stdout) == [RESULT]


def test_the_replay_ends_at_the_first_refusal_with_the_match_as_it_stood(tmp_path):
    log = tmp_path / "log.chalk"
    log.write_text("game x01\nT20\n60\nT20\ngame x01\n")
    done = chalker("replay", log, log, "--json")
    assert [match["scores"] for match in objects(done.stdout)] == [[441, 501]]
    assert done.stderr.startswith(f"{log}:3: 60 could be a dart or a total")
    assert done.returncode == 1


def test_keep_going_reports_each_refusal_and_darts_left_on_a_line():
    done = replay(
        "game x01 start=40\nplayers Ann\nT20 S1 S1\nS1 X\nS2\n", "--steps", "--keep-going"
    )
    steps = objects(done.stdout)
    assert [step["ok"] for step in steps] == [True, False, False, False, True]
    assert [line[:4] for line in done.stderr.splitlines()] == ["-:3:", "-:3:", "-:4:"]
    assert ("error" in steps[1], steps[-1]["scores"], done.returncode) == (True, [38], 1)


@pytest.mark.parametrize(
    "opening", ["game x02", "game x01\nplayers Ann, ann", "game x01 start=2,3,4", "@noon game x01"]
)
def test_moves_under_a_refused_opening_reach_no_match(opening):
    done = replay(f"game x01\n{opening}\nT20\n", "--steps", "--keep-going")
    [step] = objects(done.stdout)
    assert (step["ok"], step["scores"], step["turn"], done.returncode) == (False, [], None, 1)


def test_sides_carry_over_as_they_started_and_only_within_a_file(tmp_path):
    (tmp_path / "a").write_text("game x01\nplayers Ann, Bob\nsub Ann, Eve\ngame x01\n")
    (tmp_path / "b").write_text("Score sheet\n2026\ngame x01\n")
    done = chalker("replay", tmp_path / "a", tmp_path / "b", "--json")
    assert [match["players"][0] for match in objects(done.stdout)] == ["Eve", "Ann", "Player 1"]


@pytest.mark.parametrize("log", ["", "Friday league\n"])
def test_a_file_with_no_game_line_is_refused(log):
    done = replay(log)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith("-:1: there is no game line")


def test_names_are_never_obeyed_by_the_terminal():
    done = replay("game x01\nplayers \x1b[2JAnn\ntag a \x1b]0;x\x07\n\x1b[2J\n")
    assert "\x1b" not in done.stdout + done.stderr
    assert "\\x1b[2JAnn" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["no-such.chalk"], "", "cannot read no-such.chalk"),
        (["."], "", "cannot read ."),
        (["-"], "PK\3\4\0\0", "is not a text file"),
        (["-"], "S1 " * 50_000, "has a line of over"),
        (["-", "--json", "--steps"], "", "not allowed with"),
        (["-", "--port", "no-such-port"], LOG, "cannot open no-such-port"),
    ],
    ids=["missing", "folder", "binary", "endless", "both forms", "no board"],
)
def test_a_wrong_call_or_an_unreadable_file_exits_2(arguments, stdin, cause):
    done = chalker("replay", *arguments, stdin=stdin)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("name", "game"),
    [("Farkle", "push-your-luck"), ("6-5-4", "ship-captain-crew"), ("yatzy", "yardzee")],
)
def test_a_game_goes_by_its_other_names(name, game):
    assert objects(replay(f"game {name}\n", "--json").stdout)[0]["game"] == game


def test_another_name_may_stand_for_an_option():
    log = "game 301\ngame yacht variant=yacht\nroll 12345\nscore little-straight\n"
    assert [match["scores"] for match in objects(replay(log, "--json").stdout)] == [
        [301, 301],
        [30, 0],
    ]
    assert "variant is given twice" in replay("game yacht variant=yatzy\n").stderr


@pytest.mark.parametrize(
    ("log", "rows"),
    [
        ("yardzee\nplayers Ann, Bob\nscore sixes 24", ["Ann Bob", "Sixes 24", "Total 24 0"]),
        ("cricket\nT20 T20 S19\nD20", ["20 \u2a02 X", "19 /", "Legs 0 0", "Points 60 0"]),
        ("brag\nT1 T2 T3\nconcede\nconcede\nS1 S1 S1", ["Round 1 25 15", "Round 2 30 10"]),
        ("clock\nplayers A, B, C\nretire 2", ["A B (retired) C"]),
    ],
)
def test_each_result_is_in_the_form_that_its_players_know(log, rows):
    printed = [" ".join(line.split()) for line in replay(f"game {log}\n").stdout.splitlines()]
    assert [row for row in rows if row not in printed] == []


def test_above_the_first_game_line_only_a_real_move_is_refused():
    assert replay("Score sheet\nBet night\nJoin us\ngame x01\n").returncode == 0
    assert replay("score ones\ngame x01\n").returncode == 1
