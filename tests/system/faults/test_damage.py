"""Damage costs only what was damaged. The board says so, plays on, and is never silently wrong."""

import json
import random
from binascii import crc32
from types import SimpleNamespace

import pytest

from chalker.install.transfer import take_backup
from chalker.sim.flash import Chip
from scoreboard.features.config.schema import with_defaults
from scoreboard.features.files.pull_mark import MARK
from scoreboard.rules.notation import read_move
from scoreboard.storage import pages
from scoreboard.storage.journal import Journal
from tests.support.damage import (
    HARMS_TO_ANY_FILE,
    SEGMENT,
    SETTINGS,
    SETTINGS_COPY,
    TAIL,
    cut_to,
    flipped,
    records,
)
from tests.support.flash_images import files_in
from tests.support.full_flash import mark_pulled, matches, play
from tests.support.soak import sized
from tests.support.transfers import QUIET, Link, backup_of
from tests.support.wall import Wall

CHOSEN = {"build": "bridge", "brightness": "35", "roster": "Ann, Zoë", "dartboard": "S1 S2 / D1 T1"}


class Original:
    """A small flash with some of everything: two matches, snapshots, a mark and raw darts."""

    def __init__(self):
        self.defaults = with_defaults({})
        wall = Wall(mode="raw", **CHOSEN)
        for _ in range(45):
            wall.board.app.scorer.note_raw(read_move("T20"))
        self.raw = records(wall, raw=True)
        wall.ask("set", key="mode", value="refereed")
        mark_pulled(play(wall.start("cricket"), 9))
        wall.start().board.app.scorer.tag("venue", "The Crown")
        for line in ("S1", "D2", "undo", "MISS", "fix 1 S3") * 18:
            play(wall, 1, line)
        self.image = bytes(wall.chip.buffer)
        self.files = {
            path: data for path, data in files_in(self.image).items() if path != "/serial-number"
        }
        self.records, self.settings = records(wall), wall.ask("get")["settings"]
        self.match, self.pulled = wall.ask("status")["match"], wall.ask("room")["pulled"]

    def after(self, damage):
        wall = Wall(Chip(self.image))
        damage(wall.board.files)
        return wall.power_on()

    def check(self, wall, path):
        """Return the numbers of the records that were lost."""
        status, found = wall.ask("status"), records(wall)
        assert status["match"] == self.match or (status["match"] is None and status["trouble"])
        assert [record for record in found if record not in self.records] == []
        lost = [record[0] for record in self.records if record not in found]
        if lost and path != SEGMENT:
            assert wall.ask("status")["damaged"]["log"]
        if path not in (TAIL, SEGMENT):
            assert (status["match"], lost) == (self.match, [])
        if wall.ask("get")["settings"] != self.settings:
            assert path == SETTINGS and SETTINGS[1:] not in wall.board.files.folder("/")
            assert wall.ask("get")["settings"] == self.defaults
        assert not status["damaged"]["settings"]
        assert wall.ask("room")["pulled"] in (0, self.pulled)

        wall.ask("set", settings={"mode": "raw"})
        darts = records(wall, raw=True)
        assert [dart for dart in darts if dart not in self.raw] == []
        assert darts == self.raw or path.startswith("/raw")
        assert "record" in wall.ask("move", after=wall.ask("status")["last"], move="S1")
        wall.ask("set", settings={"mode": "refereed"})
        assert play(wall.start(), 42).power_on().scores == [480, 480]
        assert wall.ask("hello")["match"] > self.records[-1][0]
        assert mark_pulled(wall) == {}
        return lost


@pytest.fixture(scope="module")
def original():
    made = Original()
    assert {
        TAIL,
        SEGMENT,
        SETTINGS,
        SETTINGS_COPY,
        MARK,
        "/raw/tail",
        "/raw" + SEGMENT,
    } < made.files.keys()
    assert any(path.startswith("/cache/") for path in made.files)
    return made


