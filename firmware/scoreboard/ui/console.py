"""Joins the parts of the user interface, and keeps them in step with the match."""

from typing import TYPE_CHECKING, Any

from scoreboard import builds, overlays
from scoreboard.input.gate import OPEN
from scoreboard.peripherals import Peripherals
from scoreboard.rules.facts import NEWS
from scoreboard.rules.notation import UNDO, Move
from scoreboard.rules.refusal import RefusalError
from scoreboard.scorer import Scorer
from scoreboard.screens.rows import rows_on_show
from scoreboard.screens.scenes import Listing
from scoreboard.ui.asker import has_two_singles
from scoreboard.ui.match_scenes import banners_for
from scoreboard.ui.modes import Mode, ModeStack
from scoreboard.ui.play import Play
from scoreboard.ui.raw import RawMode
from scoreboard.ui.screen import Screen
from scoreboard.ui.slips import SlipGuard
from scoreboard.ui.sounds import Buzzer, tune_for

if TYPE_CHECKING:
    from scoreboard.features.screensaver import Screensaver


class Console:
    """The user interface, as its modes see it: they change the match and open menus through it."""

    def __init__(self, scorer: Scorer, peripherals: Peripherals) -> None:
        self.scorer = scorer
        self.settings = scorer.settings
        self.peripherals = peripherals
        self.gate = peripherals.gate
        self.screen = Screen(scorer.board.ticks_ms())
        self.modes = ModeStack(self.screen)
        self.buzzer = Buzzer(scorer.board.sound)
        self.play = Play(self)
        self.slips = SlipGuard(self)
        # Whether the latest key came under a notice or a banner, and whether the notice offered it.
        self.was_covered = self.is_answer = False
        self.raw_mode: RawMode | None = None
        # The mode that takes the place of play and the menus while the keypad is missing.
        self.display_only: Mode | None = None
        # Whether the last press was of a button, so that hints name buttons and not keys.
        self.by_buttons = False
        self.screensaver: Screensaver | None = None
        # The arguments of each `call_hook` that is to come before any more input.
        self.deferred: list[tuple[Any, ...]] = []
        self._mode_classes: dict[str, Any] = {}

    def play_move(self, move: Move) -> None:
        self.scorer.play(move)
        self.catch_up()

    def change_setting(self, key: str, value: str) -> None:
        self.settings.change({key: value})
        self.catch_up()

    def refuse(self, refusal: RefusalError) -> None:
        self.catch_up()
        self.screen.say(str(refusal))

    def catch_up(self) -> None:
        """Follow whatever has changed in the settings or the match, whoever changed it."""
        if self.settings.has_changed:
            overlays.find("apply_settings")(self)
        while self.scorer.changes:
            self.follow(self.scorer.changes.pop(0))

    def follow(self, move: Move | None) -> None:
        """Show a move that was played, or with None a match that was started or resumed."""
        screen, match = self.screen, self.scorer.match
        screen.wake()
        if self.raw_mode and move is not None:
            self.raw_mode.follow(move)
            return
        if move is None or not self._shows_match():
            self.close_menus()
        self.buzzer.play(tune_for(move, match.game) if match else ())
        if not match:
            return
        self.play.follow(move)
        if not self._shows_match():
            return  # It is in raw mode, or has no display.
        if move is None:
            self._mode_classes = {}
            if not self.play.reads_outer_singles() and has_two_singles(match.game):
                screen.banners = [(NEWS, "singles count as inner", True)] * 2
        elif move != UNDO:
            # A fix can change what the latest move meant, and then that is what is announced.
            screen.banners = banners_for(match.game)
        if "bots" in match.tags or "starter" in match.tags:
            self.hand_over(move)

    def hand_over(self, move: Move | None) -> None:
        """Let the choice of who throws first, or a bot's turn, take the place of play.

        `move` is the latest, or None at a match's start. After `UNDO` no starter is chosen unasked.
        """
        match, mode = self.scorer.match, None
        if match and self._shows_match() and match.game.winners is None:
            starter = match.tags.get("starter", "")
            # Only a keypad can answer who was nearest the bull.
            can_choose = not (self.display_only and starter.lower().startswith("bull"))
            if starter and can_choose and match.game.legs and not match.game.thrown:
                mode = self._mode_class("Starter").mode_if_due(self, move)
            if "bots" in match.tags and not mode:
                mode = self._mode_class("BotTurn").mode_if_due(self)
            if mode:
                self.modes.replace_all(mode)

    def _shows_match(self) -> bool:
        return self.modes.top is (self.display_only or self.play)

    def defer(self, *call: object) -> None:
        """Call a hook in a step of its own, once the code that is running has been unloaded."""
        self.deferred.append(call)

    def call_hook(self, hook: str, *arguments: object) -> None:
        """Call a function in `entry_points.HOOKS` that changes the display. Show any refusal."""
        self.catch_up()
        try:
            overlays.find(hook)(self, *arguments)
        except RefusalError as refusal:
            self.refuse(refusal)

    def open_menu(self, name: str) -> None:
        """Open the mode that this name in `entry_points.HOOKS` makes."""
        if self.peripherals.display and not self.display_only:
            self.modes.open(overlays.find(name)(self))

    def open_setup(self) -> None:
        overlays.find("show_setup")(self)

    def close_menus(self) -> None:
        """Leave only the mode that the board rests in."""
        mode: Mode
        if self.raw_mode:
            mode = self.raw_mode
        elif not self.peripherals.display:
            from scoreboard.ui.headless import Headless

            mode = Headless(self)
        elif self.display_only:
            mode = self.display_only
        else:
            mode = self.play if self.scorer.match else overlays.find("setup_mode")(self)
        self.modes.replace_all(mode)

    def showed_row(self, index: int) -> bool:
        """Whether that row of the top mode's list was on show when the latest key was pressed."""
        if self.was_covered:
            return False
        scene = self.modes.top.scene()
        is_small = builds.Build(self.settings.build).display == builds.MAX7219
        return not isinstance(scene, Listing) or index in rows_on_show(scene, is_small)

    def awaits_first_move(self) -> bool:
        """Whether a match has been started, and nobody has keyed anything or pressed START."""
        asker, is_live = self.play.asker, self.play.waits_for_start() and self.gate.state == OPEN
        return bool(asker and not (asker.keys or is_live) and self.modes.depth() == 1)

    def advance(self) -> None:
        """Let time pass. All the input's events up to now have been routed."""
        matrix, display = self.peripherals.matrix, self.peripherals.display
        # A custom build may have a display and no input at all.
        if (matrix.lacks_keypad if matrix else bool(display)) != bool(self.display_only):
            overlays.find("follow_keypad")(self)
        if matrix:
            self.play.advance(matrix)
        elif not display:
            return
        if display and not self.screen.is_stale:
            display.advance(self.screen.now)
            self.screen.is_scrolling = display.has_more()
        self.screen.advance()
        if self.screen.is_stale and self.screen.is_unattended():
            self._lock()

    def _lock(self) -> None:
        if any(mode.LOCKS for mode in self.modes.all):
            self.close_menus()

    def idle(self) -> None:
        """Do what waits for a free moment: notices, the match's result and automatic moves."""
        scorer, screen = self.scorer, self.screen
        if scorer.notice and not screen.notice:
            screen.say(scorer.notice)
            scorer.notice = ""
        try:
            is_due = self.play.lacks_pages and self._shows_match()
            if (is_due or scorer.finished_at() != scorer.result_recorded_at) and not screen.banners:
                overlays.find("show_result")(self)
            self.hand_over(UNDO)  # A host may have set a tag, or a menu may have closed.
            self.modes.top.idle()
        except RefusalError as refusal:
            self.refuse(refusal)

    def prepare_layouts(self) -> None:
        if self.peripherals.display and self.scorer.match:
            self.peripherals.display.preload(self.scorer.match.game)

    def _mode_class(self, name: str) -> Any:
        """Return a class from `entry_points.HOOKS` that is needed at every move of this match."""
        if name not in self._mode_classes:
            self._mode_classes[name] = overlays.find(name)
        return self._mode_classes[name]

    def code_in_use(self) -> list[object]:
        """Objects and classes whose code must stay loaded."""
        match = self.scorer.match
        if not (match and self.play.asker):
            self._mode_classes = {}
        if not self.screen.wants_screensaver():
            self.screensaver = None
        in_use: list[object] = [match and match.rules, self.screen.replay, self.screensaver]
        in_use.append(self.display_only)
        in_use += self._mode_classes.values()
        for mode in self.modes.all:
            in_use += mode.code_in_use()
        return in_use
