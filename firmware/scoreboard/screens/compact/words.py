"""Words are fitted to lines of eight letters or so."""

from scoreboard.screens.compact.reel import GAP, WIDTH
from scoreboard.screens.fonts import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.screens.compact.reel import Pages

# Three letters: any fewer are not a name.
LEAST_NAME = 11


def sentence_pages(text: str, footer: str = "") -> "Pages":
    """Whole words, two lines at a time. A word that is too long has a line to slide on."""
    lines: list[str] = []
    for word in text.split():
        if lines and SMALL.width(lines[-1] + " " + word) <= WIDTH:
            lines[-1] += " " + word
            continue
        if len(lines) == 2:
            yield lines[0], lines[1]
            lines = []
        lines.append(word)
    lines += ["", ""]
    yield lines[0], lines[1]
    if footer:
        hints = parts_of(footer) + [""]
        yield hints[0], hints[1]


def parts_of(text: str) -> list[str]:
    return [part for part in text.split("  ") if part.strip()]


def room_beside(figure: str) -> int:
    """For a name. If that leaves it too little, the line will slide instead."""
    return max(LEAST_NAME, WIDTH - GAP - SMALL.width(figure)) if figure else WIDTH


def keyed(choice: str) -> str:
    """With no colour to set it apart, a key must not be read as part of its choice: "1:555"."""
    if choice[1:2] == " " and choice[0] in "0123456789ABCD":
        return choice[0] + ":" + choice[2:]
    return choice


def tail(typed: str) -> str:
    """The end of what is being typed is what must be seen."""
    while SMALL.width(typed) > WIDTH:
        typed = "<" + typed[2:]
    return typed
