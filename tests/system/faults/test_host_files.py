"""A kill, a full disk or a second command leaves the archive and every file old or new."""

import os
import random
import shutil
import signal
import sqlite3
import sys
from collections import Counter
from contextlib import closing

import pytest

if sys.platform != "linux":
    pytest.skip("needs Linux's system calls", allow_module_level=True)

from chalker import files
from chalker.cli import main
from chalker.install.backup_file import SUFFIX, read_backup
from tests.support import syscall_faults
from tests.support.served_wall import ServedWall
from tests.support.soak import sized

ARCHIVE = "season.sqlite"
BACKUP = f"pub{SUFFIX}"
JOBS = {
    "pull": "logs pull --out pulled --port PORT",
    "import": "logs import ../away.chalk",
    "first import": "logs import ../away.chalk --archive new/season.sqlite",
    "backup": f"backup {BACKUP} --port PORT",
    "export": "logs export --out season.csv",
    "report": "report --out season.html",
}
CAUSES = ("No space left on device", "File too large", "disk is full")


def log_of(name, count):
    return "".join(
        f"game x01\nplayers {name}, Bob\ntag id {name}{n}\ntag date 2026-03-06\nT20 S{n % 20 + 1}\n"
        for n in range(count)
    )


def content_of(path):
    """Without the times at which it was written."""
    if path.suffix == SUFFIX:
        return read_backup(path).files
    if path.suffix != ".sqlite":
        return path.read_bytes()
    # A copy, so that it is the next command that meets any journal that was left.
    copy = shutil.copytree(path.parent, path.parents[1].with_name("look"), dirs_exist_ok=True)
    with closing(sqlite3.connect(copy / path.name)) as archive:
        assert archive.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        tables = {name for [name] in archive.execute("SELECT name FROM sqlite_master")}
        queries = {
            "logs": "SELECT text FROM logs ORDER BY text",
            "ids": "SELECT id FROM ids ORDER BY id",
            "figures": "SELECT person, sum(points) FROM figures GROUP BY person",
        }
        rows = [archive.execute(queries[name]).fetchall() for name in queries if name in tables]
    shutil.rmtree(copy)
    return rows if any(rows) else None


class Office:
    """Last week's files in `before`, a board that has played on since, and a folder to work in."""

    def __init__(self, root, board):
        self.before, self.folder, self._board = root / "before", root / "work", board
        self._calls = {}
        self.folder.mkdir()
        for name in ("home", "away", "cup"):
            (root / f"{name}.chalk").write_text(log_of(name, 30))
        board.wall.start().board.play(1 << 5 | 20)
        for line in ("logs import ../home.chalk", *JOBS.values()):
            if "away" not in line:
                self.run(line)
        for players in ("Cat, Dan", "Eve, Fay"):
            board.wall.board.play(1 << 5 | 5)
            board.wall.start("cricket", players)
        self.run("logs edit 1 --event Cup")
        shutil.copytree(self.folder, self.before)

    def words(self, line):
        archive = [] if "--archive" in line or "backup" in line else ["--archive", ARCHIVE]
        return line.replace("PORT", self._board.url).split() + archive

    def run(self, line):
        files._sweep.cache_clear()  # As in a new process.
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.folder)
            assert main(self.words(line)) == 0

    def calls(self, line):
        if line not in self._calls:
            self._calls[line] = syscall_faults.calls_of(self.words(line), self.reset().folder)
        return self._calls[line]

    def reset(self):
        shutil.rmtree(self.folder)
        shutil.copytree(self.before, self.folder)
        return self

    def state(self):
        paths = [path for path in self.folder.rglob("*") if path.is_file()]
        return {str(path.relative_to(self.folder)): content_of(path) for path in paths}

    def old_and_new(self, *lines):
        old = self.reset().state()
        for line in lines:
            self.run(line)
        new = self.state()
        assert new != old
        return old, new

    def check_whole(self, old, new):
        """Return the names of any other files."""
        now = self.state()
        for name in new:
            assert now.get(name) in (old.get(name), new[name]), name
        return now.keys() - new.keys()


@pytest.fixture(scope="module")
def office(tmp_path_factory):
    root = tmp_path_factory.mktemp("host") / "office"
    root.mkdir()
    with ServedWall() as board:
        yield Office(root, board)


def some(choices, seed):
    return sized([random.Random(seed).choice(choices)], choices)


def say(capsys, words):
    capsys.readouterr()
    print(words)


@pytest.mark.parametrize("job", JOBS)
def test_a_kill_at_any_write_leaves_old_or_new(office, job, capsys):
    old, new = office.old_and_new(JOBS[job])
    words = office.words(JOBS[job])
    calls = some(office.calls(JOBS[job]), job)
    for call in calls:
        killed = syscall_faults.start_with("signal=KILL", call, words, office.reset().folder)
        assert syscall_faults.finish(killed).returncode == -signal.SIGKILL, call
        assert len(office.check_whole(old, new)) <= 1, call
        office.run(JOBS[job])
        assert office.state() == new, call
    say(capsys, f"{job}: {len(calls)} kills, at {dict(Counter(call.name for call in calls))}")


