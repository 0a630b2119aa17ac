"""The case's drawing, from the front and in section, and its table of sizes."""

from itertools import product

from ..cases import BUTTON_HOLE, GUARD, PLY, SCREW_INSET, Case
from .svg import INK, Svg
from .tables import table

_WOOD, _CLEAR = "#f1dfbc", "#1e88e5"
_TEXT = 6
_GAP = 70


def _dimension(svg: Svg, x: float, y: float, across: int, down: int) -> None:
    tick = "m0 -2v4m0 -2" if across else "m-2 0h4m-2 0"
    svg.add("path", d=f"M{x} {y}{tick}l{across} {down}{tick}", stroke=INK, stroke_width=0.4)
    at = (x + across / 2, y - 5) if across else (x - 8, y + down / 2)
    svg.text(*at, str(across or down), _TEXT)


def _screws(case: Case) -> list[tuple[int, int]]:
    guard = case.guard
    xs = (guard.x + SCREW_INSET, guard.x + guard.width - SCREW_INSET)
    return list(product(xs, (guard.y + SCREW_INSET, guard.y + guard.height - SCREW_INSET)))


def _front(svg: Svg, case: Case) -> None:
    svg.rect(0, 0, case.width, case.height, fill=_WOOD, stroke=INK, stroke_width=0.6)
    for area in case.areas:
        size = (area.x, area.y, area.width, area.height)
        svg.rect(*size, fill="#555" if area.is_cut else "#fff", stroke=INK, stroke_width=0.3)
        if area.height > 2 * _TEXT:
            middle = (area.x + area.width / 2, area.y + area.height / 2)
            svg.text(*middle, area.name, _TEXT, fill="#fff" if area.is_cut else INK)
    for x, y in case.holes():
        svg.add("circle", cx=x, cy=y, r=BUTTON_HOLE / 2, fill="#555")
    guard = case.guard
    svg.rect(guard.x, guard.y, guard.width, guard.height, fill=_CLEAR, fill_opacity="0.18")
    for x, y in _screws(case):
        svg.add("circle", cx=x, cy=y, r=2.5, fill="#555")
    _dimension(svg, 0, -7, case.width, 0)
    _dimension(svg, -7, 0, 0, case.height)
    svg.text(case.width / 2, case.height + 9, "Front. Dark is cut out; blue is the guard.", _TEXT)


def _section(svg: Svg, case: Case, x: int) -> None:
    guard, deep = case.guard, case.depth + 2 * PLY
    svg.rect(x, 0, deep, case.height, fill=_WOOD, stroke=INK, stroke_width=0.6)
    inside = (x + PLY, PLY, case.depth, case.height - 2 * PLY)
    svg.rect(*inside, fill="#fff", stroke=INK, stroke_width=0.3)
    for area in case.areas:
        if area.is_cut:
            svg.rect(x, area.y, PLY, area.height, fill="#555")
    for _, y in case.holes()[:1]:
        svg.rect(x, y - BUTTON_HOLE / 2, PLY, BUTTON_HOLE, fill="#555")
    for _, y in _screws(case)[:2]:
        svg.rect(x - case.spacer, y - 3, case.spacer, 6, fill="#999")
    svg.rect(x - case.spacer - GUARD, guard.y, GUARD, guard.height, fill=_CLEAR)
    _dimension(svg, x, -7, deep, 0)
    _dimension(svg, x - case.spacer, -7, case.spacer, 0)
    svg.text(x + deep / 2, case.height + 9, "Section", _TEXT)


def drawing(case: Case) -> str:
    svg = Svg()
    _front(svg, case)
    _section(svg, case, case.width + _GAP)
    width = case.width + _GAP + case.depth + 2 * PLY + 35
    return svg.document((-25, -20, width, case.height + 38), 2)


def sizes(case: Case) -> str:
    guard = case.guard
    rows = [
        (f"Front and back, {PLY} mm plywood", f"{case.width} x {case.height}", ""),
        ("Top and bottom", f"{case.width} x {case.depth}", ""),
        ("Two sides", f"{case.height - 2 * PLY} x {case.depth}", ""),
        *((a.name, f"{a.width} x {a.height}", f"{a.x}, {a.y}") for a in case.areas),
    ]
    if holes := case.holes():
        middles = " ".join(f"({x}, {y})" for x, y in holes)
        rows.append(("Buttons", f"{BUTTON_HOLE} across", f"Middles at {middles}"))
    name = f"Guard, {GUARD} mm polycarbonate on {case.spacer} mm spacers"
    rows.append((name, f"{guard.width} x {guard.height}", f"{guard.x}, {guard.y}"))
    rows.append(("The guard's bolts", "5 across", f"{SCREW_INSET} in from its edges"))
    return table(("Piece", "Size in mm", "From the front's left and top"), rows)
