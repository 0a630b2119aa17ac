import pytest

from chalker.cli import COMMANDS
from tests.support.commands import chalker


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    done = chalker(command, "--help")
    assert (done.returncode, done.stderr, f"chalker {command}" in done.stdout) == (0, "", True)
