"""Whatever happens on the cable, play goes on and a retried command takes effect once."""

import random

import pytest

from chalker.device import connection
from chalker.device.board_referees import LiveReferee
from chalker.device.connection import Unreachable
from chalker.sim.flash import Chip
from scoreboard.protocol import frames
from scoreboard.rules.notation import UNDO, read_move
from tests.support.frames import HeldConnection, sealed
from tests.support.soak import sized
from tests.support.wall import Wall

MOVE = frames.pack(frames.REQUEST, "a", "move", '{"after": 1, "move": "T20"}')
# What ModemManager and gpsd type into a new port.
PROBES = [b"AT\r", b"AT+GCAP\r", b"ATE1 E0\r\n", b"+++", b"~\x00x\xf0~", b"$PASHQ,RID*28\r\n"]
NOISES = {
    "random bytes": lambda chance: chance.randbytes(3000),
    "AT commands": lambda chance: b"".join(chance.choices(PROBES, k=500)),
    "half lines": lambda chance: b"".join(
        MOVE[: chance.randrange(len(MOVE) - 1)] for _ in range(150)
    ),
    "an endless line": lambda chance: b"#1 a move {" * 1000,
    "empty lines": lambda chance: b"\n" * 3000,
    "its own replies": lambda chance: sealed(b'=1 a ok {"record": 2}') * 100,
}


@pytest.mark.parametrize("noise", NOISES)
def test_darts_score_through_noise_and_the_next_request_is_answered(noise):
    chance = random.Random(noise)
    quiet, noisy = (Wall().start("x01 start=9999").keys("START") for _ in range(2))
    for _ in range(sized(2, 60)):
        for dart in chance.choices(["S1", "S20", "T20", "D5"], k=3):
            noisy.wire.incoming += NOISES[noise](chance)
            for wall in (quiet, noisy):
                wall.throw(dart)
            assert noisy.board.canvas.shown == quiet.board.canvas.shown
        for wall in (quiet, noisy):
            wall.wait(6500)
    assert noisy.replies() == []
    assert len(noisy.moves) == 3 * sized(2, 60)
    assert noisy.ask("status")["match"]["scores"] == quiet.scores


def test_the_small_display_goes_on_turning_its_pages_through_an_endless_line():
    quiet, noisy = (Wall(build="keypad").start("x01", "Christopher, Bob, Cat") for _ in range(2))
    noisy.wire.read = lambda: b"x" * 64
    seen = [{wall.wait(250).board.canvas.shown for _ in range(40)} for wall in (quiet, noisy)]
    assert seen[0] == seen[1]
    assert len(seen[0]) > 3


def test_a_port_that_is_opened_and_never_read_costs_no_dart_and_doubles_no_command():
    wall = Wall().start().keys("START")
    wall.wire.is_read = False
    for dart in ("S1", "S2"):
        wall.wire.incoming += MOVE * sized(200, 2000)
        wall.wait(sized(1000, 10_000)).throw(dart)
    wall.wire.is_read = True
    assert {body["record"] for _, _, body in wall.replies()} == {2}
    assert wall.power_on().moves == ["T20", "S1", "S2"]


@pytest.mark.parametrize(("silence", "played"), [(1000, ["T20"]), (6000, [])])
def test_a_command_that_lacked_only_its_line_end_is_not_played_for_a_later_host(silence, played):
    wall = Wall().start()
    wall.wire.incoming = MOVE[:-1]
    wall.wait(silence).tell("status")
    wall.replies()
    assert wall.moves == played


