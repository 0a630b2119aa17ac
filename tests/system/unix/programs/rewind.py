"""Plays `lines.txt`: a game, its players, and moves, among which an empty line is a restart.

After each it prints the state, and whether a snapshot left by a rebuild was used, as JSON.
It runs as `nights.py` does.
"""

import json
import sys

from counted_flash import boot

flash, pack = boot(sys.argv[1])

from pub import Pub  # noqa: E402

from scoreboard.app import App  # noqa: E402

pub = Pub(flash)
pack.held.clear()
read, opened = pub.files.read, []


def watched_read(path):
    if path.startswith("/cache/"):
        opened.append(path)
    return read(path)


def used_one_from_a_rebuild():
    """The last that was opened is the one that served, unless it has been thrown away."""
    data = read(opened[-1]) if opened else b""
    opened.clear()
    return bool(data) and len(json.loads(data[8:])) > 2


pub.files.read = watched_read
with open("/programs/lines.txt") as lines:
    pub.ask("start", game=next(lines).strip(), players=next(lines).strip(), after=0)
    for line in lines:
        if line.strip():
            pub.ask("move", move=line.strip(), after=pub.last)
        else:
            del pub.app
            pub.app = App(pub)
            pub.wait(100)
        print(json.dumps([pub.app.scorer.match.step(), used_one_from_a_rebuild()]))
