"""A client for one game of dascr-board, an open-source scoreboard with an HTTP API."""

import json
import re
from collections import Counter
from typing import Any, NamedTuple

from chalker.bridge.clients.http import Endpoint
from chalker.bridge.target import RejectedError, UndeliveredError
from chalker.errors import ChalkerError

# Replies are large, because the undo log repeats a whole player for every step of every dart.
_MAX_REPLY_BYTES = 64 * 1024 * 1024
# The number and the multiplier that dascr-board uses for each dart.
BEDS = {"MISS": (0, 1), "OB": (25, 1), "IB": (25, 2)} | {
    f"{ring}{number}": (number, times)
    for times, ring in enumerate("SDT", 1)
    for number in range(1, 21)
}
_NAMES = {bed: name for name, bed in BEDS.items()}


class DascrState(NamedTuple):
    """The state of a game in dascr-board. Seats count from 1.

    `darts` has the seat and name of each dart thrown. `steps` is the length of the undo log, which
    changes with every request that takes effect.
    """

    game: str
    scores: list[int]
    seat: int
    darts: list[tuple[int, str]]
    steps: int
    just_changed_player: bool
    accepts_dart: bool
    is_won: bool


class DascrGame:
    def __init__(self, url: str) -> None:
        self._endpoint = Endpoint(url, "--dascr")
        self._path = self._endpoint.path.rstrip("/")
        if not re.fullmatch(r"[^?]*/game/[^/?]+", self._path):
            raise ChalkerError("write --dascr like http://HOST:8000/api/game/ID")
        self.name = self._endpoint.origin + self._path

    def fetch_state(self) -> DascrState:
        status, body = self._endpoint.request(self._path, None, {}, _MAX_REPLY_BYTES)
        _check_status(status)
        try:
            return _parse_state(json.loads(body))
        except (ValueError, LookupError, TypeError, RecursionError):
            raise UndeliveredError("its reply is not a game of dascr-board") from None

    def post(self, action: str) -> None:
        status, _ = self._endpoint.request(f"{self._path}/{action}", b"", {}, _MAX_REPLY_BYTES)
        # A 500 comes from a bug in its rules, so a retry would fail in the same way.
        if status in (400, 500):
            raise RejectedError(f"it answers {status} to {action}")
        _check_status(status)


def throw_action(dart: str) -> str:
    return "throw/{}/{}".format(*BEDS[dart])


def _check_status(status: int) -> None:
    if status != 200:
        raise UndeliveredError("it has no such game" if status == 404 else f"it answers {status}")


def _parse_state(game: dict[str, Any]) -> DascrState:
    players, log = game["Player"], game["UndoLog"]
    seats = {player["UID"]: seat for seat, player in enumerate(players, 1)}
    throws = {
        (seat, each["Round"]): each["Throws"]
        for seat, player in enumerate(players, 1)
        for each in player["ThrowRounds"] or ()
    }
    darts, actions = [], {}
    counted: Counter[tuple[int, int]] = Counter()
    for step in log:
        actions = {action["Action"]: action for action in step["Action"] or ()}
        # Skip the misses with which a change of player pads a short turn.
        if "CREATETHROW" in actions and "NEXTPLAYER" not in actions:
            created = actions["CREATETHROW"]
            turn = seats[created["Player"]["UID"]], created["RoundNumber"]
            bed = throws[turn][counted[turn]]
            counted[turn] += 1
            darts.append((turn[0], _NAMES.get((bed["Number"], bed["Modifier"]), "MISS")))
    seat = game["ActivePlayer"] + 1
    # After a change of player is undone, the state is THROW even if three darts have been thrown.
    has_darts_left = len(throws.get((seat, game["ThrowRound"]), ())) < 3
    return DascrState(
        game=game["Game"],
        scores=[player["Score"]["Score"] for player in players],
        seat=seat,
        darts=darts,
        steps=len(log),
        just_changed_player="NEXTPLAYER" in actions,
        accepts_dart=game["GameState"] == "THROW" and has_darts_left,
        is_won=game["GameState"] == "WON",
    )