def test_a_flipped_bit_in_any_file_costs_one_record_at_most(original):
    chance, tried, resumed = random.Random(1), 0, 0
    for path, data in sorted(original.files.items()):
        for byte in chance.sample(range(len(data)), sized(5, len(data))):
            damaged = flipped(data, 8 * byte + chance.randrange(8))
            wall = original.after(lambda files: files.replace(path, damaged))  # noqa: B023
            resumed += bool(wall.match)
            if path in (TAIL, SEGMENT):
                assert any(damaged in held for held in backup_of(wall).files.values())
            assert len(original.check(wall, path)) <= 1, (path, byte)
            tried += 1
    print(f"{tried} flipped bytes in {len(original.files)} files: {resumed} resumed")


def test_every_bit_of_a_page_costs_only_its_own_record(original):
    segment = original.files[SEGMENT]
    data = segment if sized(False, True) else pages.read_pages(segment)[0].pack()
    sound = [record for page in pages.read_pages(data) for record in page.records()]
    for bit in range(8 * len(data)):
        read = pages.read_pages(flipped(data, bit))
        found = [record for page in read for record in page.records()]
        assert set(found) <= set(sound)
        assert len(found) >= len(sound) - 1, bit


def test_the_check_is_too_short_to_repair_a_record_by():
    """A dart with one byte garbled can lie a single bit from another dart with a good check."""
    good = {pages.pack_record(7, pages.DART, False, tenths, b"\xb4") for tenths in range(65536)}
    chance = random.Random(1)
    garbled = (b"\x21" + chance.randbytes(2) + b"\xb4" + chance.randbytes(2) for _ in range(20_000))
    assert any(flipped(each, bit) in good for each in garbled for bit in range(48))


def from_a_newer_release(files, path):
    data = files.read(path)
    header = data[:1] + b"\2" + data[2:12]
    files.replace(path, header + crc32(header).to_bytes(4, "little")[:2] + data[14:])


HARMS = HARMS_TO_ANY_FILE | {"cut in its header": cut_to(9), "newer": from_a_newer_release}


@pytest.mark.parametrize("harm", HARMS)
def test_a_file_that_is_cut_missing_or_foreign_costs_only_itself(original, harm):
    for path in original.files:
        wall = original.after(lambda files: HARMS[harm](files, path))  # noqa: B023
        lost = original.check(wall, path)
        assert len(lost) <= 1 or harm != "cut"


def test_a_file_that_littlefs_cannot_read_costs_only_itself(original, monkeypatch):
    files_class, broken = type(Wall().board.files), set()
    read, rename = files_class.read, files_class.rename

    def failing_read(files, path):
        if path in broken:
            raise OSError(84, "corrupt")
        return read(files, path)

    def healing_rename(files, path, to):
        rename(files, path, to)
        broken.difference_update((path, to))

    monkeypatch.setattr(files_class, "read", failing_read)
    monkeypatch.setattr(files_class, "rename", healing_rename)
    for path in original.files:
        broken.clear()
        wall = original.after(lambda _: broken.add(path))  # noqa: B023
        notes = []
        watcher = SimpleNamespace(**{**vars(QUIET), "note": notes.append})
        assert take_backup(Link(wall), watcher)[0].files.keys() >= {SEGMENT} - {path} | {SETTINGS}
        assert (path in "".join(notes)) == (path == SEGMENT)
        original.check(wall, path)


@pytest.mark.parametrize("folder", ["/journal", "/logs", "/cache", "/raw"])
def test_a_file_where_a_folder_should_be_stops_nothing(original, folder):
    def damage(files):
        files.rename(folder, "/elsewhere")
        files.append(folder, b"theirs")

    path = {"/journal": TAIL, "/logs": SEGMENT}.get(folder, folder)
    original.check(original.after(damage), path)


@pytest.mark.parametrize("harm", ["cut", "missing", "newer"])
def test_a_damaged_segment_in_the_middle_costs_no_other_match(harm):
    wall = play(matches(Wall(build="none"), 4).start(), 6)
    before, [_, second, third, *_] = records(wall), sorted(wall.board.files.folder("/logs"))
    HARMS[harm](wall.board.files, "/logs/" + second)
    assert wall.power_on().scores == [498, 498]
    after = records(wall)
    lost = {record[0] for record in before if record not in after}
    assert set() < lost <= set(range(int(second), int(third)))
    assert wall.ask("status")["damaged"]["log"]


