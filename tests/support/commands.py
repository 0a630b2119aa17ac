"""The real `chalker` command, and the expected results that come from outside the project."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "chalker"]


def chalker(*arguments, stdin="", **environment):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"} | environment,
        timeout=600,
    )


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def shared(name):
    path = ROOT.parent / "shared" / name
    if not path.exists():
        pytest.skip(f"../shared/{name} is absent")
    return path


def assert_agrees(printed, expected_file):
    """Only the keys that the expected results give are compared."""
    expected = objects(expected_file.read_text("utf-8"))
    for got, wanted in zip(printed, expected, strict=True):
        assert {key: got[key] for key in wanted} == wanted


class Served:
    """A scoreboard in a process of its own, which prints its URL once it is listening."""

    port = 0

    def start(self, command, **options):
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)
        greeting = self.process.stdout.readline()
        assert "socket://" in greeting, greeting + self.process.stdout.read()
        self.url = greeting.split()[-1]
        self.port = int(self.url.rpartition(":")[2])

    def kill(self):
        if self.process.stdout.closed:
            return
        self.process.kill()
        self.process.wait()
        with self.process.stdout as said:
            traceback = said.read()
        assert not traceback, traceback

    def cut_the_power(self):
        self.kill()
        self.power_on()

    def run(self, *arguments, **options):
        return chalker(*arguments, "--port", self.url, **options)

    def ok(self, *arguments):
        done = self.run(*arguments)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def status(self):
        return json.loads(self.ok("status", "--json"))


class Sim(Served):
    def __init__(self, flash):
        self.flash = flash
        self.power_on()

    def power_on(self):
        listen = f"127.0.0.1:{self.port}"
        self.start([*COMMAND, "sim", "--headless", "--listen", listen, "--flash", self.flash])
