"""Lays wires on a grid. Two nets meet only where they cross at right angles."""

import heapq
from collections.abc import Iterator
from itertools import pairwise

from ..model import Cell

_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_BEND, _CROSSING = 4, 2
_ACROSS, _DOWN = 0, 1
# A cell, and the step that entered it.
_State = tuple[Cell, Cell]


class RoutingError(ValueError):
    pass


class Router:
    def __init__(self, free: set[Cell]) -> None:
        self._free = free
        self._pads: set[Cell] = set()
        # The net that owns each cell in each of the two directions. A corner or an end takes both.
        self._owners: dict[tuple[Cell, int], str] = {}

    def reserve(self, net: str, pad: Cell, outwards: int) -> None:
        """Reserve a pad, and the cell that leads out of it, for its net."""
        self._free.add(pad)
        self._pads.add(pad)
        self._owners[pad, _ACROSS] = self._owners[pad, _DOWN] = net
        self._owners.setdefault(((pad[0] + outwards, pad[1]), _ACROSS), net)

    def join(self, net: str, pins: list[list[Cell]]) -> Iterator[list[Cell]]:
        """Yield a wire from any pad of each pin to the first pin or to an earlier wire."""
        tree, waiting = set(pins[0]), pins[1:]
        while waiting:
            pads = min(waiting, key=lambda pads: min(_distance(pad, tree) for pad in pads))
            waiting.remove(pads)
            path = self._search(net, tree, pads)
            for here, there in pairwise(path):
                axis = _ACROSS if here[1] == there[1] else _DOWN
                self._owners[here, axis] = self._owners[there, axis] = net
            tree.update(path, pads)
            yield path

    def _can_use(self, net: str, cell: Cell, axis: int) -> bool:
        return self._owners.get((cell, axis), net) == net

    def _search(self, net: str, tree: set[Cell], pads: list[Cell]) -> list[Cell]:
        queue: list[tuple[int, int, _State, _State | None]] = [
            (_distance(cell, pads), 0, (cell, (0, 0)), None)
            for cell in sorted(tree)
            if self._can_use(net, cell, _ACROSS) and self._can_use(net, cell, _DOWN)
        ]
        heapq.heapify(queue)
        parents: dict[_State, _State | None] = {}
        while queue:
            _, cost, state, before = heapq.heappop(queue)
            if state in parents:
                continue
            parents[state] = before
            cell, heading = state
            if cell in pads:
                path = [cell]
                while before:
                    path.append(before[0])
                    before = parents[before]
                return path
            for step in _STEPS:
                there, axis = (cell[0] + step[0], cell[1] + step[1]), abs(step[1])
                # A wire along a part's edge would seem to touch its other pads.
                if axis == _DOWN and (cell in self._pads or there in self._pads):
                    continue
                if there in self._free and self._can_use(net, cell, axis) & self._can_use(
                    net, there, axis
                ):
                    bends = heading not in (step, (0, 0))
                    crosses = not self._can_use(net, there, 1 - axis)
                    total = cost + 1 + _BEND * bends + _CROSSING * crosses
                    estimate = total + _distance(there, pads)
                    heapq.heappush(queue, (estimate, total, (there, step), state))
        raise RoutingError(net)


def _distance(cell: Cell, others: set[Cell] | list[Cell]) -> int:
    return min(abs(cell[0] - x) + abs(cell[1] - y) for x, y in others)
