"""Chalker as a user would have it: installed in a fresh virtual environment."""

import os
import subprocess
import sys
import venv
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]


def _pip(*arguments):
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, env=_environment())
    assert done.returncode == 0, done.stdout + done.stderr


def _environment():
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def build_wheel(folder):
    _pip("wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
    (wheel,) = folder.glob("chalker-*.whl")
    return wheel


class Installation:
    def __init__(self, folder, requirement):
        self.folder = folder
        venv.create(folder, symlinks=True)
        _pip("--python", folder / "bin/python", "install", "--no-compile", requirement)

    def start(self, program, *arguments):
        return subprocess.Popen(
            [self.folder / "bin" / program, *map(str, arguments)],
            cwd=self.folder,
            env=_environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, program, *arguments):
        """What the program printed. It must succeed."""
        with self.start(program, *arguments) as process:
            try:
                printed, errors = process.communicate(timeout=300)
            finally:
                process.kill()
        assert process.returncode == 0, printed + errors
        return printed