def test_kills_in_a_row_leave_no_more_litter_than_one(office):
    old, new = office.old_and_new(JOBS["export"])
    words, folder = office.words(JOBS["export"]), office.reset().folder
    for _ in range(2):
        call = syscall_faults.Call("fsync", 1)
        syscall_faults.finish(syscall_faults.start_with("signal=KILL", call, words, folder))
        assert len(office.check_whole(old, new)) == 1
    office.run(JOBS["export"])
    assert office.state() == new


def check_refused(office, job, done, old, new):
    """A failure that costs nothing, such as that of flushing a folder, may pass in silence."""
    if done.returncode:
        [sentence] = done.stderr.splitlines()
        assert done.returncode == 2
        assert sentence.startswith("chalker: cannot ")
        assert any(cause in sentence for cause in CAUSES), sentence
        # SQLite keeps its journal if it has no room to roll back either.
        assert all(name.endswith("-journal") for name in office.check_whole(old, new))
        office.run(JOBS[job])
    assert office.state() == new
    return bool(done.returncode)


@pytest.mark.parametrize("job", sized(["import", "backup"], JOBS))
def test_a_disk_that_is_full_at_any_write_is_named(office, job, capsys):
    old, new = office.old_and_new(JOBS[job])
    words = office.words(JOBS[job])
    calls = office.calls(JOBS[job])
    calls = some([call for call in calls if call.name in syscall_faults.NEED_ROOM], job)
    refused = 0
    for call in calls:
        running = syscall_faults.start_with("error=ENOSPC", call, words, office.reset().folder)
        is_refused = check_refused(office, job, syscall_faults.finish(running), old, new)
        assert is_refused or "write" not in call.name, call
        refused += is_refused
    say(capsys, f"{job}: {len(calls)} calls found no space, and {refused} ended the command")


@pytest.mark.parametrize("job", sized(["pull", "export"], JOBS))
def test_a_file_that_cannot_grow_is_named(office, job, capsys):
    old, new = office.old_and_new(JOBS[job])
    changed = [name for name in new if new[name] != old.get(name)]
    needed = max((office.folder / name).stat().st_size for name in changed)
    chance = random.Random(job)
    sizes = [int(0.9 * needed * chance.random() ** 2) for _ in range(sized(1, 20))]
    for size in sizes:
        done = syscall_faults.with_room_for(size, office.words(JOBS[job]), office.reset().folder)
        assert check_refused(office, job, done, old, new), size
    say(capsys, f"{job}: {len(sizes)} limits on a file's size")


PAIRS = {
    "two imports": (JOBS["import"], "logs import ../away.chalk ../cup.chalk"),
    "an import and a pull": (JOBS["import"], JOBS["pull"]),
    "two pulls": (JOBS["pull"], JOBS["pull"]),
    "two backups": (JOBS["backup"], JOBS["backup"]),
    "two first openings": (JOBS["first import"], JOBS["first import"].replace("away", "cup")),
    "a write and a reader": (JOBS["import"], "logs list --json"),
}


@pytest.mark.parametrize("pair", PAIRS)
def test_two_commands_at_once_do_as_one_after_the_other(office, pair, capsys):
    """The first is stopped at a chosen call until the second has ended or is waiting for it."""
    _, new = office.old_and_new(*PAIRS[pair])
    first, second = map(office.words, PAIRS[pair])
    calls = some(office.calls(PAIRS[pair][0]), pair)
    waits = 0
    for call in calls:
        *both, has_waited = syscall_faults.interleave(first, call, second, office.reset().folder)
        assert [(done.returncode, done.stderr) for done in both] == [(0, "")] * 2, call
        assert office.state() == new, call
        if "list" in second:
            assert len(both[1].stdout.splitlines()) in (31, 61), call
        waits += has_waited
    say(capsys, f"{pair}: {len(calls)} meetings, and the second waited in {waits}")


def test_a_file_that_is_being_written_is_not_swept(office):
    _, new = office.old_and_new(JOBS["export"])
    words, call = office.words(JOBS["export"]), syscall_faults.Call("fsync", 1)
    *both, _ = syscall_faults.interleave(words, call, words, office.reset().folder)
    assert [(done.returncode, done.stderr) for done in both] == [(0, "")] * 2
    assert office.state() == new


def test_a_replaced_file_keeps_its_mode_and_a_new_one_has_the_usual(tmp_path):
    (tmp_path / "usual").touch()
    (tmp_path / "old").touch()
    os.chmod(tmp_path / "old", 0o640)
    for name in ("old", "new"):
        files.write_atomically(tmp_path / name, b"text")
    modes = {path.name: path.stat().st_mode & 0o777 for path in tmp_path.iterdir()}
    assert modes == {"old": 0o640, "new": modes["usual"], "usual": modes["usual"]}
