"""Record a log's matches as a list of frames, which can then be shown in any order."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from chalker.logs.referee import LocalReferee, State
from scoreboard.features.replay.scenes import announcements
from scoreboard.rules.notation import MARKER_VERBS, UNDO, format_move

if TYPE_CHECKING:
    from scoreboard.rules.notation import Move

# Moves made by the marker (the person who keeps score), and not by the player who is due.
_MARKER_VERBS = ("undo", "fix", *MARKER_VERBS)


@dataclass(eq=False)
class RecordedMatch:
    game: str
    players: str | None
    moves: "list[Move]" = field(default_factory=list)


class Frame(NamedTuple):
    """A match after its first `moves` moves.

    `page` is 0 for the score, or from 1 up for the announcements that the last move caused. `line`
    is that move's line in the log, and `person` is who made it.
    """

    match: RecordedMatch
    moves: int
    page: int
    line: int
    person: str

    @property
    def caption(self) -> str:
        """The text for the LEDs. A dart needs none, since the score screen shows darts."""
        if not self.moves:
            return "replay"
        move = self.match.moves[self.moves - 1]
        return "" if isinstance(move, int) else format_move(move)

    @property
    def description(self) -> str:
        """The line of text that goes under the LEDs."""
        if not self.moves:
            return f"game {self.match.game}"
        who = f"{self.person}: " if self.person else ""
        return f"line {self.line}  {who}{format_move(self.match.moves[self.moves - 1])}"


class FrameRecorder(LocalReferee):
    """A referee that records frames as it plays. Pass `note_step` as the replay's `on_step`."""

    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self._person = ""

    def start(self, game: str, players: str | None) -> None:
        super().start(game, players)
        self.frames.append(Frame(RecordedMatch(game, players), 0, 0, 0, ""))

    def play(self, move: "Move") -> bool:
        is_by_marker = not isinstance(move, int) and move[0] in _MARKER_VERBS
        self._person = "" if is_by_marker else self._match.game.due() or ""
        ends_turn = super().play(move)
        self.frames[-1].match.moves.append(move)
        return ends_turn

    def note_step(self, step: State) -> None:
        if not step["ok"]:
            return
        match = self.frames[-1].match
        is_undo = match.moves[-1] == UNDO
        pages = range(1, 1 if is_undo else 1 + len(announcements(self._match.game)))
        for page in (*pages, 0):
            self.frames.append(Frame(match, len(match.moves), page, step["line"], self._person))
