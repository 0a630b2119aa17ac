"""The LED panel as text: in colour for a terminal, and plain for anywhere else."""

from functools import cache

from rich.style import Style
from rich.text import Text

from chalker.sim.canvas import PixelCanvas

COLUMNS = 64
# Indexed by the canvas's colour.
PALETTE = ("#141414", "#ff3020", "#20e840", "#ffd820", "#4060ff", "#ff50e0", "#30e0f0", "#ffffff")


def _pixel_pairs(canvas: PixelCanvas) -> list[list[tuple[int, int]]]:
    """Return the (upper, lower) pixels of each character cell. A small display is enlarged."""
    shown = canvas.shown if canvas.brightness else bytes(len(canvas.shown))
    width, times = canvas.width, COLUMNS // canvas.width
    rows = [
        [pixel for pixel in shown[top : top + width] for _ in range(times)]
        for top in range(0, len(shown), width)
        for _ in range(times)
    ]
    return [list(zip(*pair, strict=True)) for pair in zip(rows[::2], rows[1::2], strict=True)]


@cache
def _style(upper: int, lower: int) -> Style:
    return Style(color=PALETTE[upper], bgcolor=PALETTE[lower])


def in_colour(canvas: PixelCanvas) -> Text:
    rows = [Text.assemble(*(("▀", _style(*pair)) for pair in row)) for row in _pixel_pairs(canvas)]
    return Text("\n", no_wrap=True).join(rows)


def cells_for(encoding: str) -> str:
    return " ▀▄█" if encoding.lower().startswith("utf") else " ',#"


def plain(canvas: PixelCanvas, cells: str = " ▀▄█") -> str:
    """Draw without colour. `cells` has the characters for neither, upper, lower and both pixels."""
    return "\n".join(
        "".join(cells[bool(upper) + 2 * bool(lower)] for upper, lower in row).rstrip()
        for row in _pixel_pairs(canvas)
    )
