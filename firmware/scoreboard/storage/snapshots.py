"""States of the match in play, cached on flash so that a long one need not be played again.

Each is sealed with the firmware, the board, the match and its record. One whose seal fails is
dropped. `resuming.py` reads them.
"""

import json
from binascii import crc32

from scoreboard.storage.pages import pack_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from scoreboard.hal import Board
    from scoreboard.rules.match import Match
    from scoreboard.storage.journal import Journal

FOLDER = "/cache"
# One is taken every so many records. The latest few are kept, and older ones far apart.
EVERY = 32
_LATEST = 3
_FAR = 128
_MOST = 20
KINDS = (list, tuple, bytes)


class Snapshots:
    def __init__(self, board: "Board", journal: "Journal") -> None:
        self._board = board
        self.journal = journal
        self.match_id = ""
        # (the record that it follows, the moves that then stood), oldest first. One that a rebuild
        # left counts a move fewer: it serves to undo a fix that was made with no move since.
        self.held: list[tuple[int, int]] = []
        # (after this record, up to this one): all were taken back, or are tags. In order.
        self.skips: list[tuple[int, int]] = []
        try:
            names = board.files.folder(FOLDER)
        except OSError:
            names = []  # There is no room for the folder.
        for name in names:
            words = name.split("-")
            if words[2:] == [board.firmware] and (words[0] + words[1]).isdigit() and all(words):
                self.held.append((int(words[0]), int(words[1])))
        self.held.sort()
        self._files_held = len(names)
        self._taken_at = 0

    def keep_up(self, match: "Match") -> None:
        """Take one if it is due, and drop those of no more use. The journal's tail is not full."""
        first, last, moves = self.journal.match, self.journal.last, match.count()
        held = self.held = [p for p in self.held if first < p[0] <= last and p[1] <= moves]
        if self._files_held > len(held):
            self._sweep()
        record, before = held[-1] if held else (first, 0)
        if last - max(record, self._taken_at) >= EVERY and moves > before:
            if match.has_gone_back or match.game.winners is not None:
                return
            self._taken_at = last
            self.add(match, last, moves)
            older = held[-_LATEST - 2 :]
            if len(older) == _LATEST + 2 and older[2][1] - older[0][1] <= _FAR:
                held.remove(older[1])
            if len(held) > _MOST:
                held.remove(_least_missed(held, first))
            # Small ones live in their folder's block, which takes two free blocks to outgrow.
            if len(held) > _LATEST + 1 and self._board.files.free_bytes() < 8192:
                del held[:-_LATEST]

    def add(self, match: "Match", record: int, moves: int, *more: "Any") -> None:
        if self._files_held > len(self.held):
            self._sweep()
        self._files_held += 1
        state = {key: _plain(value) for key, value in match.game.__dict__.items()}
        body = json.dumps((match.tags, state) + more).encode()
        path = FOLDER + "/" + self.name(record, moves)
        self._board.files.append(path, self.seal(record, moves, body) + body)
        self.held.append((record, moves))
        self.held.sort()

    def name(self, record: int, moves: int) -> str:
        return "%d-%d-%s" % (record, moves, self._board.firmware)

    def seal(self, record: int, moves: int, body: bytes) -> bytes:
        seed = crc32((self._board.name + self.match_id + self.name(record, moves)).encode())
        for found in self.journal.records(record - 1):
            seed = crc32(pack_record(*found), seed)
            break
        return ("%08x" % crc32(body, seed)).encode()

    def _sweep(self) -> None:
        kept = [self.name(*pair) for pair in self.held]
        self._files_held = len(kept)
        for name in self._board.files.folder(FOLDER):
            if name not in kept:
                try:
                    self._board.files.remove(FOLDER + "/" + name)
                except OSError:
                    pass  # It is somebody's folder.


def _least_missed(held: list[tuple[int, int]], before: int) -> tuple[int, int]:
    """The older one that leaves the least gap for its age. Gaps grow as the cube root of that."""
    choices = []
    for place in range(len(held) - _LATEST - 1):
        record, moves = held[place + 1]
        choices.append(((record - before) ** 3 // (held[-1][1] - moves + 1), held[place]))
        before = held[place][0]
    return min(choices)[1]


def _plain(value: "Any") -> "Any":
    """JSON has one kind of sequence, so each starts with its place in `KINDS`."""
    if type(value) not in KINDS:
        return value
    items = [KINDS.index(type(value))]
    for item in value:
        items.append(_plain(item))
    return items
