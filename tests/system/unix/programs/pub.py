"""A board in a pub: time passes, keys are pressed, darts land and a computer asks things."""

import json
import random
from binascii import crc32

from model_board import ModelBoard

from scoreboard import builds
from scoreboard.app import App
from scoreboard.protocol import frames

_KEYS = {name: contact for contact, name in builds.key_contacts().items()}
HOUR_MS = 3_600_000


class Pub(ModelBoard):
    """`seen` is a digest of every picture, every note and every record pulled."""

    def __init__(self, flash):
        super().__init__(flash)
        self.seen = self.requests = self.presses = self.darts = self.pulled = self.moves = 0
        self._request = self._reply = b""
        self.app = App(self)

    def random_bytes(self, count):
        return bytes(random.getrandbits(8) for _ in range(count))

    def show(self, pixels):
        self.seen = crc32(pixels, self.seen)

    def sound(self, hertz, volume):
        self.seen = crc32(str(hertz).encode(), self.seen)

    def read(self):
        request, self._request = self._request, b""
        return request

    def write(self, data):
        self._reply += data
        return len(data)

    @property
    def last(self):
        return self.app.scorer.journal.last

    def wait(self, ms):
        """The board takes steps only at the end of it, as far as its idle work."""
        self.scan += 1000 * ms // self.scan_us
        while self.app.step():
            pass
        self.app.step()

    def idle(self, ms):
        while ms:
            spell = min(ms, HOUR_MS)
            self.wait(spell)
            ms -= spell

    def press(self, keys):
        for key in keys:
            self.presses += 1
            self.close_contact(*_KEYS[key], 100)
            self.wait(400)

    def throw(self, contact):
        self.darts += 1
        self.close_contact(*contact, 5)
        self.wait(1000)

    def tell(self, verb, **arguments):
        """Each request has a tag of its own, as a host's has."""
        self.requests += 1
        self._reply = b""
        tag = "t%d" % self.requests
        self._request = frames.pack(frames.REQUEST, tag, verb, json.dumps(arguments))
        self.wait(100)

    def ask(self, verb, **arguments):
        self.tell(verb, **arguments)
        reply, self._reply = self._reply, b""
        word, body = frames.unpack(frames.REPLY, reply)[2:]
        assert word == "ok", (verb, arguments, body)
        return json.loads(body)

    def pull(self):
        """Every record must be there. `moves` counts those that are moves."""
        while self.pulled < self.last:
            for record in self.ask("records", after=self.pulled)["records"]:
                self.pulled += 1
                assert record[0] == self.pulled, record
                self.moves += record[2] == "move"
                if record[2] == "match":
                    match = {"match": record[0], "id": record[3]}
                self.seen = crc32(repr(record).encode(), self.seen)
        self.ask("pulled", last=self.pulled, **match)


class PubWithAPicosHeap(Pub):
    def collect(self):
        """Objects here are twice the size, and the firmware acts on how much is free."""
        return super().collect() // 2
