"""Keep a long run of undo from reading and playing the whole match again and again.

A rebuild notes the records that cancel out, for the next to skip, and on a long way it leaves
snapshots for the next to start from. A power-on does not load this.
"""

from scoreboard.rules.notation import UNDO, format_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from scoreboard.rules.match import Match
    from scoreboard.rules.notation import Move
    from scoreboard.storage.journal import Journal
    from scoreboard.storage.snapshots import Snapshots

    Read = Callable[[Journal, Match, int, int], Iterator[Move | bytes | None]]

_MOST_SKIPS = 32
# A skip starts a page again, so a shorter one saves nothing.
_SHORTEST_SKIP = 32
_MOST_SNAPSHOTS = 28
# The least gaps between snapshots. A rebuild brings back about 320 moves, but few of their fixes.
_MOVES_APART = 320
_FIXES_APART = 96
# Under 24, a long match gives up its own records: see `care/room.py`.
_SPARE_BLOCKS = 30
# The heap must hold a snapshot's moves as text, twice.
_MOST_LETTERS = 5000


class Rebuild:
    """Reads the match on from after one record, with the `recall` of `resuming.py`."""

    def __init__(self, snapshots: "Snapshots", match: "Match", after: int, recall: "Read") -> None:
        self._recall_to = recall
        self._snapshots = snapshots
        self._match = match
        # Records: where it starts, the latest that was read, and the latest that was seen to stand.
        self._after = self._read = self._stood = after
        # Moves and fixes that stand: still to come, and since the last snapshot; those fixes alone.
        self._left = self._gap = self._piled = 0

    def moves(self) -> "Iterator[Move | bytes]":
        journal = self._snapshots.journal
        after, left = self._after, 0
        for end, goes_on in self._snapshots.skips + [(journal.last, journal.last)]:
            if end >= after:
                for move in self._recall_to(journal, self._match, after, end):
                    after += 1
                    if move is not None:
                        self._read = after
                        left += -1 if move is UNDO else 1
                        yield move
                after = goes_on
        self._left = left

    def note(self, waiting: "list[Move]", fixed_at: int) -> None:
        """The move or fix that was read last stands, and the match has taken it in."""
        if self._read - self._stood > _SHORTEST_SKIP:
            self._skip(self._read - 1)
        self._stood = self._read
        self._left -= 1
        self._gap += 1
        self._piled += fixed_at == self._match.count() + len(waiting)
        if not self._left:
            self._skip(self._snapshots.journal.last)
        elif self._is_due():
            self._gap = self._piled = 0
            self._save(waiting, fixed_at)

    def _skip(self, last: int) -> None:
        """Nothing stands between the latest record that does and `last`, whatever comes later."""
        first, began = self._stood, self._snapshots.journal.match
        skips = [s for s in self._snapshots.skips if began <= s[0] < first or s[1] > last]
        if len(skips) >= _MOST_SKIPS:
            skips.remove(min(skips, key=lambda skip: skip[1] - skip[0]))
        if last - first >= _SHORTEST_SKIP:
            self._snapshots.skips = sorted(skips + [(first, last)])

    def _is_due(self) -> bool:
        """Earlier gaps are wider: when undo comes to them, there is more room to divide them."""
        least = _FIXES_APART if 4 * self._piled > self._gap else _MOVES_APART
        room = _MOST_SNAPSHOTS - len(self._snapshots.held)
        return min(self._gap, self._left) >= least and self._gap * room >= 2 * self._left

    def _save(self, waiting: "list[Move]", fixed_at: int) -> None:
        """With the moves that are still waiting, so that no later fix can reach behind it."""
        snapshots, match = self._snapshots, self._match
        if any(record == self._read for record, _ in snapshots.held):
            return
        try:
            if snapshots.journal.files.free_bytes() < _SPARE_BLOCKS * 4096:
                return
            spelt: list[int | str] = []
            letters = 0
            for move in waiting:
                spelt.append(move if isinstance(move, int) else format_move(move))
                letters += 0 if isinstance(move, int) else len(str(spelt[-1]))
                if letters > _MOST_LETTERS:
                    return
            snapshots.add(match, self._read, match.count() + len(waiting) - 1, spelt, fixed_at)
        except (OSError, MemoryError):
            pass  # They are only a cache.
