"""Find the moves that stand in a long record of play, without holding the record in memory."""

from scoreboard.rules.notation import UNDO, read_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from scoreboard.rules.notation import Move

    # Gives the moves that a match has accepted, `undo` and `fix` included, oldest first. Any but
    # those two may come as its text, which is read only if the move stands.
    Recall = Callable[[], Iterable[Move | bytes]]


def not_taken_back(recall: "Recall", is_whole: bool, held: int = 0) -> "Iterator[Move] | None":
    """The moves and fixes that no undo has reached: two readings, and a bit of memory a move.

    The first reading is done on return, so a record that cannot be read fails before it is used.
    For the end of a record only, the answer is None if an undo or a fix may reach what came before.
    If the `held` moves before it are at hand, a fix may reach those, and something must stand.
    """
    marks = bytearray()
    # At least `standing` moves stand: an undo may have taken back a fix instead.
    count = undos = standing = 0
    for move in recall():
        if not count & 7:
            marks.append(0)
        if type(move) is not tuple:
            standing += 1
        elif move == UNDO:
            marks[-1] |= 1 << (count & 7)
            undos += 1
            if 2 * undos > count + 1 and not is_whole:
                return None
            if standing:
                standing -= 1
        elif move[0] != "fix":
            standing += 1
        elif move[1] > standing + held and not is_whole:
            return None
        count += 1
    if held and count == 2 * undos:
        return None
    # Going backwards, each undo marks the nearest earlier move that is not marked yet.
    owed = end = 0
    for index in range(count - 1, -1, -1):
        bit = 1 << (index & 7)
        if marks[index >> 3] & bit:
            owed += 1
        elif owed:
            owed -= 1
            marks[index >> 3] |= bit
        elif not end:
            end = index + 1
    return (
        read_move(move.decode()) if isinstance(move, bytes) else move
        for at, move in zip(range(end), recall())
        if not marks[at >> 3] & 1 << (at & 7)
    )
