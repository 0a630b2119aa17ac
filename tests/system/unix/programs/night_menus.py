"""The heaviest routes through a night's menus, each taken during the heaviest game.

For each it prints the least free heap, the game then in play and the night, as JSON. It runs as
`nights.py` does.
"""

import gc
import json
import sys

from counted_flash import boot

flash, pack = boot(sys.argv[1])

from pub import PubWithAPicosHeap  # noqa: E402

from scoreboard.rules import catalogue  # noqa: E402

ROUTES = (
    ("friendly", "D134#"),
    ("second night", "D1AA#31"),
    ("casual game", "D1AA#1A#A##"),
    ("forfeit", "D1BBB#1B#"),
    ("give up", "D1BBBB#1B#"),
)
free = []


def measured(method):
    """The heap is at its fullest when a module is loaded or a file is written."""

    def call(*arguments):
        gc.collect()
        free.append(gc.mem_free())
        return method(*arguments)

    return call


def start(game):
    pub.ask("start", game=game, players="Ann, Bob, Cat, Dan", after=pub.last)
    pub.wait(5000)


pub = PubWithAPicosHeap(flash)
pack.index.clear()
# Each game leaves its names in the heap, as on a board that has been on for weeks.
for game in catalogue.game_names():
    pub.ask("start", game=game, players="Ann, Bob", after=pub.last)
type(pack).open = measured(type(pack).open)
type(pub.files).replace = measured(type(pub.files).replace)
for name, keys in ROUTES:
    start("pokerdarts")
    free.clear()
    pub.press(keys)
    for _ in range(40):
        pub.wait(1500)
    print(json.dumps([name, min(free), pub.app.scorer.match.rules.NAME, pub.ask("night")["night"]]))
