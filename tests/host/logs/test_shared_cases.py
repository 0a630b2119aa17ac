"""Expected results from outside the project, read where they are."""

import pytest

from tests.support.commands import assert_agrees, chalker, objects, shared


@pytest.mark.parametrize("name", ["x01", "format", "yardzee", "craps"])
def test_cases_print_the_same_here_and_on_a_board(name, sim):
    arguments = ("replay", shared(f"cases/{name}.chalk"), "--steps", "--keep-going")
    here, there = chalker(*arguments), sim.run(*arguments)
    assert (there.stdout, there.stderr, there.returncode) == (here.stdout, here.stderr, 1)


def test_professional_legs_agree():
    done = chalker("replay", shared("data/pdc-2017.chalk"), "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert_agrees(objects(done.stdout), shared("data/pdc-2017.exp"))
