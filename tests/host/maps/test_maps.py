"""`chalker learn`, `monitor` and `map`."""

import csv
import select
import subprocess
from contextlib import contextmanager

import pytest

from chalker.maps import ribbons
from chalker.sim.board import VirtualBoard
from chalker.sim.flash import Chip
from chalker.sim.wire import TcpWire
from scoreboard.features.maps.dartboards import read_cell, read_map
from scoreboard.features.maps.learner import Learner, describe
from scoreboard.features.maps.presets import PRESETS
from tests.support.commands import COMMAND, shared
from tests.support.dartboard_presses import contact_of
from tests.support.wall import Wall


@contextmanager
def command_with_board(*arguments, **settings):
    """Run the command against a virtual board whose contacts the test can close.

    Yields the board, the process, and a function that waits for a line of its output.
    """
    wire = TcpWire("127.0.0.1:0")
    board = VirtualBoard(Chip(), wire)
    board.app.settings.change(settings | {"wait-for-start": "off"})
    board.start("x01", "Ann, Bob")
    command = [*COMMAND, *arguments, "--port", wire.url]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as process:

        def next_line(containing):
            for _ in range(20_000):
                if not board.app.step() and select.select([process.stdout], [], [], 0.003)[0]:
                    line = process.stdout.readline().decode()
                    assert line, "the command has ended"
                    if containing in line:
                        return line
            raise AssertionError(f"no line with {containing!r}")

        try:
            yield board, process, next_line
        finally:
            process.kill()
            wire.close()


def beds_asked_for(wiring):
    learner = Learner(20, 20)
    while isinstance(wanted := learner.wanted(), int):
        yield describe(wanted), contact_of(wiring, wanted)
        learner.press(contact_of(wiring, wanted))


def test_learning_stores_the_map_with_the_dartboard_s_buttons_and_scores_nothing():
    wiring = read_map("loewen-4x16")
    with command_with_board("learn") as (board, process, next_line):

        def press(contact):
            board.scanner.close(contact, 30, in_ms=250)

        next_line("treble 20")
        press((15, 0))
        next_line("inner bull")
        board.press("undo")
        for words, contact in beds_asked_for(wiring):
            next_line(words)
            press(contact)
        next_line("NEXT")
        press((0, 9))
        next_line("UNDO")
        process.stdin.write(b"\n")
        next_line("START")
        board.press("#")
        assert "63 contacts: it is wired as loewen-4x16" in next_line("Stored")
        assert process.wait() == 0
    assert read_map(board.app.settings.dartboard) == wiring | {(0, 9): "next"}
    assert board.app.scorer.match.count() == 0


@pytest.mark.parametrize(
    ("has_diodes", "lines"),
    [
        (False, "GPIO 16 17 18 19 drive, and 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 are sensed"),
        (True, "GPIO 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 drive, and 16 17 18 19 are sensed"),
    ],
)
def test_a_bridge_finds_which_lines_drive_and_then_scores(has_diodes, lines):
    wiring = {
        (15 - row, 16 + column): cell for (row, column), cell in read_map("loewen-4x16").items()
    }
    with command_with_board("learn", build="bridge") as (board, process, next_line):
        for words, contact in beds_asked_for(wiring):
            next_line(words)
            board.app.step()
            board.scanner.has_diodes = has_diodes
            board.scanner.close(contact, 30, in_ms=250)
        next_line("NEXT")
        board.scanner.close((3, 4), 30, in_ms=250)
        assert "lines 3 and 4 are on the same ribbon" in next_line("ribbon")
        process.stdin.write(b"\n\n\n")
        assert lines in next_line("GPIO")
        assert "62 contacts: it is wired as loewen-4x16" in next_line("Stored")
    wall = Wall(
        build="bridge", **{key: board.app.settings.as_text()[key] for key in ("dartboard", "lines")}
    )
    wall.start().board.scanner.has_diodes = has_diodes
    for bed in ("T19", "OB"):
        wall.wait(300).board.scanner.close(contact_of(wiring, read_cell(bed)), 0.5)
    assert wall.wait(300).moves == ["T19", "OB"]


def test_a_bridge_learns_nothing_until_a_stuck_bed_is_freed():
    with command_with_board("learn", build="bridge", dartboard="none") as (board, _, next_line):
        board.scanner.close((2, 9), 600_000)
        next_line("Waiting")
        board.scanner.open_all()
        assert "treble 20" in next_line("Press")


def test_ribbons_are_told_apart_when_their_lines_are_mixed_and_a_button_stands_alone():
    pairs = [(min(a, b), max(a, b)) for a in (1, 7, 12) for b in (0, 3, 9, 19)] + [(4, 5)]
    seen = {*pairs, *((b, a) for a, b in pairs[1:])}
    assert ribbons.split(pairs, seen) == [{1, 7, 12, 4}, {0, 3, 9, 19, 5}]


