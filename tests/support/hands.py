"""A board worked by real hands: contacts bounce, and the processor stalls at any moment."""

from scoreboard import builds
from scoreboard.features.config.schema import wiring_of
from scoreboard.input import events
from scoreboard.rules.darts import format_dart
from tests.support.wall import Wall

FOR_EVER_MS = 10**8


class Hands(Wall):
    def __init__(self, chance, build, **settings):
        self.chance = chance
        super().__init__(build=build, **settings)
        self.wait(60)

    @property
    def console(self):
        return self.board.app.console

    @property
    def beds(self):
        cells = wiring_of(self.board.app.settings.as_text())[0]
        return {at: format_dart(cell) for at, cell in cells.items() if isinstance(cell, int)}

    @property
    def key_contacts(self):
        source = self.console.peripherals.input_kind
        return {
            name: contact
            for contact, name in builds.key_contacts(source).items()
            if source != builds.KEYS or name not in builds.BUTTONS
        }

    def wait(self, ms):
        """In uneven steps, each of which is a stall."""
        end = self.clock.microseconds + round(1000 * ms)
        while (left := end - self.clock.microseconds) > 0:
            self.clock.microseconds += min(left, self.chance.randint(1, max(left // 2, 100_000)))
            while self.board.app.step():
                pass
        return self

    def close(self, contact, for_ms, in_ms=0):
        self.board.scanner.close(contact, for_ms, in_ms)
        return self

    def strike(self, contact):
        """A dart, which may bounce. It takes no time."""
        length = self.chance.uniform(2, 4)
        self.close(contact, length)
        for _ in range(self.chance.randint(0, 2)):
            self.close(contact, self.chance.uniform(0.1, 1), length + self.chance.uniform(0, 60))
        return self

    def push(self, key, for_ms=None):
        """A whole press, which bounces both ways."""
        contact, uniform = self.key_contacts[key], self.chance.uniform
        length = for_ms or uniform(20, 120)
        self.close(contact, length, 4)
        for start in (uniform(0, 3), uniform(0, 3), length + uniform(4, 15)):
            self.close(contact, uniform(0.1, 1), start)
        return self.wait(length + 50)

    def overhear(self):
        """A list that gathers what the contacts are taken for: darts, keys, and kinds of event."""
        heard, matrix = [], self.console.peripherals.matrix
        take_events = matrix.take_events

        def overheard():
            found = take_events()
            names = {events.KEY: "key", events.DART: "dart", events.UNMAPPED: "contact"}
            heard.extend(getattr(event, names.get(event.kind, "kind")) for event in found)
            return found

        matrix.take_events = overheard
        return heard
