"""What a heap that has been long in use needs of the firmware. Prints what it finds, as JSON.

It runs as `nights.py` does.
"""

import gc
import json
import sys

from counted_flash import boot

GAP = 2400
# The largest of the modules that are deflated, and of those that are not.
LARGEST = ("scoreboard.games.dice.yardzee", "scoreboard.games.casino.hands")

flash, pack = boot(sys.argv[1])

from pub import Pub  # noqa: E402

pub = Pub(flash)
pack.index.clear()


def loaded_with(game):
    pub.ask("start", game=game, players="Ann, Bob", after=pub.last)
    return sorted(sys.modules)


def crowd():
    """Gives what must be held for the heap to have only small gaps."""
    pieces = [None] * 1000
    gc.collect()
    try:
        for place in range(len(pieces)):
            pieces[place] = bytes(GAP // 3)
    except MemoryError:
        for place in range(len(pieces)):
            if place % 4:
                pieces[place] = None
    return pieces


found = {"first": loaded_with("x01")}
pub.ask("replay-start", replay="r", game="killer")
pub.ask("replay-end", replay="r")
for game in ("pokerdarts", "yardzee"):
    loaded_with(game)
found["again"] = loaded_with("x01")

held = crowd()
for name in LARGEST:
    __import__(name)
try:
    found["room"] = len(bytes(4000))
except MemoryError:
    found["room"] = 0
del held
gc.collect()
print(json.dumps(found))
