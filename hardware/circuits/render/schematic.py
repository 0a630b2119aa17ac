"""The schematic: a frame for each block, in which wires of one name are joined."""

import re
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Final

import schemdraw
from schemdraw import elements as elm

from ..model import GND, V3, Block, Circuit, Figure, Part, Pin, Role, Shape
from .wiring import RAIL_COLOURS

_Point = tuple[float, float]
_SYMBOLS: dict[str, Callable[[], elm.Element2Term]] = {
    "resistor": elm.ResistorIEC,
    "capacitor": elm.Capacitor,
    "electrolytic": partial(elm.Capacitor2, polar=True),
    "diode": elm.Diode,
    "schottky": elm.Schottky,
    "fuse": elm.FuseIEEE,
    "button": elm.Button,
    "piezo": elm.Crystal,
}
_ALIGNMENTS: Final = ("center", "left", "right")
_PAGE = 50.0
_ROW, _BOX = 0.8, 3.8
# The width beside a box for a net's name, and for a part with a name on each side.
_NAME, _ATTACHED = 3.4, 9.6
_STEP = 3.2


def _sides(part: Part) -> tuple[list[Pin], list[Pin]]:
    pins = list(part.kind.pins)
    if part.kind.shape is Shape.PICO:
        return pins[:20], pins[:19:-1]
    if part.kind.shape is Shape.SIDES:
        pins = [pin for pin in pins if pin.role is not Role.PASSIVE]
    left = [pin for pin in pins if pin.role is Role.INPUT]
    return left, [pin for pin in pins if pin not in left]


def _attached(figure: Figure, pin: Pin) -> Part | None:
    net = figure[0].net(pin)
    near = (part for part in figure[1:] if net in part.nets.values() and net not in RAIL_COLOURS)
    return next(near, None)


def _side_width(figure: Figure, pins: list[Pin]) -> float:
    if any(_attached(figure, pin) for pin in pins):
        return _ATTACHED
    return _NAME if pins else 0.3


def _chain(figure: Figure) -> list[tuple[Part, str, bool]]:
    """Return each part, the net that it starts from, and whether it is in series."""
    net, links = figure[0].net(figure[0].kind.pins[0]), []
    for part in figure:
        through = part.other_net(net) not in (GND, V3)
        links.append((part, net, through))
        net = part.other_net(net) if through else net
    return links


def _reaches(figure: Figure, rail: str) -> bool:
    return any(part.other_net(net) == rail for part, net, _ in _chain(figure))


def _above(figure: Figure) -> float:
    return 2.4 if _reaches(figure, V3) else 1.3


def _size(figure: Figure) -> _Point:
    if figure[0].kind.shape is Shape.LEGS:
        return _STEP * len(figure) + 3.6, _above(figure) + (3.0 if _reaches(figure, GND) else 0.8)
    left, right = _sides(figure[0])
    rows = max(len(left), len(right))
    return _side_width(figure, left) + _BOX + _side_width(figure, right), _ROW * rows + 1.6


