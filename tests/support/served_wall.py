"""A `Wall` on a loopback port, served by a thread, whose replies a test can rewrite."""

import json
import threading

from chalker.sim.wire import TcpWire
from scoreboard.protocol import frames
from tests.support.wall import Wall


class ServedWall:
    """`rewrite(verb, word, result)` gives the word and the result that are sent."""

    def __init__(self, wall=None):
        self.wall = wall or Wall()
        self.rewrite = lambda verb, word, result: (word, result)
        self._wire = TcpWire("127.0.0.1:0")
        self.url = self._wire.url
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._serve)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._thread.join()
        self._wire.close()

    def _serve(self):
        verbs, replies = {}, frames.LineSplitter(1 << 16)
        while not self._stopping.is_set():
            self._wire.wait(0 if verbs else 0.02)
            for line in self._wire.read().split(b"\n"):
                if request := frames.unpack(frames.REQUEST, line):
                    verbs[request[1]] = request[2]
                    self.wall.wire.incoming += line + b"\n"
            if verbs:
                self.wall.wait(20)
            heard, self.wall.wire.outgoing = self.wall.wire.outgoing, b""
            for line in replies.feed(heard):
                _, tag, word, body = frames.unpack(frames.REPLY, line)
                word, result = self.rewrite(verbs.pop(tag, ""), word, json.loads(body))
                self._wire.write(frames.pack(frames.REPLY, tag, word, json.dumps(result)))
