"""Somebody who presses the beds of a dartboard as they are asked for."""

import random

from scoreboard.features.maps.dartboards import beds_in, read_map
from scoreboard.rules.darts import INNER, INNER_BULL, OUTER, OUTER_BULL, SINGLE


def read_dartboard(text):
    return beds_in(read_map(text))


def contact_of(wiring, wanted):
    """Where a finger on that bed closes a contact; None if nowhere."""
    places = {cell: contact for contact, cell in wiring.items()}
    if wanted not in places and isinstance(wanted, int):
        if wanted == OUTER_BULL:
            wanted = INNER_BULL
        elif wanted >> 5 in (INNER, OUTER):
            wanted = SINGLE << 5 | wanted & 31
    return places.get(wanted)


def shuffled(name):
    contacts = [(line, sense) for line in range(16) for sense in range(11)]
    random.Random(name).shuffle(contacts)
    return dict(zip(contacts, read_map(name).values(), strict=False))