def test_the_monitor_names_a_stuck_line_and_a_knock_and_shows_the_pattern():
    arguments = ("monitor", "--pattern")
    with command_with_board(*arguments, **{"knock-sensor": "on"}) as (board, _, next_line):
        next_line("Watching")
        for line in range(16):
            board.scanner.close((line, 10), 600_000)
        assert next_line("stuck").startswith("sense line 10 is stuck low")
        assert board.app.console.screen.shows_pattern
        board.knocks.knock()
        assert next_line("k") == "a knock\n"


def test_the_monitor_shows_lengths_keys_and_stuck_contacts_while_play_goes_on():
    with command_with_board("monitor") as (board, _, next_line):
        next_line("Watching")
        board.scanner.close(board.contact_of(read_cell("T20")), 2.4, in_ms=50)
        assert next_line("ms").split() == ["driven", "3", "sense", "5", "T20", "2.40", "ms"]
        assert next_line("T20").endswith("counts\n")
        board.press("7")
        assert next_line("key 7").endswith("counts\n")
        board.scanner.close((9, 9), 600_000, in_ms=300)
        assert "driven  9  sense  9  unmapped" in next_line("is stuck")
    assert board.app.scorer.match.game.scores == [441, 501]


def test_a_learning_host_that_goes_away_gives_the_board_back():
    wall = Wall().start().keys("START")
    wall.ask("contacts", after=0, prompt="press treble 20")
    assert wall.throw("T20").shows("press treble 20")
    assert wall.wait(3000).throw("S1").moves == ["S1"]


def test_a_dartboard_s_own_button_works_even_if_it_was_mapped_while_held():
    wall = Wall(dartboard="T20 S1").start().keys("START")
    wall.touch("S1", 500).wait(300).ask("set", key="dartboard", value="T20 next")
    wall.wait(500).board.scanner.close((0, 1), 3000)
    assert wall.wait(3200).moves == ["S1", "MISS", "MISS"]


@pytest.mark.parametrize("name", PRESETS)
def test_a_map_goes_in_and_comes_out_turned_only_if_it_must_be(name, sim):
    path = shared(f"data/matrices/{name}.csv")
    rows = list(csv.reader(path.read_text().splitlines()))
    done = sim.run("map", "import", path)
    assert (done.returncode, "on its side" in done.stderr) == (0, len(rows[0]) > 11)
    expected = list(map(list, zip(*rows, strict=True))) if len(rows[0]) > 11 else rows
    assert list(csv.reader(sim.ok("map", "export").splitlines())) == expected


@pytest.mark.parametrize("name", PRESETS)
def test_a_bridge_takes_each_map_as_it_is(name, sim):
    path = shared(f"data/matrices/{name}.csv")
    rows = list(csv.reader(path.read_text().splitlines()))
    sim.ok("config", "set", "build", "bridge")
    done = sim.run("map", "import", path)
    assert f" {len(rows) - 1}, and its columns on GPIO {len(rows)} " in done.stderr
    assert list(csv.reader(sim.ok("map", "export").splitlines())) == rows


def test_a_bridge_keeps_its_learned_lines_only_for_a_map_that_they_fit(sim):
    sim.ok("config", "set", "dartboard", "none")
    sim.ok("config", "set", "build", "bridge")
    sim.ok("config", "set", "lines", "9 8 / 1 2 3")
    assert "rows go on GPIO 1 2 3, and" in sim.run("map", "import", "-", stdin="S1\nS2\nS3").stderr
    assert "rows go on GPIO 0, and" in sim.run("map", "import", "-", stdin="S1,S2,S3,S4").stderr
    assert sim.ok("config", "get", "lines") == "in-order\n"
    assert "a bridge has 20 lines" in sim.run("map", "import", "-", stdin="S1," * 20).stderr


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffT20,,IB\r\n,,\r\nnext,s1,\r\n\r\n",
        'My board;;\n"T20";;bull\n;;\n NEXT ; S 1 ;\n',
        "treble 20,x,Bullseye\n,,\nNext,1S,\n",
        "sep=\t\n# wiring\nT20\t-\tIB\n-\t-\t-\nNEXT\tS1",
    ],
)
def test_a_map_as_spreadsheets_save_it(text, sim):
    assert "no contact scores: D1 T1 S2" in sim.run("map", "import", "-", stdin=text).stderr
    assert sim.ok("map", "export") == "T20,,IB\n,,\nNEXT,S1,\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("T20,S21\n", "-:1: 'S21' in column 2"),
        ("", "no beds"),
        ("NEXT\n", "no beds"),
        ("Mine,\n,\nT20,\n", "-:3: the empty row"),
        ("21T,41S\nT1,\n", "-:1: 'T21'"),
        ("S1," * 17, "1 by 17"),
    ],
)
def test_a_bad_map_is_refused_and_the_old_one_stays(text, cause, sim):
    done = sim.run("map", "import", "-", stdin=text)
    assert (done.returncode, sim.ok("config", "get", "dartboard")) == (2, "home-7x10\n")
    assert cause in done.stderr


def test_a_build_with_no_scanner_has_no_dartboard_to_learn(sim):
    sim.ok("config", "set", "build", "keypad")
    done = sim.run("learn")
    assert (done.returncode, "reads no dartboard" in done.stderr) == (2, True)
