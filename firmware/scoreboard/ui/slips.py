"""Guards against slips at the keys: it drops a doubled press, and reads back a doubtful move."""

from typing import TYPE_CHECKING

from scoreboard import overlays, ticks
from scoreboard.ui import legend

if TYPE_CHECKING:
    from scoreboard.ui.console import Console


# The same key again within this time may be one press that was doubled.
REPEAT_MS = 350
# A digit this soon after another may belong to the same roll or number.
RUN_MS = 1500


class SlipGuard:
    """Sees every key before and after it is handled.

    A repeat is dropped only if the first press moved on to something else, such as the next turn
    or another menu. Where a repeat is normal, as in 55 or in going down a list, it counts.
    """

    def __init__(self, console: "Console") -> None:
        self._console = console
        # The latest key that counted, and its scan.
        self._key, self._scan = "", 0
        # Whether it moved on, whether it was a repeat, and whether it ran on from `digit_moved`.
        self.has_moved_on = self._is_repeat = self._overruns = False
        # Whether the latest key was a digit that made a move, or ran on from one that ended a turn.
        self.digit_moved = False
        # The words for the move that ended that turn, if it did.
        self._ended_by = ""
        self._before: tuple[object, ...] = ()
        # The count of moves, the count of turns, the seat and its darts thrown, before the key.
        self._counts_before: tuple[int, ...] = ()

    def admits(self, key: str, scan: int) -> bool:
        """Return whether the key counts. If it does, call `review` once it has been handled."""
        console = self._console
        matrix, asker = console.peripherals.matrix, console.play.asker
        assert matrix
        # Scans date the press itself, however long the firmware took to get to it.
        waited = ticks.between(self._scan, scan)
        self._is_repeat = key == self._key and waited < 1000 * REPEAT_MS // matrix.scan_us
        if self._is_repeat and self.has_moved_on:
            return False
        is_run = key.isdigit() and waited < 1000 * RUN_MS // matrix.scan_us
        self._overruns = is_run and self.digit_moved
        self._key, self._scan = key, scan
        self._before, self._counts_before = self._situation(), ()
        if asker and console.modes.top is console.play:
            game = asker.game
            count = console.scorer.require_match().count()
            self._counts_before = count, game.turns, game.seat, len(game.thrown)
        return True

    def review(self, only_dismissed: bool) -> None:
        """Note what the key did, and announce its move if nobody may have meant it."""
        console, is_digit = self._console, self._key.isdigit()
        match, asker = console.scorer.match, console.play.asker
        is_told = console.screen.notice and not is_digit
        self.has_moved_on = only_dismissed or bool(is_told) or self._situation() != self._before
        # Kept until the next key, it would hold a closed menu or an ended game in memory.
        self._before = ()
        self.digit_moved = False
        if match and self._counts_before and match.count() > self._counts_before[0]:
            self.digit_moved = is_digit
            self._announce()
        elif self._overruns and self._ended_by and asker and asker.digits:
            # The digits count, but must not hide that the turn has passed to someone else.
            self.digit_moved = True
            overlays.find("read_back")(console, self._ended_by)

    def _announce(self) -> None:
        console = self._console
        match, misses = console.scorer.require_match(), console.play.misses
        move = match.standing()[-1]
        _, turns, seat, thrown = self._counts_before
        verb = "" if isinstance(move, int) else move[0]
        has_ended, is_doubtful = match.game.turns != turns, self._is_repeat or self._overruns
        is_nothing = bool(misses and not thrown % 3) or move == ("visit", 0)
        words, quick_keys = "", console.play.quick_keys
        if quick_keys and quick_keys.has_played:
            words = quick_keys.announce(self._is_repeat, self._overruns)
        # An ordinary dart or total speaks for itself, and must not wait for code to load.
        elif is_nothing or misses or is_doubtful or (has_ended and verb not in ("", "visit")):
            announce = overlays.find("announce_move")
            words = announce(console, seat, is_nothing, is_doubtful, has_ended)
        self._ended_by = words if has_ended else ""

    def _situation(self) -> tuple[object, ...]:
        """What a key would act on now."""
        console, key = self._console, self._key
        asker = console.play.asker
        asked: object = asker and (asker.ask, key == legend.UNDO_BUTTON and asker.digits)
        if asker and key == legend.MISS_BUTTON and console.play.wants_darts():
            asked = asker.game.turns  # Two darts of a turn can be missed in quick succession.
        elif asker and console.play.quick_keys:
            asked = console.play.quick_keys.situation(key, asked)
        return console.modes.top, console.gate.state, asked
