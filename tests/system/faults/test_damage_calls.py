"""Any call on the flash may fail, and a restore's or a crash's own files may be damaged."""

from contextlib import suppress

import pytest

from chalker.errors import ChalkerError
from chalker.sim.flash import Chip, LittleFiles
from scoreboard.features.backup.restoring import STAGE, STEP
from scoreboard.features.recovery.crash_notes import PATH as CRASH
from tests.support.damage import put_a_folder
from tests.support.house_damage import make_the_folder_a_file
from tests.support.house_records import LEG, ROSTER, match, records
from tests.support.nights import NightWall
from tests.support.soak import sized
from tests.support.transfers import Link, backup_of, restore

CALLS = ("read", "append", "replace", "overwrite", "remove", "rename", "folder", "free_bytes")


@pytest.fixture(scope="module")
def pub():
    """A board with figures and a night, and a backup of it."""
    wall = match(NightWall(roster=ROSTER, volume=0)).begin("knockout", 4, starter="in-order")
    return bytes(wall.chip.buffer), backup_of(wall), records(wall)


def an_evening(wall, backup):
    """Whatever is refused, it goes on to the next thing."""

    def ask(verb, **arguments):
        wall.ask(verb, after=wall.ask("hello")["last"], **arguments)
        wall.wait(20)

    wall.power_on().keys("#")
    ask("night-do", do="next", id="ab12", step=1)
    for move in ["MISS"] * 42 + ["undo", "award leg 1"]:
        ask("move", move=move)
    wall.wait(8000).keys("#")
    for verb in ("night", "status", "room", "records", "crash"):
        ask(verb)
    ask("start", game="x01", players="Ann, Bob")
    for move in LEG.split("; "):
        ask("move", move=move)
    wall.wait(8000)
    ask("set", key="mode", value="raw")
    ask("move", move="T20")
    wall.power_on()
    with suppress(ChalkerError):
        restore(Link(wall), backup)
    wall.power_on()


@pytest.mark.parametrize("lasting", [1, 3, 10_000], ids=["once", "thrice", "for good"])
def test_no_failing_call_crashes_the_board(pub, lasting, monkeypatch):
    image, backup, _ = pub
    calls, failing = [], range(0)

    def counted(name, call):
        def may_fail(files, *arguments):
            # The virtual board has a file for what a Pico has in its chip.
            if arguments[:1] != ("/serial-number",):
                calls.append((name, *arguments[:1]))
                if len(calls) in failing:
                    raise OSError(84, "corrupt")
            return call(files, *arguments)

        return may_fail

    for name in CALLS:
        monkeypatch.setattr(LittleFiles, name, counted(name, getattr(LittleFiles, name)))

    def played(first):
        nonlocal failing
        wall = NightWall(Chip(image))
        calls.clear()
        failing = range(first, first + lasting) if first else range(0)
        an_evening(wall, backup)
        failing = range(0)
        return wall

    played(0)
    firsts = range(1, len(calls) + 1)
    for first in firsts[sized(lasting % 7, 0) :: sized(17, 1)]:
        wall = played(first).power_on()
        wall.ask("set", key="mode", value="refereed")
        assert wall.start().send("visit 60").power_on().scores == [441, 501], first
    print(f"{len(firsts)} calls")


def a_folder_at(path):
    return lambda files: put_a_folder(files, path)


def half_gathered(step):
    def damage(files):
        files.folder(STAGE)
        files.append(STAGE + "/house+figures", b"half")
        files.replace(STEP, step)

    return damage


STEPS = (b"gathar", b"\xe7ather", b"clear", b"clear 1 x", b"clear 1")


@pytest.mark.parametrize("damage", [a_folder_at(STEP), *map(half_gathered, STEPS)])
def test_a_restore_whose_step_cannot_be_read_is_dropped(pub, damage):
    image, backup, best = pub
    wall = NightWall(Chip(image))
    damage(wall.board.files)
    assert wall.power_on().says("restore failed")
    assert "restore again" in wall.ask("status")["flaw"]
    assert (records(wall), wall.scores) == (best, [0, 366])
    assert not wall.power_on().says("restore failed")
    restore(Link(wall.start()), backup)
    assert wall.scores == [0, 366]


@pytest.mark.parametrize(
    "damage",
    [make_the_folder_a_file, a_folder_at(STEP), lambda files: files.append(STAGE, b"theirs")],
)
def test_a_backup_is_restored_whatever_stands_in_its_way(pub, damage):
    image, backup, best = pub
    wall = NightWall(Chip(image)).start()
    damage(wall.board.files)
    restore(Link(wall), backup)
    assert (records(wall), wall.night["id"], wall.scores) == (best, "ab12", [0, 366])


def test_a_restore_whose_swap_keeps_failing_is_not_called_done(pub, monkeypatch):
    image, backup, _ = pub
    wall = NightWall(Chip(image)).start()
    rename = wall.board.files.rename

    def failing(path, to):
        if path.startswith(STAGE + "/"):
            raise OSError(5, "input/output error")
        rename(path, to)

    monkeypatch.setattr(wall.board.files, "rename", failing)
    with pytest.raises(ChalkerError, match="restore again"):
        restore(Link(wall), backup)


def test_what_stands_where_crashes_are_noted_is_moved_away():
    wall = NightWall()
    a_folder_at(CRASH)(wall.board.files)
    assert wall.ask("crash") == {"crash": None}
    assert wall.board.files.read("/damaged-1/theirs") == b"1"