def test_a_tail_that_has_gone_back_behind_its_segments_is_not_believed():
    wall = play(Wall().start(), 10)
    earlier = wall.board.files.read(TAIL)
    play(wall, 35).board.files.replace(TAIL, earlier)
    assert wall.power_on().says("not resumed")
    assert len(records(wall)) > 30
    assert wall.start().ask("hello")["match"] > 46


def test_the_panel_says_what_became_of_the_match():
    wall = play(Wall().start(), 100)
    files, scores = wall.board.files, wall.scores
    files.replace(SEGMENT, flipped(files.read(SEGMENT), 8 * 490))
    assert wall.power_on().says("damaged")
    assert wall.scores == scores
    wall.board.files.remove(TAIL)
    assert wall.power_on().says("not resumed")
    assert wall.wait(3000).keys("# 60#").power_on().scores == [441, 501]


NONSENSE = [
    (pages.DART, b""),
    (pages.DART, b"\xb9"),
    (pages.DART, b"\xff"),
    (pages.DART, b"\x21\x21"),
    (pages.MOVE, b"\xff\xfe"),
    (pages.MOVE, b""),
    (pages.MOVE, b"visit 999"),
    (pages.MOVE, b"fix 99 T20"),
    (pages.MOVE, b"fix x"),
    (pages.MOVE, b"UNDO"),
    (pages.TAG, b"\xff a"),
    (pages.TAG, b"word"),
    (pages.MATCH, b"123"),
    (pages.MATCH, b"12345678\xff\nAnn"),
    (pages.MATCH, b"12345678golf-of-the-future\nAnn"),
    (pages.MATCH, b"12345678x01 start=0\nAnn"),
    (pages.MATCH, b"12345678\n"),
]


@pytest.mark.parametrize(("kind", "payload"), NONSENSE)
def test_a_record_with_a_good_check_and_no_sense_is_only_refused(kind, payload):
    wall = play(Wall(build="none").start(), 2)
    journal = Journal(wall.board.files)
    journal.append(kind, payload, 0, False)
    journal.append(pages.DART, b"\x21", 0, False)
    assert wall.power_on().ask("status")["trouble"].startswith("match not resumed")
    assert [record[0] for record in records(wall)] in ([1, 2, 3, 5], [1, 2, 3, 4, 5])
    assert play(wall.start(), 3).power_on().scores == [498, 501]


def test_an_undo_that_meets_nonsense_is_refused_and_leaves_the_score():
    wall = play(Wall(build="none").start(), 2)
    wall.board.app.scorer.journal.append(pages.MOVE, b"visit 999", 0, False)
    play(wall, 100).power_on()
    for _ in range(100):
        scores = list(wall.scores)
        if "code" in wall.ask("move", after=wall.ask("hello")["last"], move="undo"):
            break
    assert 900 < sum(scores) < 1000
    assert wall.match is None or wall.scores == scores


def test_a_map_is_not_used_through_other_lines_than_its_own():
    wall = Wall(build="bridge", dartboard=CHOSEN["dartboard"], lines="3 2 / 1 0", brightness=7)
    stored = json.loads(wall.board.files.read(SETTINGS))["settings"] | {"lines": "3 x / 1 0"}
    wall.board.files.replace(SETTINGS, json.dumps({"settings": stored}).encode())
    settings = wall.power_on().ask("get")["settings"]
    assert (settings["dartboard"], settings["brightness"]) == ("none", "7")


def test_a_value_from_a_newer_release_costs_only_its_setting_and_is_written_back():
    wall = Wall()
    stored = {"build": "wall", "volume": "loud", "brightness": "7", "colours": [1, {"a": None}]}
    wall.board.files.replace(SETTINGS, json.dumps({"version": 2, "settings": stored}).encode())
    settings = wall.power_on().ask("set", key="pin", value="1234")["settings"]
    assert (settings["volume"], settings["brightness"]) == ("50", "7")
    assert wall.power_on().ask("get")["settings"] == settings
    assert json.loads(wall.board.files.read(SETTINGS))["settings"] == stored | {"pin": "1234"}
