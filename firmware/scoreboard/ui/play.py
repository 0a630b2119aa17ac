"""The mode that handles darts, buttons and keys during a match."""

from typing import TYPE_CHECKING

from scoreboard import overlays, ticks
from scoreboard.input.gate import PAUSED, PULLING, WAITING
from scoreboard.input.matrix import Matrix
from scoreboard.rules import facts
from scoreboard.rules.asks import Choice, Choose, Darts, Dice, Number
from scoreboard.rules.darts import BULL, INNER, MISS, OUTER, SINGLE, dart_in, number_of, ring_of
from scoreboard.rules.game import Game
from scoreboard.rules.notation import UNDO, Move
from scoreboard.rules.refusal import RefusalError
from scoreboard.screens.scenes import BAD, Listing, Scene, Score
from scoreboard.ui import legend
from scoreboard.ui.asker import MOST_KEYS, Asker, has_two_singles, target_number
from scoreboard.ui.hold import Hold
from scoreboard.ui.match_scenes import play_scene
from scoreboard.ui.modes import Mode

if TYPE_CHECKING:
    from scoreboard.features.quick_keys.keypad import QuickKeys
    from scoreboard.ui.console import Console


# RUB_OUT this soon after deleting a digit is one press too many, and must not undo a move.
_RUB_OUT_RUN_MS = 700
_BEATS_PER_PAGE = 3


