"""What the settings and the fitted parts mean to the console. It is loaded when they change."""

from scoreboard.input.gate import OPEN, WAITING
from scoreboard.rules.darts import BULL, SINGLE, number_of, ring_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.input.segments import Contact
    from scoreboard.ui.console import Console


def equip(console: "Console", darts: "dict[Contact, int] | None") -> None:
    before = (console.is_seen, console.has_dartboard, console.raw)
    if darts is not None:
        console.has_dartboard = bool(darts)
        console.joins_singles = any(
            ring_of(dart) == SINGLE and number_of(dart) != BULL for dart in darts.values()
        )
    _take_up_settings(console)
    if console.modes and before != (console.is_seen, console.has_dartboard, console.raw):
        # No pause, hold or question may be left that the new parts could not end.
        console.changed(None)
        console.gate.enter(OPEN)
    elif len(console.modes) == 1 and not console.scorer.match:
        console.close_menus()


def _take_up_settings(console: "Console") -> None:
    values = console.settings.values
    if values["mode"] != "raw":
        console.raw = None
    elif not console.raw:
        from scoreboard.ui.raw import Raw

        console.raw = Raw(console)
    console.is_seen = bool(console.peripherals.display)
    console.reading = False
    console.buzzer.volume = int(values["volume"])
    # With no dartboard there are no warm-up darts to wait out.
    console.can_wait = console.has_dartboard and values["wait-for-start"] == "on"
    console.asks_singles = console.is_seen and values["unknown-single"] == "ask"
    console.gate.quiet_ms = 1000 * int(values["hold-seconds"])
    console.idle_after_ms = 60_000 * int(values["idle-minutes"]) * console.is_seen
    if not console.can_wait and console.gate.state == WAITING:
        console.gate.enter(OPEN)
