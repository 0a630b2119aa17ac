"""Put a board's contacts into words as they happen."""

import time
from collections.abc import Callable, Collection, Iterator

from chalker.maps import Contact
from chalker.maps.contacts import Contacts
from chalker.maps.settings import input_of, wired_map_of
from scoreboard import builds
from scoreboard.features.maps.dartboards import format_cell
from scoreboard.features.maps.grids import stuck_lines
from scoreboard.input.segments import STUCK_MS


def watch(
    contacts: Contacts, settings: dict[str, str], pattern: bool, say: Callable[[str], None]
) -> None:
    keys = builds.key_contacts(input_of(settings["build"]))
    names = {contact: format_cell(cell) for contact, cell in wired_map_of(settings).items()}
    names |= {contact: f"key {key.upper()}" for contact, key in keys.items()}

    def line_about(contact: Contact, news: str) -> str:
        name = names.get(contact, "unmapped")
        return f"driven {contact[0]:2}  sense {contact[1]:2}  {name:9}  {news}"

    closed_since: dict[Contact, float] = {}
    said: set[str] = set()
    while True:
        for what, contact, microseconds in contacts.poll(pattern=pattern):
            if what == "pressed":
                say(line_about(contact, "counts"))
            elif what == "opened":
                closed_since.pop(contact, None)
                say(
                    line_about(
                        contact, f"{microseconds / 1000:.2f} ms" if microseconds else "freed"
                    )
                )
            elif what == "knock":
                say("a knock")
        if contacts.missed:
            say(f"{contacts.missed} changes came too fast to list: a contact is flickering")
            contacts.missed = 0
        now = time.monotonic()
        closed_since = {contact: closed_since.get(contact, now) for contact in contacts.closed}
        stuck = [at for at, since in closed_since.items() if now - since > STUCK_MS / 1000]
        faults = list(stuck_words(stuck, lambda at: line_about(at, "is stuck")))
        for fault in faults:
            if fault not in said:
                say(fault)
        said = set(faults)


def stuck_words(stuck: Collection[Contact], about: Callable[[Contact], str]) -> Iterator[str]:
    lines = stuck_lines(stuck)
    for line in lines:
        yield f"sense line {line} is stuck low: look for a short to ground, or a missing pull-up"
    yield from (about(contact) for contact in sorted(stuck) if contact[1] not in lines)
