"""No request exhausts or leaks the heap of real MicroPython, in the game that leaves it least."""

import json
import random
import select
import socket
from itertools import count

import pytest

from scoreboard.protocol import frames
from tests.support.frames import sealed
from tests.support.fuzz_targets import AWKWARD, TARGETS
from tests.support.soak import sized
from tests.support.unix_port import UnixBoard
from tests.support.unix_port import bytecode as bytecode

ROOM = 4000
PLAYERS = ", ".join(
    " + ".join(f"{side}{member} Featherstonehaugh-Lee" for member in "abc") for side in "ABCDEFGH"
)


class Port:
    def __init__(self, port):
        self._socket = socket.create_connection(("127.0.0.1", port), timeout=120)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._lines = frames.LineSplitter(65_536)
        self._tags = count()

    def send(self, request):
        """The replies to it that come before that to a later request."""
        tag, replies = f"z{next(self._tags)}", []
        later = sealed(b"#1 %s none" % tag.encode())
        self._socket.sendall(sealed(b"#1 " + request) + later)
        for _ in range(100):
            while select.select([self._socket], [], [], 1)[0]:
                data = self._socket.recv(65_536)
                assert data, f"the board stopped at {request[:80]}"
                for line in self._lines.feed(data):
                    _, echoed, _, body = frames.unpack(frames.REPLY, line) or [""] * 4
                    if echoed == tag:
                        return replies
                    replies += [json.loads(body)] if echoed == "t" else []
                self._socket.sendall(b"\n")  # Or TCP would hold the next reply back for a while.
            self._socket.sendall(later)  # A board that is short of heap drops lines.
        raise AssertionError(f"the board fell silent at {request[:80]}")

    def ask(self, verb, **arguments):
        return self.send(f"t {verb} {json.dumps(arguments)}".encode())[-1]

    def heap(self):
        # Only an idle board drops the code that it has done with, and stale words on its stack.
        heaps = []
        for volume in "1234":
            self.ask("set", key="volume", value=volume)
            select.select([self._socket], [], [], 0.05)
            heaps += [self.ask("hello")["heap"] for _ in range(2)]
        return max(heaps)

    def close(self):
        self._socket.close()


@pytest.fixture
def port(tmp_path, bytecode):
    board = UnixBoard(tmp_path / "flash.img", bytecode)
    port = Port(board.port)
    assert port.ask("start", after=0, game="pokerdarts", players=PLAYERS)["record"] == 1
    yield port
    port.close()
    board.kill()


def filled(pieces):
    text = ""
    while len(text.encode()) < ROOM - 100:
        text += next(pieces)
    return text


def awkward_requests(chance):
    """Each round has keys, words and characters that no earlier round had."""

    def many(form):
        return filled(
            form.format(n=chance.randrange(10**5), c=chr(chance.randrange(0x4E00, 0x9FFF)))
            for _ in count()
        )

    values = ["[" * 1900 + "]" * 1900, "[" * 255 + "]" * 255, "9" * 3900, "1e" + "9" * 3900]
    values += [f"[{many(form)}0]" for form in ("{n}.5,", '"{n}",', "{n}" * 3 + ",", '""', "{{}}")]
    values += ["{" + many('"k{n}":"{c}",') + '"a":"b"}', "{" + many("{n}:1.") + "}"]
    values += ['{"' + "\x01" * 3900 + '":1}', '["\\u000"",' + many("1.5,") + '0,"\\u000""]']
    forms = ("{c}", "{n} ", "q{n},", "/", "/,", "1 ", "S1 ", "x=1 ", "\x01", "\x01\x02\x0b", "\\\\")
    values += [f'"{many(form)}"' for form in forms]
    values += [json.dumps(text) for text in ("x" * 3000, "/" * 125, "abcdefgh " * 250)]
    heads = [
        'move {"after": 1, "move": ',
        'start {"after": 1, "game": ',
        'start {"after": 1, "game": "x01", "players": ',
        'tag {"after": 0, "key": "k", "text": ',
        'tag {"after": 0, "text": "t", "key": ',
        'clock {"time": ',
        'set {"settings": ',
        'set {"value": "", "key": ',
        'records {"after": 1, "wait": 60000, "extra": ',
        *(
            f'set {{"key": "{key}", "value": '
            for key in ("dartboard", "lines", "roster", "games", "options", "cards", "volume")
        ),
    ]
    requests = [f"t {head}{value}}}" for head in heads for value in values]
    for _ in range(100):
        letters = many("{c}")[:19]
        requests += [f"{letters[0]} hello", f"t {letters}", f't clock {{"time": "{letters}"}}']
    return [request.encode() for request in requests]


def test_awkward_requests_neither_stop_the_board_nor_leak_its_heap(port):
    chance, heaps, sent = random.Random(1), [], 0
    # Loading games makes MicroPython's table of interned strings grow once. That is no leak, so
    # load games in turn until it has grown, before the first measurement.
    for game in ("x01", "cricket") * 150:
        assert port.ask("set", key="options", value=f"{game} legs=2")["settings"]
    for _ in range(sized(3, 20)):
        for request in awkward_requests(chance):
            port.send(request)
            sent += 1
        heaps.append(port.heap())
    print(f"{sent:,} awkward requests; free heap {heaps[0]:,} bytes at first, then {heaps[-1]:,}")
    assert heaps[0] - max(heaps[-2:]) < 2048
    port.ask("move", after=1, move="abandon")
    assert port.ask("status")["match"]["finished"]


def test_requests_that_wait_hold_little_heap(port):
    before = port.heap()
    for padding in (["ab"] * 20, "a" * 3900) * 4:
        port.send(b"w records " + json.dumps({"after": 1, "wait": 9999, "x": padding}).encode())
    assert before - port.heap() < 12_000


@pytest.mark.parametrize(
    "text", [b"\xc0\x8a", b"\xe0\x80\x8a", b"\\ud800", b"\xed\xb0\x80", b"\xf4\x90\x80\x80"]
)
def test_text_that_only_micropython_would_read_is_never_journalled(port, text):
    port.send(b't tag {"after": 1, "key": "event", "text": "Cup %s"}' % text)
    assert port.ask("tag", after=1, key="event", text="Zoë 李\ud7ff")["record"] == 2
    assert port.ask("status")["match"]["tags"]["event"] == "Zoë 李\ud7ff"


@pytest.mark.parametrize("letter", ["a", '"', "é", "\b", "🎯"])
def test_a_match_with_all_the_tags_that_it_may_have_is_still_told_and_saved(port, letter):
    def last():
        return port.ask("status")["last"]

    for key in range(20):
        text = json.dumps(letter * 95, ensure_ascii=False)
        port.send(f't tag {{"after": {last()}, "key": "{key}", "text": {text}}}'.encode())
    assert last() > 1
    for number in range(40):
        names = ["Aa Featherstonehaugh-Lee", "Eve"][:: -1 if number % 2 else 1]
        assert port.ask("move", after=last(), move="sub " + ", ".join(names))["record"]
    assert port.ask("records", after=0)["records"]


def test_spoilt_requests_never_stop_micropython(port):
    chance, target = random.Random(2), TARGETS["request"]
    words = target.words()
    for _ in range(sized(60, 3000)):
        for line in chance.choice(target.samples).split(b"\n"):
            at = chance.randrange(2 * len(line))
            piece = chance.choice(chance.choice([words, AWKWARD])) if at < len(line) else b""
            line = line[:at] + piece + line[at + chance.randrange(4) :]
            port.send(b"t " + line.replace(b"LAST", b"%d" % port.ask("status")["last"]))
    assert port.ask("hello")["version"]