class Cable:
    """A host's port and its clock. It is pulled once `lasts` more bytes have crossed it."""

    def __init__(self, wall, monkeypatch):
        self.wall = wall
        self.lasts = None
        self.while_out = lambda: None
        self.pulls = 0
        monkeypatch.setattr(connection, "time", self)

    def monotonic(self):
        return self.wall.clock.microseconds / 1e6

    def sleep(self, seconds):
        self.wall.wait(int(1000 * seconds))

    def write(self, data):
        crossed = self._cross(data)
        self.wall.wire.incoming += crossed
        self._pull_if(crossed != data)

    def read(self, size):
        wire = self.wall.wait(5).wire
        data, wire.outgoing = wire.outgoing[:size], wire.outgoing[size:]
        crossed = self._cross(data)
        # The rest is what the next host to open the port hears first.
        wire.outgoing = data[len(crossed) :] + wire.outgoing
        self._pull_if(data and not crossed)
        return crossed

    def close(self):
        pass

    def _cross(self, data):
        crossed = data[: self.lasts]
        if self.lasts is not None:
            self.lasts -= len(crossed)
        return crossed

    def _pull_if(self, is_pulled):
        if is_pulled:
            self.lasts = None
            self.pulls += 1
            self.wall.wait(20)
            self.while_out()
            raise OSError("the cable is out")


COMMANDS = {
    "dart": (lambda referee: referee.play(read_move("T20")), ["move", "T20"]),
    "undo": (lambda referee: referee.play(UNDO), ["move", "undo"]),
    "fix": (lambda referee: referee.play(read_move("fix 1 S9")), ["move", "fix 1 S9"]),
    "tag": (lambda referee: referee.tag("event", "Cup"), ["tag", "event", "Cup"]),
    "start": (lambda referee: referee.start("cricket", "Cat, Dan"), ["match"]),
}
MEANWHILE = {
    "nothing": lambda wall: None,
    "the board loses power too": lambda wall: wall.power_on(),
    "a dart lands": lambda wall: wall.board.play(read_move("S5")),
}


@pytest.mark.parametrize("meanwhile", sized(["the board loses power too"], MEANWHILE))
@pytest.mark.parametrize("command", sized(["dart"], COMMANDS))
def test_a_cable_pulled_at_every_byte_plays_the_command_once(command, meanwhile, monkeypatch):
    act, record = COMMANDS[command]
    flash = bytes(Wall(build="none").start().chip.buffer)
    byte = 0
    while True:
        wall = Wall(Chip(flash))
        wall.board.play(read_move("S1"))
        cable = Cable(wall, monkeypatch)
        host = HeldConnection(lambda cable=cable: cable)
        referee = LiveReferee(host)
        cable.lasts, cable.while_out = byte, lambda wall=wall: MEANWHILE[meanwhile](wall)
        act(referee)
        if not cable.pulls:
            break
        wall.wait(50)
        written = [each[2:] for each in wall.power_on().ask("records", after=2)["records"]]
        sent = [each[: len(record)] for each in written if each != ["move", "S5"]]
        assert (sent, len(written)) == ([record], 1 + (meanwhile == "a dart lands")), byte
        byte += 1
    assert byte > 200
    print(f"{command}, and {meanwhile}: pulled at each of {byte} bytes")


def test_a_host_finds_its_reply_among_noise_and_broken_replies(monkeypatch):
    chance, cable = random.Random(1), Cable(Wall().start("x01 start=9999"), monkeypatch)
    referee, wire = LiveReferee(HeldConnection(lambda: cable)), cable.wall.wire
    write = wire.write

    def noisy_write(data):
        if chance.random() < 0.1:
            wire.outgoing += chance.choice(list(NOISES.values()))(chance) * 8
        return write(data)

    wire.write = noisy_write
    for _ in range(sized(40, 2000)):
        referee.play(read_move("S1"))
    assert cable.wall.moves == ["S1"] * sized(40, 2000)
    assert cable.monotonic() > 10  # Some were asked for again.


def test_a_host_gives_up_on_a_reply_that_never_ends(monkeypatch):
    cable = Cable(Wall(build="none"), monkeypatch)
    opening = []

    def trickle(size):
        cable.wall.clock.microseconds += 100_000
        return opening.pop() if opening else b"x"

    cable.write = lambda frame: opening.append(b"=" + frame[2:13])
    cable.read = trickle
    with pytest.raises(Unreachable, match="no scoreboard answered"):
        HeldConnection(lambda: cable).ask("status")
    assert 12 < cable.monotonic() < 80
