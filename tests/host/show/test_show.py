"""`chalker replay --show` and `--gif`."""

import asyncio
import random

import pytest
from PIL import Image, ImageSequence

from chalker.device.board_referees import ReplayReferee
from chalker.device.connection import Declined
from chalker.logs.replay import Replay
from chalker.show import displays
from chalker.show.frames import FrameRecorder
from chalker.show.terminal import Player
from chalker.sim.leds import PALETTE
from scoreboard.rules import catalogue
from scoreboard.rules.match import Match
from scoreboard.rules.notation import format_move
from tests.support.commands import chalker
from tests.support.games import random_answer
from tests.support.wall import Wall, shows

LOG = """\
game x01 start=301
players Ann, Bob
T20 T20 T20
visit 60
undo
visit 45
T20 T15 D8
game count-up
S1
"""


def frames_of(log):
    recorder = FrameRecorder()
    assert Replay(recorder, print, recorder.note_step).run(log.splitlines())
    return recorder.frames


def pixels_of(frame):
    panel = displays.VirtualDisplay()
    panel.show(frame)
    return panel.canvas.shown


class DirectConnection:
    """A connection to a virtual scoreboard in this process."""

    patience = 1

    def __init__(self, wall):
        self.wall = wall

    def ask(self, verb, **arguments):
        reply = self.wall.ask(verb, **arguments)
        if "code" in reply:
            raise Declined(reply)
        return reply


def test_each_move_has_a_frame_that_says_what_was_done_and_a_180_is_announced():
    frames = frames_of(LOG)
    assert [frame.description for frame in frames[3:8]] == [
        *["line 3  Ann: T20"] * 2,
        "line 4  Bob: visit 60",
        "line 5  undo",
        "line 6  Bob: visit 45",
    ]
    assert [frame.page for frame in frames[2:5]] == [0, 1, 0]
    assert shows(pixels_of(frames[2]), "181", large=True)
    assert shows(pixels_of(frames[5]), "241", large=True) and shows(
        pixels_of(frames[5]), "visit 60"
    )
    assert shows(pixels_of(frames[6]), "301", large=True)
    assert shows(pixels_of(frames[-3]), "Ann wins")


@pytest.mark.parametrize("name", catalogue.game_names())
def test_the_wall_shows_what_the_virtual_panel_does_in_any_order(name):
    rng, match, lines = (
        random.Random(name),
        Match(name, "Ann, Bob"),
        [f"game {name}", "players Ann, Bob"],
    )
    while match.count() < 30 and match.game.winners is None:
        move = random_answer(match.game, rng)
        match.play(move)
        lines.append(format_move(move))
    frames, board = frames_of("\n".join(lines)), Wall()
    display = displays.BoardDisplay(ReplayReferee(DirectConnection(board)))
    for frame in frames + rng.sample(frames, 3):
        display.show(frame)
        assert board.board.canvas.shown == pixels_of(frame)


@pytest.mark.parametrize("ending", ["key", "end", "lapse"])
def test_the_walls_own_match_comes_back_untouched(ending):
    board = Wall(dartboard="none").start().keys("26#").wait(3000)
    before = board.board.canvas.shown
    with ReplayReferee(DirectConnection(board)) as referee:
        displays.BoardDisplay(referee).show(frames_of(LOG)[2])
        assert board.board.canvas.shown != before
        if ending != "end":
            board.keys("#") if ending == "key" else board.wait(5100)
            assert board.board.canvas.shown == before
    assert (board.board.canvas.shown, board.moves) == (before, ["visit 26"])


def test_a_dart_thrown_during_a_replay_counts_in_the_match_in_play():
    board = Wall().start().keys("START")
    displays.BoardDisplay(ReplayReferee(DirectConnection(board))).show(frames_of(LOG)[2])
    assert board.throw("S5").shows("496", large=True)


def test_pause_step_and_speed():
    now = [0.0]
    player = Player(frames_of(LOG), 1, clock=lambda: now[0])

    async def work():
        positions = []
        async with player.run_test() as pilot:
            for act in (1, "space", 5, "right", "down", "down", "up", "left", "pagedown", "home"):
                if isinstance(act, str):
                    await pilot.press(act)
                else:
                    now[0] += act
                player._tick()
                positions.append(player.position)
            await pilot.press("+", "+", "space")
            now[0] += 0.25
            player._tick()
            positions.append(player.position)
            await pilot.press("end")
            return positions, str(player.query_one("#state").content)

    assert asyncio.run(work()) == (
        [1, 1, 1, 2, 4, 5, 4, 3, 12, 0, 1],
        "move 1 of 1, the end, speed 4",
    )


def test_with_no_terminal_the_frames_are_printed_or_played_on_the_wall(sim):
    done = chalker("replay", "-", "--show", "--match", "2", stdin=LOG)
    assert (done.returncode, done.stdout.count("line 9  Ann: S1\n")) == (0, 1)
    assert "█" in done.stdout and "line 3  Ann" not in done.stdout
    done = sim.run("replay", "-", "--show", "--speed", "32", stdin=LOG)
    assert (done.returncode, done.stderr, "█" in done.stdout) == (0, "", False)


def test_the_picture_has_the_panels_pixels_for_each_frame(tmp_path):
    done = chalker("replay", "-", "--gif", tmp_path / "a.gif", "--speed", "2", stdin=LOG)
    assert (done.returncode, "Won by Ann" in done.stdout) == (0, True)
    with Image.open(tmp_path / "a.gif") as picture:
        assert picture.info["duration"] == 500
        for drawn, frame in zip(ImageSequence.Iterator(picture), frames_of(LOG), strict=True):
            drawn = drawn.convert("RGB")
            dots = [drawn.getpixel((14 + 6 * x, 14 + 6 * y)) for y in range(32) for x in range(64)]
            assert ["#" + bytes(dot).hex() for dot in dots] == [
                PALETTE[c] for c in pixels_of(frame)
            ]


@pytest.mark.parametrize(
    ("options", "log", "cause"),
    [
        (["--gif", "other.chalk"], LOG, "like match.gif"),
        (["--gif", "no/such/folder.gif"], LOG, "cannot write"),
        (["--gif", "long.gif"], "game x01\n" * 2001, "choose one match"),
        (["--show", "--match", "3"], LOG, "takes 1 to 2"),
        (["--show", "--speed", "0"], LOG, "takes 0.25 to 32"),
    ],
    ids=range(5),
)
def test_bad_arguments_are_explained(options, log, cause):
    done = chalker("replay", "-", *options, stdin=log)
    assert (done.returncode, cause in done.stderr) == (2, True)
