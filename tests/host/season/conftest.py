from typing import NamedTuple

import pytest

from chalker.cli import main
from tests.support.commands import objects


class Done(NamedTuple):
    status: int
    out: str
    err: str


class Secretary:
    """Runs the commands in this process, in a folder of its own."""

    def __init__(self, folder, capsys):
        self.folder, self._capsys = folder, capsys
        self._written = 0

    def run(self, *arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Done(status, *self._capsys.readouterr())

    def ok(self, *arguments):
        done = self.run(*arguments)
        assert (done.status, done.err) == (0, "")
        return done.out

    def write(self, log, name=None):
        """A semicolon stands for the end of a line."""
        self._written += 1
        name = name or f"{self._written}.chalk"
        (self.folder / name).write_text(log.replace("; ", "\n") + "\n", "utf-8")
        return name

    def file(self, log, *options, name=None):
        """Import a log, and return what became of its matches, such as "1 new"."""
        said = self.ok("logs", "import", self.write(log, name), *options)
        return said.splitlines()[0].partition(", ")[2]

    def listed(self, *options):
        return objects(self.ok("logs", "list", "--json", *options))

    def stats(self, *options):
        return {row["player"]: row for row in objects(self.ok("stats", "--json", *options))}

    def scores(self):
        return [match["scores"] for match in self.listed() if match["counted"]]


@pytest.fixture
def desk(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Secretary(tmp_path, capsys)
