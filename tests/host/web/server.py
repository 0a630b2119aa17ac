"""`chalker serve` in a process of its own."""

import json
from contextlib import closing
from http.client import HTTPConnection

from tests.support.bridges import DEFAULT_TIMEOUT, Service


class Server(Service):
    def __init__(self, *arguments, port=0):
        super().__init__("serve", "--listen", port, "--show-token", *arguments)
        self.url = self.next_line().split()[-1]
        self.phone = self.next_line().split()[-1]
        self.token = self.phone.partition("#")[2]
        self.port = int(self.url.rstrip("/").rpartition(":")[2])

    def _connect(self):
        return closing(HTTPConnection("127.0.0.1", self.port, timeout=DEFAULT_TIMEOUT))

    def post(self, action, body, **headers):
        with self._connect() as link:
            headers = {"Authorization": f"Bearer {self.token}"} | headers
            link.request("POST", f"/api/{action}", json.dumps(body), headers)
            reply = link.getresponse()
            return reply.status, reply.read().decode()

    def view(self, after=0):
        with self._connect() as link:
            link.request("GET", "/events")
            for line in link.getresponse():
                if line.startswith(b"data: {") and (view := json.loads(line[6:]))["after"] >= after:
                    return view
        raise AssertionError("the stream ended")
