"""Screens of text: lists and notices."""

from scoreboard.screens.fonts import SMALL
from scoreboard.screens.sides import shorten
from scoreboard.screens.wall.lines import (
    BLUE,
    CYAN,
    GREEN,
    LINE,
    MAGENTA,
    STATUS_Y,
    WHITE,
    WIDTH,
    YELLOW,
    centre,
    ends,
    keyed,
    prompt,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Canvas
    from scoreboard.screens.scenes import Listing

_WIDEST_VALUE = 44


def draw_notice(canvas: "Canvas", text: str) -> None:
    lines = SMALL.wrap(text, WIDTH)[:5]
    top = (33 - LINE * len(lines)) // 2
    for place, line in enumerate(lines):
        centre(canvas, line, 0, WIDTH, top + LINE * place, YELLOW)


def draw_listing(canvas: "Canvas", scene: "Listing") -> None:
    if scene.person and SMALL.width(scene.title) <= WIDTH - 14:
        title = scene.title
        room = WIDTH - 4 - SMALL.width(title)
        figure = " " + scene.score if scene.score and room >= 30 else ""
        name = shorten(scene.person, room - SMALL.width(figure) - 1) + figure
        ends(canvas, name, title, 0, WIDTH, 0, (YELLOW, GREEN))
    else:
        centre(canvas, scene.title, 0, WIDTH, 0, GREEN)
    y = LINE + 1 if scene.title or scene.person else 0
    shown = (STATUS_Y - y) // LINE
    selected = scene.selected
    top = max(0, min((selected or 0) - (shown - 1) // 2, len(scene.rows) - shown))
    for place in range(top, min(top + shown, len(scene.rows))):
        cells = scene.rows[place] + ("", "")
        colours = (YELLOW, YELLOW) if place == selected else (WHITE, CYAN)
        x = 0 if selected is None else 4
        if place == selected:
            SMALL.draw(canvas, ">", 0, y, YELLOW)
        if cells[2]:
            room = min(43, WIDTH - x - 3 - SMALL.width(cells[2]))
            name = shorten(cells[0], room - 3 - SMALL.width(cells[1]))
            ends(canvas, name, cells[1], x, room, y, (colours[0], colours[0]))
            ends(canvas, "", cells[2], x, WIDTH - x, y, colours)
        else:
            value = SMALL.fit(cells[1], _WIDEST_VALUE)
            ends(canvas, "", value, x, WIDTH - x, y, colours)
            label = SMALL.fit(cells[0], WIDTH - x - (SMALL.width(value) + 3 if value else 0))
            keyed(canvas, label, x, y, colours[0])
        y += LINE
    draw_foot(canvas, scene.footer, top, shown, len(scene.rows))


def draw_foot(canvas: "Canvas", footer: str, top: int, shown: int, count: int) -> None:
    if count > shown:
        # How far down a longer list these rows are.
        canvas.box(WIDTH * top // count, STATUS_Y - 2, WIDTH * shown // count + 1, 1, BLUE)
    prompt(canvas, footer, MAGENTA)
