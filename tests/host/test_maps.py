"""`chalker learn`, `monitor` and `map`."""

import csv
import random
import select
import subprocess
from contextlib import contextmanager

import pytest

from chalker.maps import grid
from chalker.maps.learner import Learner
from chalker.sim.board import VirtualBoard
from chalker.sim.flash import Chip
from chalker.sim.wire import TcpWire
from scoreboard.inputs.dartboards import read_cell, read_map
from scoreboard.inputs.presets import PRESETS
from scoreboard.rules.darts import INNER, INNER_BULL, OUTER, OUTER_BULL, SINGLE
from tests.support.commands import COMMAND, shared
from tests.support.wall import Wall


def contact_of(wiring, wanted):
    """Where a finger on that bed closes a contact; None if nowhere."""
    places = {cell: contact for contact, cell in wiring.items()}
    if wanted not in places and isinstance(wanted, int):
        if wanted == OUTER_BULL:
            wanted = INNER_BULL
        elif wanted >> 5 in (INNER, OUTER):
            wanted = SINGLE << 5 | wanted & 31
    return places.get(wanted)


def learn(wiring):
    learner, presses = Learner(), 0
    while (wanted := learner.wanted()) is not None:
        if contact := contact_of(wiring, wanted):
            assert learner.press(contact) == ""
            presses += 1
        else:
            learner.pass_over()
    return learner, presses


def shuffled(name):
    contacts = [(line, sense) for line in range(16) for sense in range(11)]
    random.Random(name).shuffle(contacts)
    return dict(zip(contacts, read_map(name).values(), strict=False))


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_recognised_in_six_presses_even_with_a_ribbon_reversed(name):
    wiring = read_map(name)
    lines = grid.size_of(wiring)[0]
    reversed_ribbon = {(lines - 1 - line, sense): cell for (line, sense), cell in wiring.items()}
    for each in (wiring, reversed_ribbon):
        learner, presses = learn(each)
        assert (learner.cells(), learner.recognised()[0], presses) == (each, name, 6)


@pytest.mark.parametrize(
    ("name", "count"), [("arachnid-8x8", 63), ("home-7x10", 63), ("granboard-7x12", 82)]
)
def test_an_unknown_board_with_one_bull_or_two_and_joined_or_split_singles(name, count):
    learner, presses = learn(shuffled(name))
    assert (learner.cells(), presses) == (shuffled(name), count)


def test_a_dead_bed_and_a_shared_contact_are_named_and_a_step_can_be_taken_back():
    wiring = {at: cell for at, cell in shuffled("home-7x10").items() if cell != read_cell("D5")}
    assert grid.doubts(learn(wiring)[0].cells()) == ["no contact scores: D5"]
    learner = Learner()
    learner.press((0, 0))
    assert learner.press((0, 0)) == "that contact is T20 already"
    learner.go_back()
    assert (learner.wanted(), learner.cells()) == (read_cell("T20"), {})


@contextmanager
def beside_a_board(*arguments):
    """The real command, and a board whose contacts the test can close. Gives its next line."""
    wire = TcpWire("127.0.0.1:0")
    board = VirtualBoard(Chip(), wire)
    board.app.keeper.start("x01", "Ann, Bob")
    board.press("start")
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


def test_learning_stores_the_map_with_the_dartboard_s_buttons_and_scores_nothing():
    wiring = read_map("loewen-4x16")
    with beside_a_board("learn") as (board, process, next_line):

        def press(contact):
            board.scanner.close(contact, 30, in_ms=250)

        next_line("treble 20")
        press((15, 0))
        next_line("outer single 20")
        board.press("undo")
        for words, bed in [
            ("treble 20", "T20"),
            ("outer single 20", "S20"),
            ("inner single 20", "S20"),
            ("double 6", "D6"),
            ("treble 3", "T3"),
            ("double 11", "D11"),
        ]:
            next_line(words)
            press(contact_of(wiring, read_cell(bed)))
        next_line("NEXT")
        press((0, 9))
        next_line("UNDO")
        process.stdin.write(b"\n")
        next_line("START")
        board.press("#")
        assert "63 contacts: it is wired as loewen-4x16" in next_line("Stored")
        assert process.wait() == 0
    assert read_map(board.app.settings.values["dartboard"]) == wiring | {(0, 9): "next"}
    assert board.app.keeper.match.count() == 0


def test_the_monitor_shows_lengths_keys_and_stuck_contacts_while_play_goes_on():
    with beside_a_board("monitor") as (board, _, next_line):
        next_line("Watching")
        board.scanner.close(board.contact_of(read_cell("T20")), 2.4, in_ms=50)
        assert next_line("ms").split() == ["driven", "3", "sense", "5", "T20", "2.40", "ms"]
        assert next_line("T20").endswith("counts\n")
        board.press("7")
        assert next_line("key 7").endswith("counts\n")
        board.scanner.close((9, 9), 600_000, in_ms=300)
        assert "driven  9  sense  9  unmapped" in next_line("is stuck")
    assert board.app.keeper.match.game.scores == [441, 501]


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


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffT20,,IB\r\n,,\r\nnext,s1,\r\n\r\n",
        'My board;;\n"T20";;bull\n;;\n NEXT ; S 1 ;\n',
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
        ("Mine,\n,\nT20,\n", "-:3: the empty row"),
        ("20T,1S\nT1,\n", "-:1: '20T'"),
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