class Play(Mode):
    # It is loaded the first time that the match has a single target.
    quick_keys: "QuickKeys | None" = None
    # The players who left quick keys on.
    quick_players: list[str] | None = None

    def __init__(self, console: "Console") -> None:
        super().__init__(console)
        # Collects the keys for the next move. It is None once the match is over.
        self.asker: Asker | None = None
        # The pages that alternate with the final score.
        self.pages: list[Scene] = []
        # Whether they were freed to make room for a menu.
        self.lacks_pages = False
        # A bed that has been closed for too long, if there is one.
        self.stuck: int | None = None
        self.hold = Hold(console.gate)
        self._gate = console.gate
        self._rubbed_at: int | None = None
        # How many misses the latest key played, so that one UNDO takes them all back.
        self.misses = 0
        # The key that will be acted on if the question on show is answered.
        self.doubted_key = ""
        # The asker of the latest roll or pick, so that RUB_OUT can take back only its last key.
        self._last_asker: Asker | None = None
        # Whether the players have been warned that an undo will show hidden hands.
        self._warned = False
        # While the board asks whether a single was inner or outer, later darts wait here.
        self._queued: list[int] | None = None

    @property
    def game(self) -> Game:
        return self.console.scorer.require_match().game

    def scene(self) -> Scene:
        console = self.console
        if self.pages:
            display = console.peripherals.display
            beats = 1 if display and display.is_small else _BEATS_PER_PAGE
            if page := console.screen.beat // beats % (len(self.pages) + 1):
                return self.pages[page - 1]
        asker, screen = self.asker, console.screen
        scene = play_scene(console, self.game, asker)
        if self.quick_keys and isinstance(scene, Score):
            self.quick_keys.add_hints(scene)
        remark = screen.remarks[0] if screen.remarks and asker and not screen.banners else ""
        if asker and asker.awaits_enter and not screen.beat % 2:
            remark = "# picks it"
        if remark and isinstance(scene, Listing):
            scene.footer = remark
        elif remark and isinstance(scene, Score):
            if scene.choices:
                scene.notes = (remark,)
            else:
                scene.prompts = [(remark, BAD)]
        return scene

    def follow(self, move: Move | None) -> None:
        """Prepare for what comes after a move, or with None for a match that has begun."""
        console, game = self.console, self.game
        self.pages, self.lacks_pages = [], False
        sticky = bool(move is not None and self.asker and self.asker.sticky)
        if has_two_singles(game):
            game.aims_outside = self.reads_outer_singles()
        self.asker = Asker(game, self._play, sticky) if game.winners is None else None
        self.misses, self._last_asker, self._warned = 0, None, False
        if move is None:
            self._queued = self.quick_keys = None
            self.hold.begin(game, console.peripherals.has_dartboard, self.waits_for_start())
        else:
            self.hold.follow(game, move)

    def idle(self) -> None:
        if not self.quick_keys and self.wants_darts() and target_number(self.game):
            self.quick_keys = overlays.find("QuickKeys")(self.console)

    def code_in_use(self) -> list[object]:
        return [self, self.quick_keys]

    def advance(self, matrix: Matrix) -> None:
        """Let time pass for the hold while darts are pulled, and look for a stuck bed."""
        state, stuck = self._gate.state, matrix.stuck_dart()
        if self.console.modes.depth() > 1:
            self._gate.restart_quiet_time(matrix.scan)  # A correction may outlast the quiet time.
        self._gate.advance(matrix.scan)
        if state != self._gate.state or stuck != self.stuck:
            self.stuck = stuck
            self.console.screen.is_stale = True

    def waits_for_start(self) -> bool:
        # With no dartboard, there are no warm-up darts to ignore.
        return self.console.settings.wait_for_start and self.console.peripherals.has_dartboard

    def reads_outer_singles(self) -> bool:
        return self._asks_singles() or not self.console.peripherals.joins_singles

    def _asks_singles(self) -> bool:
        return self.console.settings.asks_singles and bool(self.console.peripherals.display)

    def clear_digits(self) -> None:
        if self.asker:
            self.asker.drop_digits()

    def open_card(self) -> None:
        self.console.open_menu("ScoreCard" if self.game.HAS_SHEET else "Chalkboard")

    def hit(self, dart: int) -> None:
        self._play_queued()  # A move from the menu or a host ends the question too.
        if self._queued is not None:
            if self._gate.admits_dart() and len(self._queued) < self.game.darts_in_hand() - 1:
                self._queued.append(dart)
        elif self._gate.admits_dart() and self.asker:
            self.hold.is_soft_tip = True
            self._play(dart)

    def press(self, key: str) -> None:
        asker = self.asker
        if self.console.is_answer and key not in legend.BACK:
            key = self.doubted_key
        rubbed_at, self._rubbed_at = self._rubbed_at, None
        if key == legend.RUB_OUT and asker and (asker.digits or not asker.is_fresh()):
            self._rubbed_at = self.console.screen.now
        self.idle()  # A key can come before the board has had a free moment.
        if self.quick_keys and self.quick_keys.press(key):
            pass
        elif key == legend.NEXT and self._gate.state == PULLING and not self.wants_darts():
            self._gate.end_hold()
        elif asker and (self._doubts(key, asker) or asker.press(key)):
            pass
        elif key == legend.RUB_OUT and _is_recent(rubbed_at, self.console.screen.now):
            self._rubbed_at = self.console.screen.now
        elif key in legend.BACK:
            self._undo(key)
        elif key == legend.PAGE:
            self.open_card()
        elif key in (legend.HELP, legend.MENU):
            self.console.open_menu("Help" if key == legend.HELP else "MarkerMenu")
        elif key == legend.MISS_BUTTON and (self._is_stopped() or not self.wants_darts()):
            self.console.open_menu("MarkerMenu")
        elif not asker:
            if key.isdigit():
                raise RefusalError("the match is over: # new game, * undo")
            if key in legend.CHOOSE:
                self.console.open_setup()
        elif key == legend.OTHER:
            raise RefusalError("B has no use just now")
        elif isinstance(asker.ask, Darts):
            self._press_while_throwing(key, asker, asker.ask)
        self._play_queued()

    def _doubts(self, key: str, asker: Asker) -> bool:
        """If the key would play something that is not on show, show that and return True."""
        if key != legend.OTHER or asker.digits or isinstance(asker.ask, Choose):
            return asker.highlight_if_unseen(key, self.console.showed_row)
        return not self.console.is_answer and overlays.find("ask_if_unnamed")(self.console, asker)

    def _press_while_throwing(self, key: str, asker: Asker, ask: Darts) -> None:
        gate = self._gate
        if key in legend.CHOOSE and self._is_stopped():
            gate.start(self.hold.is_soft_tip and not self.game.thrown)
        elif key == legend.START:
            gate.enter(PAUSED)
            if digits := asker.digits:
                asker.drop_digits()  # They would hide the line that says so.
                raise RefusalError("on hold: %s was not scored" % digits)
        elif key == legend.MISS_BUTTON:
            if gate.state == PULLING:
                raise RefusalError("pull the darts, then press NEXT")
            self.hold.is_soft_tip = self.console.peripherals.has_dartboard
            self._play(MISS)
        elif key not in (legend.ENTER, legend.NEXT):
            return
        elif self._is_stopped():
            raise RefusalError("press START first")
        elif gate.is_in_or_after_hold():
            gate.end_hold()
        elif self._may_be_late(key, ask):
            overlays.find("ask_if_all_missed")(self.console, key)
        elif key == legend.ENTER and (ask.total or ask.done):
            asker.enter_alone()
        else:
            self.hold.pulled = True
            try:
                asker.enter_alone() if ask.done else self._miss_the_rest(ask.in_hand)
            finally:
                self.hold.pulled = False
            gate.end_hold()

    def _may_be_late(self, key: str, ask: Darts) -> bool:
        """Whether a key that would end this turn may have been meant for the hold before it."""
        if self.console.is_answer or ask.done or not (key == legend.NEXT or self.hold.is_soft_tip):
            return False
        return not len(self.game.thrown) % 3 or bool(self.game.fact(facts.PULL))

    def wants_darts(self) -> bool:
        return bool(self.asker and isinstance(self.asker.ask, Darts))

    def awaits_throw(self) -> bool:
        """Whether the next thing to happen should be a dart in the dartboard."""
        is_keyed = self.hold.by_totals or (self.asker and self.asker.digits)
        return self.wants_darts() and not is_keyed

    def _is_stopped(self) -> bool:
        return self._gate.state in (WAITING, PAUSED)

    def _play(self, move: Move) -> None:
        asker = self.asker
        assert asker
        if self.console.settings.asks_singles and isinstance(move, int) and self._must_ask(move):
            number = number_of(move)
            inner = Choice("inner", dart_in(INNER, number))
            outer = Choice("outer", dart_in(OUTER, number))
            asker.follow(Choose("which %d?" % number, [inner, outer]))
            self._queued = []
            return
        # This is `console.play_move` inlined, because the stack is near its limit here.
        self.console.scorer.play(move)
        self.console.catch_up()
        is_chain = isinstance(asker.ask, Number) and asker.picked
        if asker.digits and (isinstance(asker.ask, Dice) or is_chain):
            self._last_asker = asker

    def _must_ask(self, dart: int) -> bool:
        """Whether to ask if this single was inner or outer."""
        if not self._asks_singles() or ring_of(dart) != SINGLE or number_of(dart) == BULL:
            return False
        return self.wants_darts() and self.game.distinguishes_singles(number_of(dart))

    def _play_queued(self) -> None:
        if self._queued is not None and (not self.asker or self.asker.is_fresh()):
            darts, self._queued = self._queued, None
            for dart in darts:
                self.hit(dart)

    def _miss_the_rest(self, in_hand: int) -> None:
        turns = self.game.turns
        misses = 0
        while misses < in_hand and self.game.turns == turns and self.wants_darts():
            self.console.play_move(MISS)
            misses += 1
        self.misses = misses

    def _undo(self, key: str) -> None:
        match, last_asker = self.console.scorer.require_match(), self._last_asker
        if self.game.is_secret() and not self._warned and not match.before(1).is_secret():
            self._warned = True
            raise RefusalError("undo will show hidden hands: look away, then undo again")
        for _ in range(self.misses or 1):
            self.console.play_move(UNDO)
        if "bots" in match.tags:
            overlays.find("undo_bot_moves")(self.console)
        if last_asker and key == legend.RUB_OUT and len(last_asker.keys) <= MOST_KEYS:
            # The last key completed a roll or a pick. Delete that key only, and keep the others.
            self.asker = Asker(self.game, self._play, last_asker.began_sticky)
            for earlier in last_asker.keys[:-1]:
                self.asker.press(earlier)
            self._rubbed_at = self.console.screen.now
        else:
            self.console.screen.remarks = [self.game.short_name(self.game.seat) + ": undone"]


def _is_recent(moment: int | None, now: int) -> bool:
    return moment is not None and ticks.between(moment, now) < _RUB_OUT_RUN_MS
