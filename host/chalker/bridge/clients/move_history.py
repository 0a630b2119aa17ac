"""A match's moves, rebuilt from its events with undos and fixes applied."""

from typing import NamedTuple

from chalker.bridge.events import Event
from chalker.bridge.target import RejectedError


class Entry(NamedTuple):
    seat: int
    move: str
    ends_leg: bool = False


class MoveHistory:
    """The moves that still count, for a target that has to replay them after a correction."""

    def __init__(self, entries: list[Entry]) -> None:
        self._entries = entries
        self._before_fixes: list[list[Entry]] = []
        self._legs: list[int] | None = None

    def current_leg(self) -> list[Entry]:
        """Return the moves of the leg that the latest move belongs to."""
        ends = [index + 1 for index, each in enumerate(self._entries[:-1]) if each.ends_leg]
        return self._entries[max(ends, default=0) :]

    def apply(self, event: Event) -> None:
        entries, move = self._entries, event.dart or event.move or ""
        legs = (event.state or {}).get("legs")
        legs_before, self._legs = self._legs, legs
        if event.type in ("dart", "move"):
            entries.append(Entry(event.seat or 0, move))
        elif event.type == "leg" and entries:
            entries[-1] = entries[-1]._replace(ends_leg=True)
        elif event.type == "fix":
            self._before_fixes.append(list(entries))
            _, back, move = move.split(" ", 2)
            if int(back) > len(entries):
                raise RejectedError("the move to fix was never sent")
            entries[-int(back)] = entries[-int(back)]._replace(move=move)
            if legs != legs_before:
                # If the latest move still ends the leg, another `leg` event follows.
                entries[-1] = entries[-1]._replace(ends_leg=False)
        elif event.type == "undo" and move.startswith("fix "):
            if not self._before_fixes:
                raise RejectedError("that fix was made before this bridge started")
            self._entries = self._before_fixes.pop()
        elif event.type == "undo" and entries and entries[-1].move == move:
            entries.pop()
