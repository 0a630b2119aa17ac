"""Lines of small text on the panel, and its colours."""

from scoreboard.screens.cache import remembering
from scoreboard.screens.fonts import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Canvas

RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(1, 8)
WIDTH = 64
LINE = 6
STATUS_Y = 27
_strips = SMALL.strips


def centre(canvas: "Canvas", text: str, x: int, width: int, y: int, colour: int) -> None:
    columns = _strips(text)[0]
    spare = width - len(columns)
    if spare < 0:
        columns = _strips(SMALL.fit(text, width))[0]
        spare = width - len(columns)
    canvas.strip(columns, x + spare // 2, y, colour)


def keyed(canvas: "Canvas", text: str, x: int, y: int, colour: int) -> None:
    """A choice, whose key must not be read as part of it: "1 555"."""
    SMALL.draw(canvas, text, x, y, colour)
    if text[1:2] == " ":
        SMALL.draw(canvas, text[0], x, y, MAGENTA)


def prompt(canvas: "Canvas", text: str, colour: int) -> None:
    """The bottom line. A key, as in "# pick  * back", stands out from what it does."""
    columns, keys = _prompt_parts(text)
    x = (WIDTH - len(columns)) // 2
    canvas.strip(columns, x, STATUS_Y, colour)
    for offset, key in keys:
        canvas.strip(key, x + offset, STATUS_Y, YELLOW)


def _split_prompt(text: str) -> tuple[bytes, list[tuple[int, bytes]]]:
    """The columns of what fits, and of each key with its offset."""
    text = SMALL.fit(text, WIDTH)
    keys, x = [], 0
    for part in text.split("  "):
        if part[1:2] == " " and part[0] in "ABCD#*0":
            keys.append((x, _strips(part[0])[0]))
        x += SMALL.width(part + "  ") + 1
    return _strips(text)[0], keys


_prompt_parts = remembering(_split_prompt, 4)


def ends(
    canvas: "Canvas", left: str, right: str, x: int, width: int, y: int, colours: tuple[int, int]
) -> None:
    """Text at both ends of a line. The left gives way."""
    if right:
        columns = _strips(right)[0]
        width -= len(columns)
        canvas.strip(columns, x + width, y, colours[1])
        width -= 3
    if left:
        columns = _strips(left)[0]
        if len(columns) > width:
            columns = _strips(SMALL.fit(left, width))[0]
        canvas.strip(columns, x, y, colours[0])
