"""Installed outside the checkout, Chalker has all it needs: the firmware travels in the package."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.flash_images import image_of
from tests.support.installation import CHECKOUT, Installation, build_wheel
from tests.support.unix_board import UnixBoard

LOG = "game x01 start=301\nplayers Ann, Bob\nT20\n"


def git_url(_):
    if not (shutil.which("git") and (CHECKOUT / ".git").exists()):
        pytest.skip("this tree is not a git checkout")
    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=CHECKOUT, text=True)
    return f"git+{CHECKOUT.as_uri()}@{head.strip()}"


@pytest.mark.parametrize("source", [build_wheel, git_url])
def test_replay_sim_and_flash_work(tmp_path, source):
    installed = Installation(tmp_path / "venv", source(tmp_path))
    firmware = installed.run("python", "-c", "import scoreboard; print(scoreboard.__file__)")
    assert Path(firmware).resolve().is_relative_to(installed.folder.resolve())

    log = tmp_path / "match.chalk"
    log.write_text(LOG)
    replayed = json.loads(installed.run("chalker", "replay", log, "--json"))
    assert replayed["scores"] == [241, 301]

    assert installed.run("chalker", "sim").strip()

    with UnixBoard(tmp_path / "board", image_of({})) as board:
        printed = installed.run("chalker", "flash", "--build", "wall", "--port", board.port)
        assert "with the wall build" in printed
        installed.run("chalker", "send", *LOG.splitlines(), "--port", board.port)
        status = json.loads(installed.run("chalker", "status", "--json", "--port", board.port))
    assert status["scores"] == replayed["scores"]