class _Sheet:
    def __init__(self) -> None:
        self.drawing = schemdraw.Drawing(canvas="svg", show=False)
        self.drawing.config(lw=1, bgcolor="white", inches_per_unit=0.36, margin=0.8)

    def text(self, at: _Point, text: str, side: int, size: float = 9, colour: str = "") -> None:
        """Draw text from `at` towards `side` (-1 or 1), or centred if that is 0."""
        # Placed by its baseline, which is all that some viewers understand.
        label = elm.Label().at((at[0] + 0.08 * (side < 0) * side, at[1] - size / 72)).theta(0)
        self.drawing.add(
            label.label(
                text,
                ofst=(0, 0),
                fontsize=size,
                halign=_ALIGNMENTS[side],
                valign="base",
                color=colour or None,
            )
        )

    def name(self, at: _Point, net: str, side: int) -> None:
        self.text(at, net, side, colour=RAIL_COLOURS.get(net, "#1565c0"))

    def line(self, start: _Point, end: _Point) -> None:
        self.drawing.add(elm.Line().endpoints(start, end))

    def rect(self, x: float, y: float, width: float, height: float, colour: str) -> None:
        self.drawing.add(elm.Rect((0, 0), (width, -height)).at((x, y)).theta(0).color(colour))

    def symbol(self, part: Part, net: str, start: _Point, end: _Point) -> None:
        """Draw a part with two legs, putting the one on `net` at `start`."""
        # Schemdraw starts a symbol from its anode or its positive leg.
        if net in (part.nets.get("K"), part.nets.get("-")):
            start, end = end, start
        self.drawing.add(_SYMBOLS[part.kind.symbol]().endpoints(start, end))

    def pin(self, figure: Figure, pin: Pin, x: float, y: float, side: int) -> None:
        net, attached = figure[0].net(pin), _attached(figure, pin)
        self.text((x - 0.2 * side, y), pin.name, -side)
        if figure[0].kind.shape is not Shape.SIDES:
            self.text((x + 0.2 * side, y + 0.2), str(pin.number), side, 7)
        if attached:
            self.symbol(attached, net, (x, y), (x + 7.0 * side, y))
            self.name((x + 0.8 * side, y + 0.26), net, side)
            self.text((x + 4.15 * side, y + 0.26), attached.title, side)
            self.name((x + 7.1 * side, y), attached.other_net(net), side)
            return
        self.line((x, y), (x + 0.7 * side, y))
        if net:
            self.name((x + 0.9 * side, y), net, side)

    def box(self, figure: Figure, x: float, y: float) -> None:
        left, right = _sides(figure[0])
        x += _side_width(figure, left)
        suffix = ", with optional resistors" * any(part.optional for part in figure)
        self.text((x, y - 0.4), figure[0].title + suffix, 1, 10)
        self.rect(x, y - 0.8, _BOX, _ROW * max(len(left), len(right)) + 0.25, "black")
        for pins, edge, side in ((left, x, -1), (right, x + _BOX, 1)):
            for row, pin in enumerate(pins):
                self.pin(figure, pin, edge, y - 1.3 - _ROW * row, side)

    def chain(self, figure: Figure, x: float, y: float) -> None:
        x, y, links = x + 2.2, y - _above(figure), _chain(figure)
        self.name((x - 0.1, y), links[0][1], -1)
        for index, (part, net, through) in enumerate(links, 1):
            far, last = part.other_net(net), index == len(links)
            if through:
                self.symbol(part, net, (x, y), (x + _STEP, y))
                self.text((x + _STEP / 2, y + 0.85), part.title, 0)
                self.name((x + _STEP - 0.5, y + 0.26), far, 1)
            else:
                way = 1 if far == V3 else -1
                end = (x + 1, y + 1.6 * way)
                self.line((x, y), (x + (1 if last else _STEP), y))
                self.symbol(part, net, (x + 1, y), end)
                self.text((x + 1.6, y + 0.8 * way + 0.22), part.ref, 1)
                self.text((x + 1.6, y + 0.8 * way - 0.22), part.label or part.kind.value, 1)
                if not last:
                    self.drawing.add(elm.Dot(radius=0.07).at((x + 1, y)))
                if far == GND:
                    self.drawing.add(elm.Ground().at(end).theta(0))
                else:
                    self.name((end[0], end[1] + 0.3), far, 0)
            x += _STEP

    def block(self, block: Block, x: float, y: float) -> None:
        places, (width, height) = _pack([_size(figure) for figure in block.figures], _PAGE - 1)
        self.rect(x, y, width + 0.6, height + 1.2, "#aaa")
        self.text((x + 0.3, y - 0.5), block.title + " (optional)" * block.optional, 1, 13)
        for figure, (across, down) in zip(block.figures, places, strict=True):
            draw = self.chain if figure[0].kind.shape is Shape.LEGS else self.box
            draw(figure, x + 0.4 + across, y - 1.1 - down)


def _pack(sizes: list[_Point], limit: float) -> tuple[list[_Point], _Point]:
    """Place each rectangle as high as it fits. Return their positions and the total size."""
    boxes: list[tuple[float, float, float, float]] = []
    for width, height in sizes:
        lefts, tops = ([0.0, *(box[edge] for box in boxes)] for edge in (2, 3))
        y, x = min(
            (y, x)
            for x, y in product(lefts, tops)
            if x + width <= limit
            and all(
                x >= right or y >= bottom or x + width <= left or y + height <= top
                for left, top, right, bottom in boxes
            )
        )
        boxes.append((x, y, x + width, y + height))
    return [box[:2] for box in boxes], (max(b[2] for b in boxes), max(b[3] for b in boxes))


def _shrink(svg: str) -> str:
    """Drops needless digits, which may differ between machines, and redundant styles."""
    svg = re.sub(r"-?\d+\.\d+(e-\d+)?", lambda n: f"{round(float(n[0]) + 1e-6, 1) + 0.0:g}", svg)
    svg = re.sub(r"stroke-(width:1|dasharray:-|line\w+:round);", "", svg)
    font = ' font-family="sans"'
    svg = svg.replace(font, "").replace("<svg", '<svg font-family="Helvetica,Arial,sans-serif"')
    return re.sub("<(path|text|circle|polygon)", r"\n<\1", svg) + "\n"


def schematic(circuit: Circuit) -> str:
    # Otherwise the file would depend on which optional packages are installed.
    schemdraw.svgconfig.text = "text"
    sheet = _Sheet()
    sheet.text((0, 1.5), f"Chalker: the {circuit.build} build", 1, 16)
    sheet.text((0, 0.6), "Wires of one name are joined. A pin with no name is left open.", 1, 10)
    sizes = [_pack([*map(_size, block.figures)], _PAGE - 1)[1] for block in circuit.blocks]
    places, _ = _pack([(width + 1, height + 1.6) for width, height in sizes], _PAGE)
    for block, (x, y) in zip(circuit.blocks, places, strict=True):
        sheet.block(block, x, -y)
    return _shrink(sheet.drawing.get_imagedata("svg").decode())
