"""Shows pages one after another, and slides a line that is too long."""

from scoreboard.screens.fonts import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from scoreboard.hal import Canvas

    # Text, or text for each end of the line, or whatever a function paints.
    Line = str | tuple[str, str] | Callable[[Canvas], None]
    Pages = Iterator[tuple[Line, Line]]

WIDTH = 32
LIT = 1
GAP = 3
TOP_Y, BOTTOM_Y = 2, 10
# Just under a beat, so that a scene of one page keeps the console's time.
PAGE_MS = 1400
# About five letters a second.
STEP_MS = 45
_REST_MS = PAGE_MS // 2


class Reel:
    """A page is worked out only when its turn comes, so a key waits for one page at most.

    `place` is (row, rows) of a list, which is marked along the bottom edge.
    """

    def __init__(
        self, canvas: "Canvas", pages: "Pages", place: tuple[int, int] | None = None
    ) -> None:
        self._canvas = canvas
        self._pages = pages
        self._place = place
        self._lines: list[Line] = []
        # How many columns of each line do not fit, and how far the page has slid.
        self._over = [0, 0]
        self._slid = 0
        self._began = 0
        self._turn(0)

    def play(self, ms: int) -> bool:
        """Draw what is due `ms` after the first page. Return whether there is more to be read."""
        steps = self._over[0] + self._over[1]
        sliding = ms - self._began - _REST_MS
        slid = max(0, min(sliding // STEP_MS, steps))
        if slid != self._slid:
            self._slid = slid
            self._paint()
        return sliding < steps * STEP_MS + _REST_MS or self._turn(ms)

    def _turn(self, ms: int) -> bool:
        for page in self._pages:
            self._lines = [_joined(line) for line in page]
            self._over = [
                max(0, SMALL.width(line) - WIDTH) if isinstance(line, str) else 0
                for line in self._lines
            ]
            self._began, self._slid = ms, 0
            self._paint()
            return True
        return False

    def _paint(self) -> None:
        canvas, slid = self._canvas, self._slid
        canvas.clear()
        # The top line slides first: nobody can read two at once.
        for line, over, y in zip(self._lines, self._over, (TOP_Y, BOTTOM_Y)):
            if isinstance(line, str):
                _draw_text(canvas, line, y, min(slid, over), over)
            elif isinstance(line, tuple):
                SMALL.draw(canvas, line[0], 0, y, LIT)
                SMALL.draw(canvas, line[1], WIDTH - SMALL.width(line[1]), y, LIT)
            else:
                line(canvas)
            slid = max(0, slid - over)
        if self._place and self._place[1] > 1:
            row, rows = self._place
            canvas.box(WIDTH * row // rows, 0, max(1, WIDTH // rows), 1, LIT)
        canvas.show()


def _opening(text: str) -> str:
    """The start of a line, without any number that the edge would cut: 250 must not read 25."""
    words = text.split(" ")
    used = -GAP
    for count, word in enumerate(words):
        used += GAP + SMALL.width(word)
        if used > WIDTH:
            return " ".join(words[:count]) if count and _has_digit(word) else text
    return text


def _closing(text: str) -> str:
    """The end of a line, likewise."""
    words = text.split(" ")
    used = -GAP
    for count, word in enumerate(reversed(words)):
        used += GAP + SMALL.width(word)
        if used > WIDTH:
            return " ".join(words[-count:]) if count and _has_digit(word[-3:]) else text
    return text


def _has_digit(word: str) -> bool:
    return any(letter.isdigit() for letter in word)


def _joined(line: "Line") -> "Line":
    """Two ends that would meet become one line, which slides."""
    if isinstance(line, tuple) and line[1] and SMALL.width(" ".join(line)) > WIDTH:
        return " ".join(line)
    if isinstance(line, tuple) and SMALL.width(line[0]) > WIDTH:
        return line[0]
    return line


def _draw_text(canvas: "Canvas", text: str, y: int, slid: int, over: int) -> None:
    if not over:
        x = (WIDTH - SMALL.width(text)) // 2
    elif slid == over:
        text = _closing(text)
        x = WIDTH - SMALL.width(text)
    else:
        text, x = text if slid else _opening(text), -slid
    first = max(0, -x)
    canvas.strip(SMALL.strips(text)[0][first : first + WIDTH], x + first, y, LIT)
