"""Screens that are paged through: score cards and rules."""

from scoreboard.screens.fonts import SMALL
from scoreboard.screens.sides import shorten
from scoreboard.screens.wall.lines import CYAN, LINE, WHITE, WIDTH, YELLOW, ends
from scoreboard.screens.wall.lists import draw_foot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Canvas
    from scoreboard.screens.scenes import Card, Scroll

_LINES_A_BEAT = 2


def draw_scroll(canvas: "Canvas", scene: "Scroll") -> None:
    lines = SMALL.wrap(scene.text, WIDTH)
    # It rests for a beat more at the top and at the bottom.
    last = max(0, len(lines) - 4)
    beat = scene.beat % (last // _LINES_A_BEAT + 4)
    top = max(0, min(_LINES_A_BEAT * (beat - 1), last))
    for place, line in enumerate(lines[top : top + 4]):
        SMALL.draw(canvas, line, 0, LINE * place, WHITE)
    draw_foot(canvas, scene.footer, top, 4, len(lines))


def draw_card(canvas: "Canvas", scene: "Card") -> None:
    column = max([13] + [SMALL.width(cell) for row in scene.rows for cell in row[1:]])
    labels = WIDTH - len(scene.names) * (column + 3)
    for place, name in enumerate(scene.names):
        right = labels + (place + 1) * (column + 3)
        colour = (YELLOW, CYAN)[place]
        # The first name can reach over the labels.
        room = column + 1 if place else min(right, 2 * column)
        ends(canvas, "", shorten(name, room), 0, right, 0, (colour, colour))
        for line, row in enumerate(scene.rows):
            label = "" if place else row[0]
            ends(canvas, label, row[1 + place], 0, right, 7 + LINE * line, (WHITE, colour))
    draw_foot(canvas, scene.footer, 0, 1, 1)
