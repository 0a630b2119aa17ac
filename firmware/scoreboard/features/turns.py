"""Moments of a match that are not a person's turn. This is loaded only for a match that has any."""

from scoreboard.features.bots.names import tagged_level
from scoreboard.rules.notation import UNDO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.rules.match import Match
    from scoreboard.rules.notation import Move
    from scoreboard.ui.console import Console


def undo_bots_moves(console: "Console") -> None:
    """After an undo, go on until a person's move has been taken back, if any person plays."""
    from scoreboard.features.bots.turn import BotTurn

    match = console.scorer.require_match()
    if not all(tagged_level(match.tags, name) for side in match.game.sides for name in side[1]):
        while isinstance(console.mode, BotTurn) and match.count():
            console.scorer.play(UNDO)


def take_over(console: "Console", match: "Match", move: "Move | None") -> None:
    """Put another mode in the place of play, if the starter is to be chosen or a bot is due."""
    if "starter" in match.tags and match.game.legs and not match.game.thrown:
        from scoreboard.features.starter.choosing import mode_for

        if mode := mode_for(console, match, move):
            console.modes = []
            console.open(mode)
            return
    if tagged_level(match.tags, match.game.due() or ""):
        from scoreboard.features.bots.turn import BotTurn

        console.modes = []
        console.open(BotTurn(console))
