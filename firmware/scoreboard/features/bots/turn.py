"""Plays a bot's turn on the display, one move at a time so that people can follow it."""

from scoreboard.features.bots.moves import check_has_bot, next_move
from scoreboard.features.bots.names import tagged_level
from scoreboard.features.chance import chance_from
from scoreboard.input.gate import OPEN
from scoreboard.rules import facts
from scoreboard.rules.notation import UNDO, format_move
from scoreboard.rules.refusal import RefusalError
from scoreboard.screens.scenes import PLAIN, Scene, Score
from scoreboard.ui import legend
from scoreboard.ui.console import Console
from scoreboard.ui.modes import Mode

_PASSED_TO_PLAY = legend.BACK + (legend.HELP, legend.MENU)


class BotTurn(Mode):
    """The mode during a bot's turn. It waits until darts count; NEXT or ENTER skips a pause."""

    IGNORES_DARTS = True

    @staticmethod
    def mode_if_due(console: Console) -> "BotTurn | None":
        match = console.scorer.require_match()
        return BotTurn(console) if tagged_level(match.tags, match.game.due() or "") else None

    def scene(self) -> Scene:
        console = self.console
        game = console.play.game
        if console.screen.banners or console.play.wants_darts():
            return console.play.scene()
        # Show the bot's dice instead of the choices that a person would be offered.
        scene = Score(game, console.screen.beat)
        scene.hand = game.hand()
        scene.notes = game.notes()[:1] if scene.hand else ()
        scene.prompts = [(" " if scene.hand else "rolling", PLAIN)]
        return scene

    def press(self, key: str) -> None:
        console = self.console
        if key in _PASSED_TO_PLAY:
            console.play.press(key)
        elif key == legend.PAGE:
            console.play.open_card()
        elif key == legend.MISS_BUTTON:
            console.open_menu("MarkerMenu")
        elif key not in legend.CHOOSE and key != legend.NEXT:
            raise RefusalError("%s is playing" % console.play.game.due())
        elif self._must_wait() or (key == legend.START and console.play.wants_darts()):
            console.play.press(key)
        else:
            self._move()

    def idle(self) -> None:
        screen = self.console.screen
        if screen.beat and not (screen.banners or screen.answers or self._must_wait()):
            self._move()

    def _must_wait(self) -> bool:
        return self.console.gate.state != OPEN and self.console.play.wants_darts()

    def _move(self) -> None:
        console = self.console
        match = console.scorer.require_match()
        game, hold = match.game, console.play.hold
        check_has_bot(match.rules)
        seat, turns = game.seat, game.turns
        level = tagged_level(match.tags, game.person(seat))
        move = next_move(game, level, chance_from(console.scorer.board))
        # A bot leaves no darts to pull, and must not change whether people enter totals or darts.
        hold.pulled, by_totals = True, hold.by_totals
        try:
            console.play_move(move)
        finally:
            hold.pulled, hold.by_totals = False, by_totals
        if console.modes.top is console.play and console.gate.state == OPEN:
            console.gate.start(True)  # So that one NEXT too many does not end a person's turn.
        # The next turn would otherwise cover this move before anyone had seen it.
        screen = console.screen
        if not screen.banners and not isinstance(move, int) and move[0] != "roll":
            screen.announce([(facts.NEWS, format_move(move).replace("score ", ""), True)])
        elif not screen.banners and game.turns != turns:
            screen.announce([(facts.NEWS, str(game.last_turns[seat]), True)])


def undo_bot_moves(console: Console) -> None:
    """After an undo, keep undoing until a person's move is undone, unless only bots play."""
    match = console.scorer.require_match()
    if not all(tagged_level(match.tags, name) for side in match.game.sides for name in side[1]):
        while isinstance(console.modes.top, BotTurn) and match.count():
            console.play_move(UNDO)
