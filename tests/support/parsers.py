"""Each parser as a function of bytes, for Hypothesis and for the coverage-guided fuzzer.

A target returns if the bytes were read or refused in the product's own words. Where a format has a
checksum, the target makes it right, or no input would get past it.
"""

import json
import tempfile
from contextlib import contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path

from chalker.config.read import read_settings
from chalker.errors import ChalkerError
from chalker.install.backup_file import read_backup
from chalker.install.uf2 import read_image
from chalker.logs.referee import LocalReferee
from chalker.logs.replay import Replay
from chalker.logs.result import describe
from chalker.logs.text import read_lines
from chalker.maps.files import read_csv
from chalker.maps.fitting import fit
from chalker.sim.flash import Chip, LittleFiles
from scoreboard.features.config.schema import SETTINGS, validate_changes, with_defaults
from scoreboard.features.maps.grids import map_warnings
from scoreboard.protocol import frames
from scoreboard.rules.refusal import RefusalError
from scoreboard.storage.pages import Page, pack_record, read_pages
from tests.support import uf2s
from tests.support.frames import HeldConnection, sealed
from tests.support.wall import Wall

LONGEST_REASON = 500


@contextmanager
def clear_refusals():
    try:
        yield
    except (ChalkerError, RefusalError) as error:
        assert_clear(str(error))


def assert_clear(reason):
    assert reason
    assert all(len(line) <= LONGEST_REASON for line in reason.split("\n")), reason


@cache
def _scratch():
    return tempfile.TemporaryDirectory(prefix="chalker-fuzz-")


def _file(data):
    path = Path(_scratch().name, "input")
    path.write_bytes(data)
    return path


def _lines(data):
    return read_lines(str(_file(data)))


@cache
def _flash():
    wall = Wall(dartboard="none").start()
    wall.ask("move", after=1, move="T20")
    return bytes(wall.chip.buffer)


def _board_with(files):
    chip = Chip(_flash())
    flash = LittleFiles(chip)
    for path, content in files.items():
        flash.replace(path, content)
    return Wall(chip)


def _replayed(lines, on_step):
    referee, told = LocalReferee(), []

    def on_match(line, game, summary):
        told.append(describe(game, summary, referee.sheet()))

    def on_refusal(line, reason):
        assert_clear(reason)
        told.append((line, reason))

    Replay(referee, on_refusal, on_step, on_match, keep_going=True).run(lines)
    return told


def log(data):
    """Runs of darts are read in a quicker way when no step is wanted, which must agree."""
    with clear_refusals():
        lines = list(_lines(data))
        assert _replayed(lines, None) == _replayed(lines, json.dumps)


def request(data):
    """Each line goes as it is, and then as a frame. What was done must outlast a power cut."""
    wall = _board_with({})
    for line in data.split(b"\n")[:8]:
        last = b"%d" % wall.board.app.scorer.journal.last
        wall.wire.incoming += line + sealed(b"#1 t " + line.replace(b"LAST", last))
        replies = wall.replies()
        for _, word, body in replies:
            if word != "ok":
                assert_clear(body["error"])
    wall.wait(20).replies()
    before = wall.ask("status")["match"], wall.ask("get")
    assert (wall.power_on().ask("status")["match"], wall.ask("get")) == before


class _Talker:
    """Says each line as it is and then as a reply, and at last gives a proper one."""

    def __init__(self, lines):
        self._lines, self._unread = lines, b""

    def write(self, frame):
        tag = frames.unpack(frames.REQUEST, frame)[1].encode()
        for line in [*self._lines, b"ok {}"]:
            self._unread += line + sealed(b"=1 %s %s" % (tag, line))

    def read(self, size):
        data, self._unread = self._unread[:size], self._unread[size:]
        return data


def reply(data):
    connection = HeldConnection(lambda: _Talker(data.split(b"\n")))
    try:
        assert isinstance(connection.ask("status"), dict)
    except ChalkerError as error:
        assert isinstance(error.reply, dict)


def _start_and_read_out(files):
    wall = _board_with(files)
    wall.ask("status")
    wall.ask("records", after=0)
    wall.ask("move", after=wall.ask("hello")["last"], move="undo")
    assert wall.ask("start", after=wall.ask("hello")["last"], game="x01")["record"]


def journal_pages(data):
    for page in read_pages(data):
        page.summarize()
    _start_and_read_out({"/journal/tail": data, "/logs/000000001": data})


def page_of(data):
    """Each line is a record: a digit for its kind, and its payload with `|` for a line end."""
    records = [
        pack_record(number, line[0] & 15, False, 1, line[1:].replace(b"|", b"\n"))
        for number, line in enumerate(filter(None, data[:8000].split(b"\n")), 1)
    ]
    return Page(1, 0, b"".join(records)).pack()


def journal_records(data):
    _start_and_read_out({"/journal/tail": page_of(data)})


def map_csv(data):
    with clear_refusals():
        cells = read_csv("map.csv", _lines(data))
        map_warnings(cells)
        values = with_defaults({"build": ("wall", "bridge")[len(data) % 2]})
        validate_changes(fit(cells, values)[0], values)


def setting(data):
    """Lines like `lines 0 1 / 2 3`. What is stored must be taken again unchanged."""
    lines = data.decode(errors="replace").split("\n")
    changes = {key: value for key, _, value in (line.partition(" ") for line in lines)}
    stored = {}
    with clear_refusals():
        stored = validate_changes(changes, with_defaults({}))
    assert validate_changes(stored, with_defaults({})) == stored


def settings_json(data):
    wall = _board_with({"/settings.json": data})
    assert wall.ask("get")["settings"].keys() >= {each.name for each in SETTINGS}
    wall.ask("set", key="volume", value="7")
    wall.ask("start", after=wall.ask("status")["last"], game="x01")


def settings_toml(data):
    with clear_refusals():
        validate_changes(read_settings("board.toml", _lines(data)), with_defaults({}))


def backup(data):
    sealed_again = b"Chalker backup 1 %s\n%s" % (sha256(data).hexdigest().encode(), data)
    for content in (data, sealed_again):
        with clear_refusals():
            read_backup(_file(content)).matches_in_words()


def uf2(data):
    """As a file, and as the start of the program in a whole one."""
    starts = range(0, len(data), 256)
    blocks = (
        uf2s.block(uf2s.FLASH + at, data[at : at + 256], at // 256, len(starts), uf2s.RP2040)
        for at in starts
    )
    for content in (data, b"".join(blocks)):
        with clear_refusals():
            read_image(_file(content))
