"""Lines of small text on the panel, and its colours."""

from ..fonts import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...parts import Canvas

RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(1, 8)
WIDTH = 64
LINE = 6
STATUS_Y = 27


def centre(canvas: "Canvas", text: str, x: int, width: int, y: int, colour: int) -> None:
    text = SMALL.fit(text, width)
    SMALL.draw(canvas, text, x + (width - SMALL.width(text)) // 2, y, colour)


def keyed(canvas: "Canvas", text: str, x: int, y: int, colour: int) -> None:
    """A choice, whose key must not be read as part of it: "1 555"."""
    SMALL.draw(canvas, text, x, y, colour)
    if text[1:2] == " ":
        SMALL.draw(canvas, text[0], x, y, MAGENTA)


def prompt(canvas: "Canvas", text: str, colour: int) -> None:
    """The bottom line. A key, as in "# pick  * back", stands out from what it does."""
    text = SMALL.fit(text, WIDTH)
    x = (WIDTH - SMALL.width(text)) // 2
    SMALL.draw(canvas, text, x, STATUS_Y, colour)
    for part in text.split("  "):
        if part[1:2] == " " and part[0] in "ABCD#*0":
            SMALL.draw(canvas, part[0], x, STATUS_Y, YELLOW)
        x += SMALL.width(part + "  ") + 1


def ends(
    canvas: "Canvas", left: str, right: str, x: int, width: int, y: int, colours: tuple[int, int]
) -> None:
    """Text at both ends of a line. The left gives way."""
    if right:
        width -= SMALL.width(right)
        SMALL.draw(canvas, right, x + width, y, colours[1])
        width -= 3
    if left:
        SMALL.draw(canvas, SMALL.fit(left, width), x, y, colours[0])
