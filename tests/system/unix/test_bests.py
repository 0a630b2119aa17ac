"""The compiled firmware on real MicroPython keeps the bests that CPython keeps."""

import json

from chalker.device.connection import Connection
from scoreboard.storage.paths import BESTS, BESTS_FILES
from tests.support.flash_images import files_in
from tests.support.wall import Wall

MATCHES = 26
LAST_PLAYER = "A visitor of night 12 H"


def act(ask, verb, **arguments):
    ask(verb, after=ask("hello")["last"], **arguments)


def play(ask):
    """More people than the files can hold, each twice."""
    for match in range(MATCHES):
        names = [f"A visitor of night {match // 2} {letter}" for letter in "ABCDEFGH"]
        act(ask, "start", game="count-up rounds=1", players=", ".join(names))
        for seat in range(len(names)):
            act(ask, "move", move=f"visit {match + seat}")


def take_back(ask):
    act(ask, "move", move="undo")
    act(ask, "start", game="x01")


def rows_in(image):
    files = files_in(image)
    return [
        sorted(json.loads(files[BESTS % each].partition(b"\n")[2])) for each in range(BESTS_FILES)
    ]


def test_bests_are_stored_dropped_and_taken_back_as_on_cpython(board, tmp_path):
    wall = Wall()
    [image] = tmp_path.glob("*.img")

    def on_both(action):
        """Return each stored name's cell, which must be the same on both boards."""
        action(wall.ask)
        with Connection(board.url) as connection:
            action(connection.ask)
        # A result is stored once its banners have passed, which these two clocks do not time
        # alike. After a power cut it is stored before any request is read.
        wall.power_on()
        board.cut_the_power()
        board.status()
        expected = rows_in(bytes(wall.chip.buffer))
        assert rows_in(image.read_bytes()) == expected
        return {name: cell for rows in expected for name, _, _, cell in rows}

    # A cell is the measure, the best, the mean in tenths, its weight and the latest figure.
    stored = on_both(play)
    assert 64 < len(stored) < MATCHES // 2 * 8
    assert stored[LAST_PLAYER] == ["score", 31, 310, 1, 32]
    assert on_both(take_back)[LAST_PLAYER] == ["score", 31, 310, 1, None]
