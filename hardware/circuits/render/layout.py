"""Places each part's body and pads in the wiring picture, and routes the wires between them."""

from dataclasses import dataclass
from itertools import product

from ..model import RAILS, Cell, Circuit, Part, Pin, Shape
from .router import Router, RoutingError

# The cells that a rail's flag takes beside its pad.
FLAG = 2
_MARGIN = 6


@dataclass(frozen=True)
class Pad:
    pin: Pin
    net: str
    cell: Cell
    # -1 on the left of the body and 1 on the right.
    side: int


@dataclass(frozen=True)
class Layout:
    columns: range
    rows: range
    wires: dict[str, list[list[Cell]]]


def width(part: Part) -> int:
    return {Shape.LEGS: 5, Shape.PICO: 8, Shape.SIDES: 14}.get(part.kind.shape, 6)


def _places(shape: Shape, index: int, count: int) -> list[tuple[int, int]]:
    """Return (side, row) for each of a pin's pads."""
    half = count // 2
    match shape:
        case Shape.DIP | Shape.PICO:
            return [(-1, index) if index < half else (1, count - 1 - index)]
        case Shape.SIDES | Shape.LEGS:
            return [(-1 if index < half else 1, index % half)]
        case Shape.ZIGZAG:
            return [(1 if index % 2 else -1, index // 2)]
        case Shape.ROW:
            return [(-1, index)]
        case Shape.THROUGH:
            return [(-1, index), (1, index)]


def pads(part: Part) -> list[Pad]:
    (x, y), found = part.at, []
    for pin in part.kind.pins:
        for side, row in _places(part.kind.shape, pin.number - 1, len(part.kind.pins)):
            side = -side if part.flip else side
            found.append(Pad(pin, part.net(pin), (x + width(part) * (side > 0), y + row), side))
    return found


def height(part: Part) -> int:
    return max(pad.cell[1] for pad in pads(part)) - part.at[1]


def covered(part: Part) -> set[Cell]:
    """The cells under its body, title and flags."""
    x, y = part.at
    top = y if part.kind.shape is Shape.LEGS else y - (3 if part.kind.shape is Shape.PICO else 1)
    cells = set(product(range(x, x + width(part) + 1), range(top, y + height(part) + 1)))
    for pad in pads(part):
        if pad.net in RAILS:
            cells |= {(pad.cell[0] + pad.side * n, pad.cell[1]) for n in range(1, FLAG + 1)}
    return cells


def _route(taken: set[Cell], nets: dict[str, list[list[Pad]]]) -> dict[str, list[list[Cell]]]:
    def span(net: str) -> int:
        cells = [pad.cell for pin in nets[net] for pad in pin]
        return sum(max(axis) - min(axis) for axis in zip(*cells, strict=True))

    # Route short wires first, as long ones have more options. A blocked wire moves to the front.
    order = sorted(nets, key=span)
    columns, rows = _around(taken, _MARGIN)
    for _ in nets:
        router = Router(set(product(columns, rows)) - taken)
        for pad in (pad for pins in nets.values() for pin in pins for pad in pin):
            router.reserve(pad.net, pad.cell, pad.side)
        wires = {}
        try:
            for net in order:
                wires[net] = list(router.join(net, [[p.cell for p in pin] for pin in nets[net]]))
        except RoutingError:
            order.insert(0, order.pop(len(wires)))
        else:
            return wires
    raise RoutingError(f"No room for {order[0]} in the wiring picture: move its parts apart")


def _around(cells: set[Cell], margin: int) -> list[range]:
    return [range(min(axis) - margin, max(axis) + margin + 1) for axis in zip(*cells, strict=True)]


def lay_out(circuit: Circuit) -> Layout:
    taken = {cell for part in circuit.parts for cell in covered(part)}
    nets = {
        net: [[pad for pad in pads(part) if pad.pin == pin] for part, pin in pins]
        for net, pins in circuit.nets().items()
        if net not in RAILS
    }
    wires = _route(taken, nets)
    used = taken | {cell for paths in wires.values() for path in paths for cell in path}
    columns, rows = _around(used, 2)
    return Layout(columns, rows, wires)
