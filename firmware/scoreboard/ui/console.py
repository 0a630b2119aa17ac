"""The person's side of the scoreboard: which mode has the keys, and what is on show."""

from scoreboard import ticks
from scoreboard.input.gate import Gate
from scoreboard.input.matrix import CLASHED, KNOCK, UNREAD
from scoreboard.overlays import forget
from scoreboard.rules.darts import MISS
from scoreboard.rules.facts import NEWS
from scoreboard.rules.notation import UNDO
from scoreboard.rules.refusal import RefusalError
from scoreboard.screens.scenes import Notice
from scoreboard.ui import legend
from scoreboard.ui.asker import has_cards
from scoreboard.ui.match_scenes import banners_for
from scoreboard.ui.play import Play
from scoreboard.ui.sounds import Buzzer, tune_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.input.matrix import Event
    from scoreboard.input.segments import Contact
    from scoreboard.peripherals import Peripherals
    from scoreboard.rules.game import Game
    from scoreboard.rules.notation import Move
    from scoreboard.scorer import Scorer
    from scoreboard.screens.scenes import Scene
    from scoreboard.settings import Settings
    from scoreboard.ui.match_scenes import Banner
    from scoreboard.ui.modes import Mode
    from scoreboard.ui.raw import Raw

BEAT_MS = 1500
_NOTICE_BEATS = 2
_CLASH = "two keys at once: # then key it again"
_UNLOCKED_BEATS = 120_000 // BEAT_MS


