"""A log's matches as a run of frames, any of which can be gone to."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from chalker.logs.referee import LocalReferee, State
from scoreboard.features.replay.scenes import announcements
from scoreboard.rules.notation import UNDO, format_move

if TYPE_CHECKING:
    from scoreboard.rules.notation import Move

_MARKERS = ("undo", "fix", "sub", "join", "retire", "award", "award leg", "abandon", "first")


@dataclass(eq=False)
class Played:
    game: str
    players: str | None
    moves: "list[Move]" = field(default_factory=list)


class Frame(NamedTuple):
    """The match after so many of its moves. A page above 0 is an announcement."""

    match: Played
    moves: int
    page: int
    line: int
    person: str

    @property
    def caption(self) -> str:
        """What the LEDs say was done. Darts speak for themselves."""
        if not self.moves:
            return "replay"
        move = self.match.moves[self.moves - 1]
        return "" if isinstance(move, int) else format_move(move)

    @property
    def words(self) -> str:
        if not self.moves:
            return f"game {self.match.game}"
        who = f"{self.person}: " if self.person else ""
        return f"line {self.line}  {who}{format_move(self.match.moves[self.moves - 1])}"


class Script(LocalReferee):
    """A referee that keeps the frames of what it plays. `note_step` is the replay's `on_step`."""

    def __init__(self) -> None:
        self.frames: list[Frame] = []
        self._person = ""

    def start(self, game: str, players: str | None) -> None:
        super().start(game, players)
        self.frames.append(Frame(Played(game, players), 0, 0, 0, ""))

    def play(self, move: "Move") -> bool:
        is_markers = not isinstance(move, int) and move[0] in _MARKERS
        self._person = "" if is_markers else self._match.game.due() or ""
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
