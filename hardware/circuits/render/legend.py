"""The keypad's legend and the buttons' labels, at actual size."""

from scoreboard import builds

from .. import meanings
from ..cases import BUTTON_PITCH, KEYPAD_SIZE, LABEL_SIZE, LEGEND_SIZE
from .svg import INK, Svg

# Fits inside the margins of A4 and of Letter.
_PAGE_WIDTH, _EDGE = 170, 5
_RULER = 100
_NUMBER, _LIST = "#b3151b", "#12529c"


def _keypad(svg: Svg, x: float, y: float) -> None:
    svg.rect(x, y, *LEGEND_SIZE, fill="none", stroke=INK, stroke_width=0.2)
    for row, (keys, meaning) in enumerate(meanings.EXAMPLES.items()):
        middle = y + 6 + 5.9 * row
        svg.text(x + 24, middle, keys, 4.2, text_anchor="end", font_weight=700)
        svg.text(x + 28, middle, meaning, 4.2, text_anchor="start")
    svg.text(x + 4, y + 67, "Black: on its own", 3, text_anchor="start")
    svg.text(x + 30, y + 67, "Red: after a number", 3, text_anchor="start", fill=_NUMBER)
    svg.text(x + 4, y + 72, "Blue italic: in a list", 3, text_anchor="start", fill=_LIST)

    left = x + LEGEND_SIZE[0] - KEYPAD_SIZE[0]
    width, height = ((size - 3) / 4 for size in KEYPAD_SIZE)
    for row, names in enumerate(builds.KEYPAD):
        for column, key in enumerate(names):
            a, b = left + 2 + width * column, y + 2 + height * row
            svg.rect(a, b, width - 1, height - 1, rx=1.5, fill="none", stroke=INK, stroke_width=0.3)
            middle = a + (width - 1) / 2
            if key not in meanings.ALONE:
                svg.text(middle, b + (height - 1) / 2, key, 7, font_weight=700)
                continue
            svg.text(middle, b + 3.4, key, 5, font_weight=700)
            svg.text(middle, b + 8, meanings.ALONE[key], 2.9)
            svg.text(middle, b + 11.4, meanings.AFTER_A_NUMBER[key], 2.9, fill=_NUMBER)
            if key in meanings.IN_A_LIST:
                word = meanings.IN_A_LIST[key]
                svg.text(middle, b + 14.8, word, 2.9, fill=_LIST, font_style="italic")


def _buttons(svg: Svg, x: float, y: float, has_lists: bool) -> None:
    svg.rect(x, y, *LABEL_SIZE, fill="none", stroke=INK, stroke_width=0.2)
    for index, name in enumerate(builds.BUTTONS):
        middle = x + BUTTON_PITCH * (index + 0.5)
        svg.text(middle, y + 6, name.upper(), 7, font_weight=700)
        svg.text(middle, y + 13, meanings.BUTTONS[name], 4)
        if has_lists:
            word = f"in a list: {meanings.IN_A_LIST[name]}"
            svg.text(middle, y + 18, word, 3.2, fill=_LIST, font_style="italic")


def legend(build: str) -> str:
    svg, y = Svg(), _EDGE
    record = builds.Build(build)
    if record.input != builds.RIBBONS:
        _keypad(svg, _EDGE, y)
        y += LEGEND_SIZE[1] + _EDGE
    if record.input != builds.KEYS:
        _buttons(svg, _EDGE, y, has_lists=record.display != builds.NONE)
        y += LABEL_SIZE[1] + _EDGE
    svg.rect(_EDGE, y, _RULER, 1)
    advice = f"Print at 100%. This bar must measure {_RULER} mm."
    svg.text(_EDGE, y + 5, advice, 3.5, text_anchor="start")
    return svg.document((0, 0, _PAGE_WIDTH, y + 10), 1, "mm")
