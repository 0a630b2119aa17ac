"""What `chalker logs pull` and `chalker status` make of a full or damaged flash."""

import json
from contextlib import nullcontext

import pytest

from chalker.cli import main
from chalker.errors import ChalkerError
from chalker.logs.pull import gather_matches, save
from chalker.season.intake import Intake
from scoreboard.storage import pages
from scoreboard.storage.journal import KEEP_FREE
from tests.support.commands import objects
from tests.support.damage import SEGMENT, flipped
from tests.support.folder_blocks import with_moves_hidden
from tests.support.full_flash import fill, matches, play
from tests.support.transfers import Link, backup_of, restore
from tests.support.wall import Wall


@pytest.fixture
def wall():
    return play(play(Wall(build="none").start(), 30).start(), 60)


@pytest.fixture
def link(wall, monkeypatch):
    made = Link(wall)
    monkeypatch.setattr("chalker.device.connection.Connection", lambda _: nullcontext(made))
    return made


@pytest.fixture
def run(link, tmp_path, capsys):
    def command(*words):
        archive = ["--archive", str(tmp_path / "archive")] * (words[0] == "logs")
        status = main([*words, *archive])
        return status, *capsys.readouterr()

    return command


def pulled(wall):
    return wall.ask("room")["pulled"]


def filed(run):
    return objects(run("logs", "show", "1-2", "--json")[1])


def damage(wall, byte):
    files = wall.board.files
    files.replace(SEGMENT, flipped(files.read(SEGMENT), 8 * byte))
    wall.power_on()


def test_the_board_is_told_only_once_the_matches_are_stored(wall, run, monkeypatch):
    def full_disk(*_):
        raise ChalkerError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Intake, "take_pulled", full_disk)
        assert run("logs", "pull")[0] == 2
    assert pulled(wall) == 0
    assert run("logs", "pull")[::2] == (0, "")
    assert pulled(wall.power_on()) == 92


def test_a_restore_clears_the_mark_and_one_during_a_pull_gets_none(wall, link, run):
    other = backup_of(play(play(Wall(build="none").start(), 30).start(), 70))
    run("logs", "pull")
    link.before = lambda verb: verb == "pulled" and restore(Link(wall), other)
    status, _, said = run("logs", "pull")
    assert (status, pulled(wall)) == (0, 0)
    assert "could not be told" in said


def test_older_firmware_is_pulled_without_a_word(wall, link, run):
    def send(verb, arguments):
        reply = wall.ask(verb + "?" * (verb in ("room", "pulled")), **arguments)
        return {key: value for key, value in reply.items() if key not in ("room", "damaged")}

    link.send = send
    assert run("logs", "pull")[::2] == run("status")[::2] == (0, "")
    assert len(filed(run)) == 2


def test_status_tells_of_a_damaged_night(wall, run):
    wall.board.files.folder("/house")
    wall.board.files.replace("/house/night", b"nonsense")
    wall.ask("night")
    assert "saved night or the house's figures were damaged" in run("status")[2]


def test_status_warns_of_a_flash_that_is_nearly_full_and_of_a_loss(wall, run):
    assert "warnings" not in json.loads(run("status", "--json")[1])
    fill(wall.board.files, KEEP_FREE // 4096 + 20)
    wall.power_on()
    assert "in about 11,700 darts" in run("status")[2]
    fill(wall.board.files, 3)
    matches(wall, 4)
    assert list(json.loads(run("status", "--json")[1])["warnings"]) == ["lost"]
    assert "had not been pulled" in run("logs", "pull")[2]
    assert run("status")[2] == ""


def test_a_match_with_a_gap_is_filed_as_damaged_and_the_next_one_whole(wall, run):
    damage(wall, 100)
    said = run("logs", "pull")[2]
    assert "could not give record 11" in said
    first, second = filed(run)
    assert first["tags"]["damaged"] == "the board could not give record 11"
    assert "damaged" not in second["tags"]
    assert "part of the log is damaged" in run("status")[2]


def test_status_tells_of_a_flaw_that_the_power_on_found(wall, run):
    wall.chip.buffer[:] = with_moves_hidden(wall.chip.buffer)
    wall.power_on()
    assert "check the score" in json.loads(run("status", "--json")[1])["warnings"]["flaw"]


def test_damage_after_a_pull_leaves_the_filed_match_alone(wall, run):
    run("logs", "pull")
    before = filed(run)
    damage(wall, 100)
    assert run("logs", "pull")[::2] == (0, "")
    assert filed(run) == before


def test_moves_whose_match_record_is_lost_are_told_of(wall, run):
    damage(wall, 20)
    assert "Records 1 to 31 are left out" in run("logs", "pull")[2]


@pytest.mark.parametrize("payload", [b"\xff", b"S1\ngame cricket", b"game cricket", b"# S1"])
def test_a_record_that_is_no_line_of_a_log_leaves_a_gap(wall, run, payload):
    wall.board.app.scorer.journal.append(pages.MOVE, payload, 0, False)
    assert "2 matches filed" in run("logs", "pull")[1]
    assert filed(run)[1]["tags"]["damaged"].endswith("record 93")


@pytest.mark.parametrize("name", ["../../x", "/etc/x", "..\\x", "C:x", "", "x" * 999])
def test_nothing_that_a_board_says_chooses_a_path(tmp_path, name):
    [match] = gather_matches(
        [[1, 0, "match", name, name, "Ann"], [2, 0, "tag", "id", name]], name, 2
    )
    folder = tmp_path / "a" / "b"
    folder.mkdir(parents=True)
    assert save(match, folder) == "new"
    assert list(tmp_path.rglob("*.chalk")) == list(folder.iterdir())


def test_a_lost_start_costs_its_own_match_and_not_the_one_before(wall, run):
    files, second = wall.board.files, bytes.fromhex(wall.match.tags["id"])
    held = files.read(SEGMENT)
    files.replace(SEGMENT, held.replace(second, bytes(8)))
    wall.power_on()
    assert "Records 32 to 92 are left out" in run("logs", "pull")[2]
    [whole] = objects(run("logs", "show", "1", "--json")[1])
    assert "damaged" not in whole["tags"]
