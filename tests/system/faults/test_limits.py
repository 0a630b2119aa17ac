"""Input past a limit is refused with the limit named, by a process short of memory and time."""

import json
import subprocess

import pytest

from chalker.install.models import BY_BOARD
from chalker.logs import referee
from chalker.logs.referee import MOST_MOVES, LocalReferee, TooLongError
from chalker.logs.replay import Replay
from chalker.logs.text import LARGEST_FILE, LONGEST_LINE
from scoreboard.storage.pages import SHORTEST_RECORD
from tests.support.commands import COMMAND, shared
from tests.support.matches import match_of, play, refusal
from tests.support.soak import sized
from tests.support.uf2s import uf2

resource = pytest.importorskip("resource")

MEMORY = 300 << 20
CPU_SECONDS = 10
DIGITS = "9" * 5000
# A command that got as far as the port would say that there is no such device.
NO_PORT = ("--port", "no-such-port")


def capped(*arguments, seconds=CPU_SECONDS, **options):
    """The time is the processor's, which a busy machine does not lengthen."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    command = [*COMMAND, *arguments]
    return subprocess.run(command, preexec_fn=cap, capture_output=True, text=True, **options)


def assert_refused(done, words):
    assert done.returncode in (1, 2), done.stderr[-500:]
    assert words in done.stderr
    assert len(done.stderr) < 1000
    assert "Traceback" not in done.stderr


REPLAY, CONFIG, MAP = ("replay",), ("config", *NO_PORT, "apply"), ("map", *NO_PORT, "import")
PAST_A_LIMIT = {
    "line": (REPLAY, "game x01\n" + "S" * (LONGEST_LINE + 1), "over 65,536 characters"),
    "match": (REPLAY, "game x01\n" + "MISS MISS MISS\n" * 333_334, "has over 1,000,000 moves"),
    "option": (REPLAY, f"game x01 start={DIGITS}", "start takes 2 to 9999"),
    "move": (REPLAY, f"game x01\nvisit {DIGITS}", "write it like 'visit 60'"),
    "sides": (REPLAY, "game x01\nplayers " + "a," * 30_000, "at most 8 sides"),
    "spaces in a name": (REPLAY, "game x01\nplayers a" + " " * 65_000 + "b", "over 24 characters"),
    "settings": (CONFIG, "# more\n" * 3000, "at most 2,000 lines"),
    "line of settings": (CONFIG, f"volume = {DIGITS}", "f:1: the line is over 4,000 characters"),
    "number": (CONFIG, "volume = 0x" + "f" * 3900, "at most 30 digits"),
    "lists": (CONFIG, "roster = " + "[" * 400 + "]" * 400, "give a word, a number or a list"),
    "spaces in a heading": (CONFIG, "volume = 1\n[" + " " * 3900 + "!", "f:2:"),
    "value": (CONFIG, 'roster = """' + "a,\n" * 1500 + '"""', "at most 4,000 characters"),
    "map": (MAP, ("S20," * 15_000 + "\n") * 10, "50,000 characters"),
    "columns": (MAP, "," * 40_000 + "S20\n", "at most 100 columns"),
}


@pytest.mark.parametrize("case", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(case, tmp_path):
    command, text, words = PAST_A_LIMIT[case]
    (tmp_path / "f").write_text(text)
    assert_refused(capped(*command, "f", cwd=tmp_path), words)


@pytest.mark.parametrize(
    ("command", "start", "words"),
    [
        (REPLAY, b"game x01\n", "over 64 MB"),
        (("logs", "import"), b"game x01\n", "over 64 MB"),
        (("flash", *NO_PORT, "--image"), uf2(), "over 32 MB"),
    ],
    ids=["replay", "import", "uf2"],
)
def test_a_file_larger_than_memory_is_refused(command, start, words, tmp_path):
    with (tmp_path / "f").open("wb") as file:
        file.write(start)
        file.truncate(4 * MEMORY)
    assert_refused(capped(*command, "f", cwd=tmp_path), words)


def test_a_pipe_is_held_to_the_same_size():
    line = "#" * 60_000 + "\n"
    assert_refused(capped("replay", "-", input=line * (LARGEST_FILE // 60_000 + 1)), "over 64 MB")


def test_the_longest_lines_are_read_quickly(tmp_path):
    accents = "tag note a" + "\u0301" * 32_000 + "\u0316" * 32_000
    lines = ["game x01", "#" * LONGEST_LINE, *[accents] * 20, "T20"]
    (tmp_path / "f").write_text("\n".join(lines), "utf-8")
    done = capped("replay", "--json", tmp_path / "f")
    assert json.loads(done.stdout)["scores"] == [441, 501]


def test_a_year_of_professional_darts_ten_times_over_is_within_the_limits(tmp_path):
    (tmp_path / "f").write_bytes(shared("data/pdc-2017.chalk").read_bytes() * 10)
    done = capped("replay", "--json", tmp_path / "f", seconds=60)
    assert (done.returncode, done.stdout.count("\n")) == (0, 47_540)


def test_the_longest_match_may_be_mostly_undo(tmp_path):
    darts = sized(10_000, MOST_MOVES // 2)
    (tmp_path / "f").write_text("game x01\nS1\n" + "MISS\n" * (darts - 1) + "undo\n" * (darts - 1))
    done = capped("replay", "--json", tmp_path / "f", seconds=sized(CPU_SECONDS, 120))
    assert json.loads(done.stdout)["scores"] == [500, 501]


@pytest.mark.parametrize("on_step", [None, len])
@pytest.mark.parametrize("lines", [["MISS MISS MISS"], ["MISS", "fix 1 S1", "undo"]])
def test_the_limit_on_moves_is_exact_and_is_for_each_match(lines, on_step, monkeypatch):
    monkeypatch.setattr(referee, "MOST_MOVES", 300)
    longest = ["game x01", *lines * 100]
    assert Replay(LocalReferee(), print, on_step).run(longest * 2)
    with pytest.raises(TooLongError, match="the match of line 1 "):
        Replay(LocalReferee(), print, on_step, keep_going=True).run([*longest, "MISS"])


@pytest.mark.parametrize("game", ["baccarat", "thirty-forty"])
def test_a_turn_of_dead_darts_does_not_grow_for_ever(game):
    match = match_of(game, "MISS;" * 999)
    assert "at most 999 darts" in refusal(match, "MISS")
    assert play(match, "concede; MISS").game.due() == "Bob"


def test_no_picos_flash_holds_more_than_the_host_reads():
    records = max(len(model.storage) for model in BY_BOARD.values()) // SHORTEST_RECORD
    assert records < MOST_MOVES
    assert records * len("@+99999999999.9 MISS\r\n") < LARGEST_FILE
