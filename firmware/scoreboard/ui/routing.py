"""Decides where each input event goes: to the current mode, to the match, or nowhere."""

from scoreboard.input import events
from scoreboard.input.events import Event
from scoreboard.rules.darts import MISS
from scoreboard.rules.refusal import RefusalError
from scoreboard.ui import legend
from scoreboard.ui.console import Console
from scoreboard.ui.screen import KEYS_CLASHED

_CLASH_NOTICE = "two keys at once: # then key it again"
_LOST_NOTICE = "keys were missed: # then check the score"


def route(console: Console, event: Event) -> None:
    screen, kind = console.screen, event.kind
    console.gate.advance(event.scan)
    if kind == events.KNOCK and not _expects_dart(console):
        return  # A door or a glass can knock too.
    if kind == events.KEY and not console.slips.admits(event.key, event.scan):
        return
    screen.is_stale = True
    only_dismisses = False
    if screen.is_dimmed() or screen.shows_pattern or screen.replay:
        screen.wake()
        # Whoever pressed a key could not see what it would do. A dart still counts, and so does a
        # button in raw mode.
        only_dismisses = not (console.scorer.raw and event.key in legend.BUTTONS)
    screen.quiet_ms = 0
    try:
        if kind == events.KEY:
            only_dismisses = only_dismisses or _is_for_the_message(console, event.key)
            if not only_dismisses:
                console.modes.top.press(event.key)
        elif kind in (events.CLASH, events.KEYS_LOST):
            console.play.clear_digits()
            screen.say(_CLASH_NOTICE if kind == events.CLASH else _LOST_NOTICE, KEYS_CLASHED)
        elif kind == events.UNMAPPED:
            console.modes.top.touch(event.contact)
        elif console.modes.top is not console.play and _ignores_darts(console):
            console.gate.restart_quiet_time()
        elif kind == events.AMBIGUOUS:
            if console.gate.admits_dart():
                screen.say("not read: beds are stuck")
        elif console.scorer.raw:
            console.scorer.note_raw(event.dart)
        else:
            console.play.hit(MISS if kind == events.KNOCK else event.dart)
    except RefusalError as refusal:
        console.refuse(refusal)
    if kind == events.KEY:
        console.slips.review(only_dismisses)


def _is_for_the_message(console: Console, key: str) -> bool:
    """Let a key clear the notice or banner on show, and return whether that is all it does."""
    screen = console.screen
    if screen.notice_kind == KEYS_CLASHED and key not in legend.BUTTONS:
        # The rest of a score that has lost a digit must not be taken for a whole score.
        screen.say(screen.notice, KEYS_CLASHED) if key.isdigit() else screen.wake()
        return True
    # People press these keys to dismiss a message, so they must then do nothing else.
    dismisses = screen.notice and key == legend.RUB_OUT
    console.was_covered = bool(screen.notice or screen.banners)
    if console.was_covered and key in legend.CHOOSE:
        dismisses = key == legend.ENTER or _start_picks(console)
    console.is_answer = key in screen.answers
    if console.is_answer:
        dismisses = False
        console.play.clear_digits()
    console.by_buttons = key in legend.BUTTONS
    screen.wake()
    return bool(dismisses)


def _start_picks(console: Console) -> bool:
    """Whether START would pick something, and not start or pause play."""
    if console.scorer.raw or not console.peripherals.display:
        return False
    return console.modes.depth() > 1 or not console.play.wants_darts()


def _expects_dart(console: Console) -> bool:
    if console.screen.is_dimmed() or console.scorer.raw or console.modes.depth() > 1:
        return False
    return console.peripherals.has_dartboard and console.play.awaits_throw()


def _ignores_darts(console: Console) -> bool:
    return any(mode.IGNORES_DARTS for mode in console.modes.all)
