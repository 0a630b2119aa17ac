"""`chalker monitor`"""

import argparse
import time
from functools import partial

from chalker.cli import add_port_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_port_option(parser)


def run(options: argparse.Namespace) -> int:
    from chalker.device.connection import Connection
    from chalker.maps.contacts import Contacts
    from chalker.maps.grid import Contact
    from scoreboard import builds
    from scoreboard.inputs.dartboards import read_map, spell_cell
    from scoreboard.inputs.segments import STUCK_MS

    say = partial(print, flush=True)
    with Connection(options.port) as connection:
        cells = read_map(connection.ask("get")["settings"]["dartboard"])
        names = {contact: spell_cell(cell) for contact, cell in cells.items()}
        names |= {contact: f"key {key.upper()}" for contact, key in builds.key_contacts().items()}

        def report(contact: Contact, news: str) -> None:
            name = names.get(contact, "unmapped")
            say(f"driven {contact[0]:2}  sense {contact[1]:2}  {name:9}  {news}")

        contacts = Contacts(connection)
        say("Watching the contacts. Ctrl-C stops.")
        closed_since: dict[Contact, float] = {}
        while True:
            for what, contact, microseconds in contacts.poll():
                if what == "pressed":
                    report(contact, "counts")
                elif what == "opened":
                    closed_since.pop(contact, None)
                    report(contact, f"{microseconds / 1000:.2f} ms" if microseconds else "freed")
            if contacts.missed:
                say(f"{contacts.missed} changes came too fast to list: a contact is flickering")
                contacts.missed = 0
            now = time.monotonic()
            closed_since = {contact: closed_since.get(contact, now) for contact in contacts.closed}
            for contact, since in closed_since.items():
                if now - since > STUCK_MS / 1000:
                    report(contact, "is stuck")
                    closed_since[contact] = float("inf")
