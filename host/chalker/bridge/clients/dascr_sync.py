"""Keep a game of dascr-board in step with a board.

Its state is fetched before every request, so a retry after a lost reply repeats nothing.
"""

import logging
import time
from typing import Any

from chalker.bridge.clients.dascr_api import BEDS, DascrGame, DascrState, throw_action
from chalker.bridge.clients.move_history import Entry, MoveHistory
from chalker.bridge.clients.single_board import SingleBoardTarget, reject_keyed_total
from chalker.bridge.events import Event
from chalker.bridge.target import RejectedError, UndeliveredError

# dascr-board picks who starts at random, seeded by the time in whole seconds.
DRAW_SECONDS = 1.0
_MAX_DRAWS = 8

log = logging.getLogger("chalker")


class DascrTarget(SingleBoardTarget):
    def __init__(self, url: str) -> None:
        super().__init__()
        self._game = DascrGame(url)
        self.name = f"dascr-board {self._game.name}"
        self._history: MoveHistory | None = None
        # The `seq` of the last event in the history, so that a retry does not add it twice.
        self._recorded_seq: int | None = None
        # The `seq` of the last raw event sent, and the length of the undo log before it. If the log
        # has changed when that event is retried, only the reply was lost.
        self._last_raw_request: tuple[int, int] | None = None
        self._differs = False

    def forward(self, event: Event) -> None:
        if event.state:
            self._sync(event, event.state)
        elif event.type in ("dart", "button"):
            self._forward_raw(event)

    def _forward_raw(self, event: Event) -> None:
        """Pass on a dart or a button in raw mode, where dascr-board runs the game."""
        remote = self._game.fetch_state()
        if (
            self._last_raw_request
            and self._last_raw_request[0] == event.seq
            and self._last_raw_request[1] != remote.steps
        ):
            return
        self._last_raw_request = None
        if event.dart and remote.is_won:
            raise RejectedError("its game is over")
        if event.dart and not remote.accepts_dart:
            self._game.post("nextPlayer")
            remote = self._game.fetch_state()
        self._last_raw_request = event.seq, remote.steps
        if event.dart:
            self._game.post(throw_action(event.dart))
        elif event.button == "undo":
            self._game.post("undo")
        elif event.button == ("start" if remote.is_won else "next"):
            self._game.post("rematch" if remote.is_won else "nextPlayer")

    def _sync(self, event: Event, state: dict[str, Any]) -> None:
        """Bring dascr-board's leg into line with the board's, where the board runs the game."""
        if event.type == "start":
            self._history = MoveHistory([])
        elif not self._history:
            self._history = _history_from(self._game.fetch_state())
        if self._recorded_seq != event.seq:
            self._recorded_seq = event.seq
            self._history.apply(event)
        reject_keyed_total(event)
        if event.type not in ("dart", "turn", "undo", "fix"):
            return
        darts = [
            (each.seat, each.move) for each in self._history.current_leg() if each.move in BEDS
        ]
        if not darts and event.type == "turn":
            return
        remote = self._game.fetch_state()
        if len(remote.scores) != len(state["scores"]):
            raise RejectedError(
                f"its game has {len(remote.scores)} players, and the board's has not"
            )
        remote = self._sync_darts(remote, darts)
        # A finished leg stays on display until the first dart of the next one.
        if event.type != "dart" and state["seat"] and darts and not remote.is_won:
            remote = self._sync_seat(remote, state, event.type == "undo")
            self._warn_if_different(remote, state)

    def _sync_darts(self, remote: DascrState, darts: list[tuple[int, str]]) -> DascrState:
        """Undo and throw until dascr-board has exactly these darts."""
        if (
            darts
            and remote.darts[:1] != darts[:1]
            and (remote.steps > 1 or remote.seat != darts[0][0])
        ):
            remote = self._start_leg(darts[0][0])
        elif remote.is_won and remote.darts != darts[: len(remote.darts)]:
            # Start again, because its undo of a winning dart leaves the score at 0.
            remote = self._start_leg(remote.darts[0][0])
        while remote.darts != darts[: len(remote.darts)]:
            remote = self._post_and_fetch(remote, "undo")
        for seat, dart in darts[len(remote.darts) :]:
            if remote.is_won:
                raise RejectedError("its game is over, and the board's is not")
            remote = self._pass_to(remote, seat)
            remote = self._post_and_fetch(remote, throw_action(dart))
        return remote

    def _sync_seat(self, remote: DascrState, state: dict[str, Any], is_undo: bool) -> DascrState:
        """Undo or make changes of player until the same seat is due as on the board."""
        while (
            remote.just_changed_player
            and (state["thrown"] or is_undo)
            and remote.seat != state["seat"]
        ):
            remote = self._post_and_fetch(remote, "undo")
        return remote if state["thrown"] else self._pass_to(remote, state["seat"])

    def _pass_to(self, remote: DascrState, seat: int) -> DascrState:
        for _ in range(len(remote.scores) + 1):
            if remote.seat == seat and remote.accepts_dart:
                return remote
            remote = self._post_and_fetch(remote, "nextPlayer")
        raise RejectedError(f"it will not let player {seat} throw")

    def _start_leg(self, seat: int) -> DascrState:
        """Ask for rematches until dascr-board picks `seat` to start.

        Changing player instead would record three misses for each player who is skipped.
        """
        for _ in range(_MAX_DRAWS):
            self._game.post("rematch")
            if (remote := self._game.fetch_state()).seat == seat:
                return remote
            time.sleep(DRAW_SECONDS)
        raise UndeliveredError(f"it has not yet drawn player {seat} to start")

    def _post_and_fetch(self, before: DascrState, action: str) -> DascrState:
        self._game.post(action)
        remote = self._game.fetch_state()
        if remote.steps == before.steps:
            raise RejectedError("it ignores a request")
        return remote

    def _warn_if_different(self, remote: DascrState, state: dict[str, Any]) -> None:
        differs = remote.game != state["game"] or (
            remote.game == "x01" and remote.scores != state["scores"]
        )
        if differs and not self._differs:
            log.warning("%s: its game or its scores are not the board's", self.name)
        self._differs = differs


def _history_from(remote: DascrState) -> MoveHistory:
    """Take the leg so far from dascr-board, for a bridge that started in mid-match."""
    entries = [Entry(*dart) for dart in remote.darts]
    if remote.is_won and entries:
        entries[-1] = entries[-1]._replace(ends_leg=True)
    return MoveHistory(entries)
