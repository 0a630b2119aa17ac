"""Describe a board's contacts as they open and close, for `chalker monitor`."""

import time
from collections.abc import Callable, Collection, Iterator

from chalker.maps import Contact
from chalker.maps.contacts import ContactPoller
from chalker.maps.settings import input_of, wired_map_of
from scoreboard import builds
from scoreboard.features.maps.dartboards import format_cell
from scoreboard.features.maps.grids import stuck_lines
from scoreboard.input.segments import STUCK_MS


def watch(
    contacts: ContactPoller, settings: dict[str, str], pattern: bool, say: Callable[[str], None]
) -> None:
    """Report each event through `say`, until interrupted."""
    keys = builds.key_contacts(input_of(settings["build"]))
    names = {contact: format_cell(cell) for contact, cell in wired_map_of(settings).items()}
    names |= {contact: f"key {key.upper()}" for contact, key in keys.items()}

    def describe(contact: Contact, event_text: str) -> str:
        name = names.get(contact, "unmapped")
        return f"driven {contact[0]:2}  sense {contact[1]:2}  {name:9}  {event_text}"

    closed_since: dict[Contact, float] = {}
    reported: set[str] = set()
    while True:
        for kind, contact, microseconds in contacts.poll(pattern=pattern):
            if kind == "pressed":
                say(describe(contact, "counts"))
            elif kind == "opened":
                closed_since.pop(contact, None)
                say(describe(contact, f"{microseconds / 1000:.2f} ms" if microseconds else "freed"))
            elif kind == "knock":
                say("a knock")
        if contacts.missed:
            say(f"{contacts.missed} changes came too fast to list: a contact is flickering")
            contacts.missed = 0
        now = time.monotonic()
        closed_since = {contact: closed_since.get(contact, now) for contact in contacts.closed}
        stuck = [
            contact for contact, since in closed_since.items() if now - since > STUCK_MS / 1000
        ]
        faults = list(describe_stuck(stuck, lambda contact: describe(contact, "is stuck")))
        for fault in faults:
            if fault not in reported:
                say(fault)
        reported = set(faults)


def describe_stuck(
    stuck: Collection[Contact], describe_contact: Callable[[Contact], str]
) -> Iterator[str]:
    """Yield a message for each stuck sense line, then for each stuck contact on other lines."""
    lines = stuck_lines(stuck)
    for line in lines:
        yield f"sense line {line} is stuck low: look for a short to ground, or a missing pull-up"
    yield from (describe_contact(contact) for contact in sorted(stuck) if contact[1] not in lines)
