"""A map written out, and what is odd about a map or about the contacts that stay closed."""

from scoreboard.features.maps.dartboards import format_cell, size_of
from scoreboard.rules.darts import DOUBLE, INNER, INNER_BULL, OUTER, SINGLE, TREBLE, ring_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from scoreboard.features.maps.dartboards import Cells
    from scoreboard.input.segments import Contact

# So many beds of one sense line do not stick by chance.
_WHOLE_LINE = 4


def rows_of(cells: "Cells", nothing: str) -> list[list[str]]:
    lines, senses = size_of(cells)
    words = {contact: format_cell(cell) for contact, cell in cells.items()}
    return [[words.get((line, sense), nothing) for sense in range(senses)] for line in range(lines)]


def as_setting(cells: "Cells") -> str:
    rows = rows_of(cells, "-")
    # The closing stroke keeps a map of one bed from being read as a preset's name.
    return " / ".join(" ".join(row) for row in rows) + " /" * (size_of(cells) == (1, 1))


def doubts(cells: "Cells", dead: "Iterable[int]" = ()) -> list[str]:
    """What is odd about a map, though it can be used."""
    counts: dict[int | str, int] = {}
    for cell in cells.values():
        counts[cell] = counts.get(cell, 0) + 1
    missing: list[int | str] = [] if INNER_BULL in counts else [INNER_BULL]
    missing.extend(dead)
    for number in range(1, 21):
        single, inner, outer = (ring << 5 | number for ring in (SINGLE, INNER, OUTER))
        beds = [inner, outer] if inner in counts or outer in counts else [single]
        beds += [DOUBLE << 5 | number, TREBLE << 5 | number]
        missing += [bed for bed in beds if bed not in counts]
    # Inner and outer singles that are both written S make each S come twice.
    repeated = [
        cell
        for cell, count in counts.items()
        if count > 1 + (isinstance(cell, int) and ring_of(cell) == SINGLE)
    ]
    return [
        "%s: %s" % (what, " ".join(map(format_cell, beds)))
        for what, beds in (("no contact scores", missing), ("on more than one contact", repeated))
        if beds
    ]


def stuck_lines(closed: "Iterable[Contact]") -> list[int]:
    """The sense lines that read low whichever line is driven, as a short to ground does."""
    senses = [sense for _, sense in closed]
    return sorted({sense for sense in senses if senses.count(sense) >= _WHOLE_LINE})
