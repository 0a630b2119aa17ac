"""Work out a dartboard's map from one press after another."""

from collections.abc import Iterator

from chalker.maps.grid import Cells, Contact, fits, size_of, turned
from scoreboard.inputs.dartboards import BUTTONS, read_map, spell_cell
from scoreboard.inputs.presets import PRESETS
from scoreboard.rules.darts import (
    DOUBLE,
    INNER,
    INNER_BULL,
    OUTER,
    OUTER_BULL,
    SINGLE,
    TREBLE,
    number_of,
    ring_of,
)

Cell = int | str

CLOCKWISE = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
_OUTER_20, _INNER_20 = OUTER << 5 | 20, INNER << 5 | 20
# Far apart on every preset's ribbons, so that no other board agrees on all by chance.
_PROBES = (
    TREBLE << 5 | 20,
    _OUTER_20,
    _INNER_20,
    DOUBLE << 5 | 6,
    TREBLE << 5 | 3,
    DOUBLE << 5 | 11,
)
# The second of each pair may share the first one's contact.
_MAY_SHARE: dict[Cell, Cell] = {_INNER_20: _OUTER_20, INNER_BULL: OUTER_BULL}
_RING_NAMES = {INNER: "inner single", OUTER: "outer single", DOUBLE: "double", TREBLE: "treble"}


def describe(cell: Cell) -> str:
    if isinstance(cell, str):
        return f"the dartboard's button for {cell.upper()}"
    if cell in (OUTER_BULL, INNER_BULL):
        return "the outer bull" if cell == OUTER_BULL else "the inner bull"
    return f"{_RING_NAMES[ring_of(cell)]} {number_of(cell)}"


def _ways_round(cells: Cells) -> Iterator[Cells]:
    """A map with either ribbon reversed, and with the two swapped."""
    for each in filter(fits, (cells, turned(cells))):
        lines, senses = size_of(each)
        for down in (range(lines), range(lines)[::-1]):
            for across in (range(senses), range(senses)[::-1]):
                yield {(down[line], across[sense]): cell for (line, sense), cell in each.items()}


class Learner:
    """All follows from the answers so far, so going back is forgetting the last."""

    def __init__(self) -> None:
        # None for a bed or button that was passed over.
        self._answers: dict[Cell, Contact | None] = {}

    def wanted(self) -> Cell | None:
        """What to press next; None once the map is whole."""
        return next((cell for cell in self._plan() if cell not in self._answers), None)

    def progress(self) -> tuple[int, int]:
        return len(self._answers), len(self._plan())

    def press(self, contact: Contact) -> str:
        """Return why the press was not taken, if it was not."""
        wanted = self.wanted()
        assert wanted is not None
        holder = self.cells().get(contact)
        if holder is not None and self._answers.get(_MAY_SHARE.get(wanted, "")) != contact:
            return f"that contact is {spell_cell(holder)} already"
        self._answers[wanted] = contact
        return ""

    def pass_over(self) -> None:
        wanted = self.wanted()
        assert wanted is not None
        self._answers[wanted] = None

    def go_back(self) -> None:
        if self._answers:
            self._answers.popitem()

    def recognised(self) -> tuple[str, Cells] | None:
        contacts = [self._answers.get(bed) for bed in _PROBES]
        for name in PRESETS:
            for cells in _ways_round(read_map(name)):
                if all(
                    contact and cells.get(contact) == self._scored_as(bed)
                    for bed, contact in zip(_PROBES, contacts, strict=True)
                ):
                    return name, cells
        return None

    def cells(self) -> Cells:
        known = self.recognised()
        pressed = {at: self._scored_as(cell) for cell, at in self._answers.items() if at}
        return (known[1] if known else {}) | pressed

    def _joins_singles(self) -> bool:
        outer = self._answers.get(_OUTER_20)
        return outer is not None and outer == self._answers.get(_INNER_20)

    def _scored_as(self, cell: Cell) -> Cell:
        if isinstance(cell, int) and ring_of(cell) in (INNER, OUTER) and self._joins_singles():
            return SINGLE << 5 | number_of(cell)
        return cell

    def _plan(self) -> list[Cell]:
        beds: list[Cell] = [*_PROBES]
        if not self.recognised():
            rings = (DOUBLE, OUTER, TREBLE) + (() if self._joins_singles() else (INNER,))
            beds += [ring << 5 | number for number in CLOCKWISE for ring in rings]
            beds += [OUTER_BULL, INNER_BULL]
        return list(dict.fromkeys([*beds, *BUTTONS]))
