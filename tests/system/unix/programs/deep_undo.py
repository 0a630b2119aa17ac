"""Plays `lines.txt`: a game, its players, and moves, among which an empty line is a restart.

After each it prints the state as JSON. It runs as `nights.py` does.
"""

import json
import sys

from counted_flash import boot

flash, pack = boot(sys.argv[1])

from pub import Pub  # noqa: E402

from scoreboard.app import App  # noqa: E402

pub = Pub(flash)
pack.index.clear()
with open("/programs/lines.txt") as lines:
    pub.ask("start", game=next(lines).strip(), players=next(lines).strip(), after=0)
    for line in lines:
        if line.strip():
            pub.ask("move", move=line.strip(), after=pub.last)
        else:
            del pub.app
            pub.app = App(pub)
            pub.wait(100)
        print(json.dumps(pub.app.scorer.match.step()))
