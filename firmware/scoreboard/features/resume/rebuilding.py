"""Rebuilds a match by replaying its history, from a snapshot if there is a usable one."""

from scoreboard.features.resume.history import standing_moves
from scoreboard.rules.moves import apply

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.rules.game import Game
    from scoreboard.rules.match import Match, Recall


class Start:
    """A point to replay from: the state after `count` moves, and the history since then."""

    def __init__(self, count: int, game: "Game | None", recall: "Recall") -> None:
        self.count = count
        self.game = game
        self.recall = recall


def rebuild(match: "Match", oldest: int | None) -> None:
    """Do the work of `Match.resume`."""
    assert match.recall
    for start in match.starts(oldest) if match.starts else ():
        if moves := standing_moves(start.recall, start.count, match.note_fix):
            break
    else:
        start = Start(0, None, match.recall)
        moves = standing_moves(start.recall, 0, match.note_fix)
    match.start_from(start.count, start.game)
    for move in moves or ():
        apply(match.game, move)
        match.add(move)
