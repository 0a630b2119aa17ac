"""Prints a digest of all that the small layout paints for each kind of scene, on any Python."""

import sys

sys.path.insert(0, sys.argv[1])

from scoreboard.rules import catalogue
from scoreboard.rules.match import Match
from scoreboard.screens import compact
from scoreboard.screens.scenes import GOOD, PLAIN, Card, Listing, Notice, Score, Scroll


class Digest:
    total = 0

    def clear(self):
        pass

    show = clear

    def box(self, *numbers):
        for number in numbers:
            self.total = (31 * self.total + number) % 1000003

    def strip(self, columns, *numbers):
        self.box(*(tuple(columns) + numbers))

    enlarged = strip


def scenes():
    for name in catalogue.game_names():
        game = Match(name, "Wilhelmina + Zoë, Mary Jo Smith + Al").game
        for key, value in (
            ("in_hand", 3),
            ("hand", ["10♥", "A♠", "-"]),
            ("typed", "33___"),
            ("choices", ["1 in", "2 out"]),
            ("prompts", [("45_  # scored", PLAIN)]),
            ("banner", ("180", GOOD)),
        ):
            scene = Score(game, 0)
            scene.notes = game.notes()
            setattr(scene, key, value)
            scene.is_typing = key == "prompts"
            yield scene
    for selected in (None, 0, 1):
        for title in ("", "Wilhelmina_"):
            rows = [("1 full house", "25"), ("start", "30_")]
            listing = Listing(title, rows, selected, "# ok  * no")
            listing.is_typing = bool(title) if selected is None else selected == 1
            yield listing
    yield Listing("", [("Ann", "123456", "441")], 0, "type to change")
    yield Card(["Ann", "Bob"], [("ones", "3", ""), ("total", "12345", "-1234")], "A more")
    yield Scroll("Each dart comes off your score.", 0, "* back")
    yield Notice("that segment is not in the dartboard map")


for each in scenes():
    canvas, ms = Digest(), 0
    pager = compact.draw(canvas, each)
    while pager.play(ms):
        ms += 90
    print(ms, canvas.total)
