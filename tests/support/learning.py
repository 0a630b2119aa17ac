"""Teaches a virtual scoreboard a dartboard's map."""

from tests.support.dartboard_presses import contact_of


def finger(wall, contact):
    wall.board.scanner.close(contact, 60)
    wall.wait(300)


def learn_at(wall, wiring):
    learner = wall.board.app.console.modes.top._learner
    while (wanted := learner.wanted()) is not None:
        contact = contact_of(wiring, wanted)
        finger(wall, contact) if contact else wall.keys("#")
