"""What happens at a board, as other software is told of it."""

import json
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

if TYPE_CHECKING:
    from scoreboard.rules.game import Game

VERSION = 1

EventType = Literal[
    "start", "dart", "move", "visit", "bust", "turn", "leg", "set", "match", "undo", "fix",
    "button", "gap",
]  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Event:
    """docs/reference/bridge.md says which types have which fields. The others are None."""

    seq: int = 0
    board: str
    type: EventType
    id: str
    record: int
    time: str
    late: bool = False
    player: str | None = None
    seat: int | None = None
    dart: str | None = None
    move: str | None = None
    points: int | None = None
    darts: int | None = None
    button: str | None = None
    state: dict[str, Any] | None = None

    def as_json(self) -> str:
        given = {key: value for key, value in vars(self).items() if value is not None}
        return json.dumps({"version": VERSION} | given)

    @classmethod
    def from_json(cls, text: str) -> Self:
        given = json.loads(text)
        del given["version"]
        return cls(**given)


class News(NamedTuple):
    """How a board stands now. `state` and `game` are None with no match, and in raw mode."""

    board: str
    is_online: bool
    state: dict[str, Any] | None = None
    game: "Game | None" = None
    # Only for a follower that shows the board: as the verbs `night` and `get` give them.
    night: dict[str, Any] | None = None
    settings: dict[str, str] | None = None
