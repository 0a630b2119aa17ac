"""Backs up and restores a virtual scoreboard over its serial protocol."""

from contextlib import nullcontext
from types import SimpleNamespace

from chalker.device.connection import Declined
from chalker.install.transfer import put_backup, take_backup

QUIET = SimpleNamespace(
    stage=lambda *_: None, advance=lambda _: None, note=lambda _: None, paused=nullcontext
)


class Link:
    """A `Connection` to a `Wall`, for transfers. `before` is called with each verb first."""

    port, patience = "the wall", 0

    def __init__(self, wall, before=lambda verb: None):
        self.wall, self.before = wall, before

    def ask(self, verb, **arguments):
        self.before(verb)
        reply = self.send(verb, arguments)
        if "code" in reply:
            raise Declined(reply)
        return reply

    def send(self, verb, arguments):
        return self.wall.ask(verb, **arguments)


def backup_of(wall):
    return take_backup(Link(wall), QUIET)[0]


def restore(link, backup):
    put_backup(link, backup, *take_backup(Link(link.wall), QUIET), QUIET)