class Console:
    """`stale` says that the scene has changed since it was last drawn.

    `beat` counts beats since the last key or move. `banners` are announced first, a beat each.
    While `reading`, a small display has more of the scene to show, and the beat waits for it.
    `pages` take turns with the scores once a match is over.
    `mode` is the top of the stack of modes. A host's replay covers it until a key or move.
    """

    def __init__(self, scorer: "Scorer", settings: "Settings", peripherals: "Peripherals") -> None:
        self.scorer = scorer
        self.settings = settings
        self.gate = Gate()
        self.peripherals = peripherals
        self.buzzer = Buzzer(peripherals.board.sound)
        self.now = peripherals.board.ticks_ms()
        self.has_dartboard = self.can_wait = self.asks_singles = self.joins_singles = False
        # Whether a button was pressed last, so that the hints name buttons.
        self.by_buttons = False
        self.idle_after_ms = self._quiet_ms = 0
        self.stuck: int | None = None
        self.banners: list[Banner] = []
        self.beat = 0
        self.stale = True
        self.reading = self._has_waited = self.shows_pattern = self._notice_stays = False
        self.play = Play(self)
        self.modes: list[Mode] = []
        self.mode: Mode = self.play
        self._replay: tuple[Game, str, int] | None = None
        self.raw: Raw | None = None
        self.is_seen = True
        self.notice = ""
        self._beat_began = self.now
        self.pages: list[Scene] = []
        # The record with which the match was last seen to be over, or 0.
        self._over_at = 0
        scorer.before_start = self._leave_match

    def equip(self, darts: "dict[Contact, int] | None") -> None:
        """Take up the settings. Without `darts`, the dartboard is as it was."""
        from scoreboard.features.config.apply import equip

        forget("scoreboard.features.config.apply")
        equip(self, darts)
        self._wake()

    def has_idled(self, spells: int = 1) -> bool:
        """After one spell with no key or dart the board dims, and after two it invites a game."""
        return 0 < spells * self.idle_after_ms <= self._quiet_ms

    def reads_outer_singles(self) -> bool:
        return self.asks_singles or not self.joins_singles

    def power_on(self) -> None:
        self.changed(None)
        if self.scorer.match and not self.play.asker and not self.raw:
            self.open_menu(legend.ENTER)  # The last game is then one key away.

    def advance(self, now: int, scan: int, stuck: int | None) -> None:
        self.now = now
        state = self.gate.state
        if len(self.modes) > 1:
            self.gate.disturb()  # A correction may take longer than the quiet time.
        self.gate.advance(scan)
        if state != self.gate.state or stuck != self.stuck:
            self.stuck = stuck
            self.stale = True
        if ticks.between(self._beat_began, now) >= BEAT_MS:
            if self.reading:
                self._has_waited = True
            else:
                self._next_beat()

    def take(self, event: "Event") -> None:
        scan, what = event
        self.gate.advance(scan)
        if what == KNOCK:
            # A door or a glass can knock too, so it counts only while a dart is expected.
            is_expected = self.has_dartboard and len(self.modes) == 1 and self.play.awaits_throw()
            if not is_expected or self.has_idled() or self.raw:
                return
            what = MISS
        self.stale = True
        if self.has_idled() or self.shows_pattern or self._replay:
            self._wake()
            if isinstance(what, str) and not (self.raw and what in legend.BUTTONS):
                return  # Whoever pressed it could not see what it would do. A dart still counts.
        self._quiet_ms = 0
        try:
            if what == CLASHED:
                if self.play.asker:
                    self.play.asker.digits = ""
                self.say(_CLASH)
            elif self.notice == _CLASH and isinstance(what, str) and what not in legend.BUTTONS:
                # The rest of a score that has lost a digit must not be taken for a whole one.
                self.say(_CLASH if what.isdigit() else "")
            elif isinstance(what, str):
                # These are what people press to be rid of a message, and must not act unseen.
                dismisses = self.notice and what in (legend.ENTER, legend.RUB_OUT)
                if self.banners and what in legend.CHOOSE:
                    dismisses = what == legend.ENTER or not self.play.wants_darts()
                self.by_buttons = what in legend.BUTTONS
                self._wake()
                if not dismisses:
                    self.mode.press(what)
                    self.stale = True  # A move is drawn at once, but the key may do more after it.
            elif isinstance(what, tuple):
                self.mode.touch(what)
            elif self.mode is not self.play and any(mode.IGNORES_DARTS for mode in self.modes):
                self.gate.disturb()
            elif what != UNREAD:
                self.raw.note(what) if self.raw else self.play.hit(what)
            elif self.gate.admits_dart():
                self.say("not read: beds are stuck")
        except RefusalError as refusal:
            self.say(str(refusal))

    def changed(self, move: "Move | None") -> None:
        """The match has taken a move, or with None has been started or resumed."""
        self._wake()
        match = self.scorer.match
        self.pages = []
        self.close_menus()
        self.buzzer.play(tune_for(move, match.game) if match else ())
        if not match:
            return
        self.play.changed(move)
        if self.raw or not self.is_seen:
            return
        if move is None:
            if not self.reads_outer_singles() and has_cards(match.game):
                self.banners = [(NEWS, "singles count as inner", True)] * 2
        elif move != UNDO:
            # A fix can change what the latest move meant, and then that is what is announced.
            self.banners = banners_for(match.game)
        if "bots" in match.tags or "starter" in match.tags:  # Two calls fewer for most darts.
            self.hand_over(move)

    def hand_over(self, move: "Move | None") -> None:
        """Let a bot, or the question of who throws first, take the place of play."""
        if self._has_turns():
            from scoreboard.features.turns import take_over

            take_over(self, self.scorer.require_match(), move)

    def idle(self) -> None:
        """Work for a moment when nothing else is due."""
        try:
            self._note_the_end()
            if self.mode is self.play:
                self.hand_over(UNDO)  # A host may have set a tag, or a menu may have closed.
            self.mode.idle()
        except RefusalError as refusal:
            self.say(str(refusal))

    def forget_unused(self) -> None:
        if self.modes == [self.raw or self.play] or not self.is_seen:
            names = "controls.menus controls.evening house"
            for name in (names if self._has_turns() else names + " controls.turns bots").split():
                forget("scoreboard." + name, name in ("controls.evening", "house"))

    def _has_turns(self) -> bool:
        match = self.scorer.match
        return bool(match and ("bots" in match.tags or "starter" in match.tags))

    def _note_the_end(self) -> None:
        match = self.scorer.match
        over_at = self.scorer.journal.last if match and match.game.winners is not None else 0
        if over_at != self._over_at and not self.banners:
            from scoreboard.features.results import match_changed

            self._over_at = over_at
            match_changed(self)
            self.stale = True

    def _leave_match(self, from_host: bool) -> None:
        if self.scorer.match and self._over_at != self.scorer.journal.last:
            from scoreboard.features.results import leave_match

            leave_match(self)
        self._over_at = 0
        if from_host:  # Any other start may be the night's own, whose code is still running.
            self.forget_unused()
            self.peripherals.board.collect()

    def open_menu(self, key: str) -> None:
        """Open what that key opens from play. ENTER sets up the next match."""
        if self.is_seen:
            from scoreboard.features.menus.keys import opened_by

            self.open(opened_by(key, self))

    def open(self, mode: "Mode") -> None:
        self.modes.append(mode)
        self.mode = mode
        self.stale = True

    def close(self, count: int = 1) -> None:
        del self.modes[max(1, len(self.modes) - count) :]
        self.mode = self.modes[-1]

    def show_pattern(self, is_wanted: bool = True) -> None:
        """It covers everything until the next key or move."""
        if is_wanted != self.shows_pattern:
            self._wake()
            self.shows_pattern = is_wanted

    def show_replay(self, replay: "tuple[Game, str, int] | None") -> None:
        if self.is_seen and (replay or self._replay):
            self._wake()
            self._replay = replay

    def say(self, text: str, stays: bool = False) -> None:
        """What `stays` is shown until someone comes."""
        self._wake()
        self.notice, self._notice_stays = text, stays

    def scene(self) -> "Scene":
        if self.has_idled(2):
            from scoreboard.features.replay.scenes import invitation

            return invitation(self)
        if self._replay:
            from scoreboard.features.replay.scenes import replay_scene

            game, caption, page = self._replay
            return replay_scene(game, caption, page, self.beat)
        return Notice(self.notice) if self.notice else self.mode.scene()

    def close_menus(self) -> None:
        self.modes = []
        if self.raw:
            self.open(self.raw)
        elif not self.is_seen:
            from scoreboard.ui.headless import Unseen

            self.open(Unseen(self))
        elif self.scorer.match:
            self.open(self.play)
        else:
            self.open_menu(legend.ENTER)

    def _next_beat(self) -> None:
        # What took more than a beat to read is not shown for a second one.
        is_read, self._has_waited = self._has_waited, False
        quiet_ms = self._quiet_ms + ticks.between(self._beat_began, self.now)
        self._quiet_ms = min(quiet_ms, 2 * self.idle_after_ms)
        self._beat_began = self.now
        self.beat = (self.beat + 1) & ticks.MASK
        if self.banners:
            banner = self.banners.pop(0)
            if is_read and self.banners and self.banners[0] is banner:
                self.banners.pop(0)
            self.beat = 0
        if self._notice_stays:
            self._quiet_ms = 0
        elif self.notice and (is_read or self.beat >= _NOTICE_BEATS):
            self.notice, self.beat = "", 0
        if self.beat >= _UNLOCKED_BEATS and any(mode.LOCKS for mode in self.modes):
            self.close_menus()
        self.stale = True

    def _wake(self) -> None:
        self.notice = ""
        self._replay = None
        self.banners = []
        self._has_waited = self.shows_pattern = self._notice_stays = False
        self.beat = self._quiet_ms = 0
        self._beat_began = self.now
        self.stale = True
