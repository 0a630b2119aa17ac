"""Tell a bridge's two ribbons apart, from which lines the beds join."""

from collections.abc import Collection

from chalker.maps import Cells, Contact
from scoreboard.features.maps.grids import as_setting
from scoreboard.features.maps.wiring import format_lines


def split(pairs: Collection[Contact], seen: Collection[Contact] = ()) -> list[set[int]] | None:
    """[the lines that drive, those that are sensed]; None if a pair joins two of one ribbon.

    `seen` has the (driven, sensed) pairs that were found closed. Behind diodes a contact shows from
    one end only, which must then drive. Otherwise the fewer lines do, so each settles for longer.
    """
    driven: set[int] = set()
    sensed: set[int] = set()
    for start, _ in sorted(pairs):
        if start in driven | sensed:
            continue
        near, far = _ribbons_from(start, pairs)
        if near & far:
            return None
        forward = sum(a in near and b in far and (b, a) not in seen for a, b in seen)
        backward = sum(a in far and b in near and (b, a) not in seen for a, b in seen)
        # A brief touch may be seen from one end by chance, so most contacts must agree.
        joined = len({frozenset(pair) for pair in seen if pair[0] in near | far})
        has_diodes = 2 * abs(forward - backward) > joined
        if backward > forward if has_diodes else len(far) < len(near):
            near, far = far, near
        driven |= near
        sensed |= far
    return [driven, sensed]


def as_settings(cells: Cells, seen: Collection[Contact]) -> dict[str, str]:
    """For a map whose contacts are pairs of lines, in either order."""
    sides = split(cells, seen)
    assert sides
    rows, columns = sorted(sides[0]), sorted(sides[1])
    grid: Cells = {}
    for (one, other), cell in cells.items():
        line, sense = (one, other) if one in rows else (other, one)
        grid[rows.index(line), columns.index(sense)] = cell
    return {"dartboard": as_setting(grid), "lines": format_lines([tuple(rows), tuple(columns)])}


def _ribbons_from(start: int, pairs: Collection[Contact]) -> tuple[set[int], set[int]]:
    """The lines that are an even number of contacts from `start`, and those an odd number."""
    both_ways = [*pairs, *((b, a) for a, b in pairs)]
    near: set[int] = {start}
    while True:
        far = {b for a, b in both_ways if a in near}
        further = {b for a, b in both_ways if a in far}
        if further <= near:
            return near, far
        near |= further
