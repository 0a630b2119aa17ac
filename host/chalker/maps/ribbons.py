"""Work out which GPIOs each of a dartboard's two ribbon cables is on, in the bridge build.

Every bed joins a line of one ribbon to a line of the other, so the lines form a bipartite graph.
"""

from collections.abc import Collection

from chalker.maps import Cells, Contact
from scoreboard.features.maps.grids import as_setting
from scoreboard.features.maps.wiring import format_lines


def split(pairs: Collection[Contact], seen: Collection[Contact] = ()) -> list[set[int]] | None:
    """Return [driven lines, sensed lines], or None if a pair joins two lines of one ribbon.

    `seen` has the (driven, sensed) pairs that were found closed. With diodes, a contact is seen in
    one direction only, which decides the ribbon to drive. Without them the smaller ribbon is
    driven, so that each line has longer to settle.
    """
    driven: set[int] = set()
    sensed: set[int] = set()
    for start, _ in sorted(pairs):
        if start in driven | sensed:
            continue
        this_ribbon, other_ribbon = _ribbons_from(start, pairs)
        if this_ribbon & other_ribbon:
            return None
        forward = sum(
            a in this_ribbon and b in other_ribbon and (b, a) not in seen for a, b in seen
        )
        backward = sum(
            a in other_ribbon and b in this_ribbon and (b, a) not in seen for a, b in seen
        )
        # A brief touch may be seen in one direction by chance, so most contacts must agree.
        contact_count = len(
            {frozenset(pair) for pair in seen if pair[0] in this_ribbon | other_ribbon}
        )
        has_diodes = 2 * abs(forward - backward) > contact_count
        if backward > forward if has_diodes else len(other_ribbon) < len(this_ribbon):
            this_ribbon, other_ribbon = other_ribbon, this_ribbon
        driven |= this_ribbon
        sensed |= other_ribbon
    return [driven, sensed]


def as_settings(cells: Cells, seen: Collection[Contact]) -> dict[str, str]:
    """Return the `dartboard` and `lines` settings for a map keyed by unordered pairs of GPIOs."""
    sides = split(cells, seen)
    assert sides
    rows, columns = sorted(sides[0]), sorted(sides[1])
    grid: Cells = {}
    for (one, other), cell in cells.items():
        line, sense = (one, other) if one in rows else (other, one)
        grid[rows.index(line), columns.index(sense)] = cell
    return {"dartboard": as_setting(grid), "lines": format_lines([tuple(rows), tuple(columns)])}


def _ribbons_from(start: int, pairs: Collection[Contact]) -> tuple[set[int], set[int]]:
    """Return the lines an even number of contacts from `start`, and those an odd number."""
    both_ways = [*pairs, *((b, a) for a, b in pairs)]
    this_ribbon: set[int] = {start}
    while True:
        other_ribbon = {b for a, b in both_ways if a in this_ribbon}
        reached = {b for a, b in both_ways if a in other_ribbon}
        if reached <= this_ribbon:
            return this_ribbon, other_ribbon
        this_ribbon |= reached
