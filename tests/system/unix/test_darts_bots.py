import subprocess
import sys

from tests.support.micropython import PROGRAMS, interpreter

GAMES = (
    *("x01", "x01 in=double out=master bull=fat", "cricket", "cricket scoring=cut-throat low=10"),
    *("killer", "clock skip=yes", "halve-it", "shanghai", "count-up"),
)


def test_bots_throw_the_darts_that_they_throw_on_cpython(bytecode):
    program = [PROGRAMS / "bots_play.py", *GAMES]
    expected = subprocess.check_output([sys.executable, *program], text=True).splitlines()
    printed = subprocess.check_output([*interpreter(), *program], env=bytecode, text=True)
    assert printed.splitlines() == expected
    assert len(expected) == len(GAMES)
