"""This release and an earlier one from git's history, each run through its command line."""

import os
import subprocess
import sys

import pytest

from tests.support.commands import COMMAND, ROOT, Served

FIRST_RELEASE = "af5aec2"


class Release:
    def __init__(self, folder):
        self.folder = folder

    def environment(self):
        path = os.pathsep.join(str(self.folder / part) for part in ("host", "firmware", ""))
        return os.environ | {"PYTHONPATH": path, "PYTHONUTF8": "1"}

    def chalker(self, *arguments):
        """What the command printed. It must succeed, with no warning."""
        return self._run([*COMMAND, *arguments])

    def python(self, script, *arguments):
        return self._run([sys.executable, "-c", script, *arguments])

    def _run(self, command):
        done = subprocess.run(
            list(map(str, command)),
            cwd=self.folder,
            env=self.environment(),
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert (done.returncode, done.stderr) == (0, ""), done.stdout + done.stderr
        return done.stdout


class ReleaseSim(Served):
    """A release's `chalker sim --headless`, running until the `with` block ends."""

    def __init__(self, release, flash):
        command = [*COMMAND, "sim", "--headless", "--listen", "127.0.0.1:0", "--flash", flash]
        self.start(command, cwd=release.folder, env=release.environment())

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()


CURRENT = Release(ROOT)


def unpack_release(commit, folder):
    """Skips the test where the checkout does not have that commit."""
    try:
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    except FileNotFoundError:
        pytest.skip("git is not installed")
    if archive.returncode:
        pytest.skip(f"this checkout does not have commit {commit}")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    release = Release(folder)
    # An installed chalker must not be run in its place.
    found = release.python(
        "import chalker, scoreboard; print(chalker.__file__, scoreboard.__file__)"
    )
    assert all(path.startswith(str(folder)) for path in found.split())
    return release
