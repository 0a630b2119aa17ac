"""Translate events into key presses for pyDarts.

pyDarts cannot undo one dart: BACKUPBUTTON returns to the start of a turn. So an undo or a fix
becomes that button, followed by the turn's darts again.
"""

import string

from chalker.bridge.clients.single_board import is_keyed_total, reject_keyed_total
from chalker.bridge.events import Event
from chalker.bridge.target import RejectedError

PLAYER, BACKUP = "PLAYERBUTTON", "BACKUPBUTTON"
_BEDS = [f"{ring}{number}" for ring in "SDT" for number in range(1, 21)]
_DARTS = {bed: bed for bed in _BEDS} | {"OB": "SB", "IB": "DB", "MISS": "MISSDART"}
_BUTTONS = {"next": PLAYER, "undo": BACKUP, "start": "GAMEBUTTON"}
# The character for each key. People paste these into pyDarts's configuration, so they must never
# change. None of them is special to its parser.
KEYS = dict(
    zip(
        [*_DARTS.values(), *_BUTTONS.values(), "EXTRABUTTON"],
        string.ascii_letters + string.digits + "-+<!*",
        strict=True,
    )
)


class KeyTranslator:
    """Tracks the turn as pyDarts has it, to choose the presses for each event.

    pyDarts must wait for PLAYERBUTTON after every turn, as it does with `solo:0`.
    """

    def __init__(self) -> None:
        self._reset()

    def _reset(self) -> None:
        self._turn: list[str] = []
        # The previous turn's darts, or None if pyDarts cannot return to it, as after any undo.
        self._previous_turn: list[str] | None = None
        self._is_over = False
        # For each fix not yet undone: how many darts back it was and the dart that it replaced, or
        # None if it was rejected.
        self._fixes: list[tuple[int, str] | None] = []

    def presses_for(self, event: Event) -> list[str]:
        reject_keyed_total(event)
        move = event.move or ""
        if event.type == "button":
            return [_BUTTONS[event.button]] if event.button in _BUTTONS else []
        if event.type == "start" or (event.type == "dart" and self._is_over):
            self._reset()
        if event.dart:
            if event.state:
                self._turn = list(event.state["thrown"]) or [*self._turn, event.dart]
            return [_DARTS[event.dart]]
        if event.type in ("leg", "match"):
            self._is_over = True
        elif event.type == "turn" and not self._is_over:
            return self._next_player()
        elif event.type == "fix":
            _, back, dart = move.split(" ", 2)
            self._fixes.append(None)
            presses, self._fixes[-1] = self._replace(event, int(back), dart)
            return presses
        elif event.type == "undo" and move.startswith("fix "):
            if not self._fixes:
                raise RejectedError("that fix was made before this bridge started")
            fix = self._fixes.pop()
            return self._replace(event, *fix)[0] if fix else []
        elif event.type == "undo" and event.state and (move in _DARTS or is_keyed_total(move)):
            self._undoable_darts()
            return self._reenter_turn(event.state["thrown"])
        return []

    def _next_player(self) -> list[str]:
        self._previous_turn, self._turn = self._turn, []
        return [PLAYER]

    def _undoable_darts(self) -> list[str]:
        """Return the darts that BACKUPBUTTON would undo, or raise if it cannot be used."""
        if self._is_over or not (self._turn or self._previous_turn is not None):
            raise RejectedError("it cannot go back so far: put its score right there")
        return list(self._turn or self._previous_turn or ())

    def _reenter_turn(self, darts: list[str]) -> list[str]:
        self._previous_turn, self._turn = None, list(darts)
        return [BACKUP, *(_DARTS[dart] for dart in darts)]

    def _replace(self, event: Event, back: int, dart: str) -> tuple[list[str], tuple[int, str]]:
        """Return the presses that replace an earlier dart, and an entry for `_fixes`."""
        darts, state = self._undoable_darts(), event.state or {}
        if back > len(darts) or dart not in _DARTS:
            raise RejectedError("it can change only a dart of the latest turn")
        replaced, darts[-back] = darts[-back], dart
        presses = self._reenter_turn(darts)
        if not state["thrown"] and not state["finished"]:
            presses += self._next_player()
        return presses, (back, replaced)
