"""Find the moves that stand in a long record of play, without holding the record in memory."""

from .notation import UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from .notation import Move

    # Gives every move that a match has accepted, `undo` and `fix` included, oldest first.
    Recall = Callable[[], Iterable[Move]]


def not_taken_back(recall: "Recall") -> "Iterator[Move]":
    """The moves and fixes that no undo has reached: two readings, and a bit of memory a move.

    The first reading is done on return, so a record that cannot be read fails before it is used.
    """
    marks = bytearray()
    count = 0
    for move in recall():
        if not count & 7:
            marks.append(0)
        if move == UNDO:
            marks[-1] |= 1 << (count & 7)
        count += 1
    # Going backwards, each undo marks the nearest earlier move that is not marked yet.
    owed = 0
    for index in range(count - 1, -1, -1):
        bit = 1 << (index & 7)
        if marks[index >> 3] & bit:
            owed += 1
        elif owed:
            owed -= 1
            marks[index >> 3] |= bit
    return (move for at, move in enumerate(recall()) if not marks[at >> 3] & 1 << (at & 7))
