"""Reads the Keypad build's 32x16 display from its pixels, as someone standing before it would."""

from scoreboard.screens.compact.heading import SLIM, TALL
from scoreboard.screens.compact.pager import BOTTOM_Y, STEP_MS, TOP_Y, WIDTH
from scoreboard.screens.fonts import SMALL
from tests.support.wall import Wall

LOOK_MS = 60_000


class Small(Wall):
    def __init__(self):
        super().__init__(build="keypad")
        self.wait(40)

    def wait(self, ms):
        """In longer steps than the wall's, since a slow look is mostly waiting."""
        for step in [STEP_MS] * (ms // STEP_MS) + [ms % STEP_MS]:
            self.clock.microseconds += 1000 * step
            while self.board.app.step():
                pass
        return self

    def columns(self, y, height=SMALL.height):
        """A band of the display, a byte a column."""
        shown = self.board.canvas.shown
        rows = [shown[WIDTH * row : WIDTH * (row + 1)] for row in range(y, y + height)]
        return sum(int.from_bytes(row) << down for down, row in enumerate(rows)).to_bytes(WIDTH)

    def shows(self, text):
        """Whether the text stands whole just now, and is not a part of some longer word."""
        return any(_holds(self.columns(y), SMALL, text) for y in (0, TOP_Y, BOTTOM_Y))

    def heads(self, name, score):
        """Whether that name and score are on top."""
        figures = [(self.columns(0, font.height), font) for font in (TALL, SLIM, SMALL)]
        start = SMALL.strips(name)[0] + b"\0\0"
        return any(self.columns(y).startswith(start) for y in (0, TOP_Y)) and any(
            band.endswith(b"\0\0" + font.strips(str(score))[0]) for band, font in figures
        )

    def sees(self, text, ms=LOOK_MS):
        """Whether the text comes round in that time, standing still or sliding past."""
        passed = {TOP_Y: b"", BOTTOM_Y: b""}
        for _ in range(ms // STEP_MS):
            passed = {y: _stitched(before, self.columns(y)) for y, before in passed.items()}
            if self.shows(text) or any(_holds(line, SMALL, text) for line in passed.values()):
                return True
            self.wait(STEP_MS)
        return False


def _stitched(before, band):
    """All that has slid past. A number at the edge is hidden while the line rests at either end."""
    if before.endswith(band):
        return before
    if before and any(band[:-1]) and before.endswith(band[:-1].lstrip(b"\0")):
        return before + band[-1:]
    if len(before) == WIDTH and any(before[1:]) and band.startswith(before[1:].rstrip(b"\0")):
        return before[:1] + band
    return band


def _holds(columns, font, text):
    return b"\0\0" + font.strips(text)[0] + b"\0\0" in b"\0\0" + columns + b"\0\0"
