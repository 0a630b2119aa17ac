"""A league night or a pub night at the wall. What each of these needs is loaded only then."""

from scoreboard.features.nights.running import tonight
from scoreboard.features.results import match_changed
from scoreboard.rules.refusal import RefusalError
from scoreboard.ui.legend import ENTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.setup.plan import Plan
    from scoreboard.screens.scenes import Scene
    from scoreboard.ui.console import Console
    from scoreboard.ui.modes import Mode


def note(console: "Console") -> "list[Scene]":
    night, match = tonight(console), console.scorer.require_match()
    if not night or match.game.winners is None or match.tags.get("night") != night.id:
        return []
    from scoreboard.features.nights.pages import after_a_game

    return after_a_game(night, "START goes on" if console.by_buttons else "# goes on")


def under_way(console: "Console") -> "Mode | None":
    try:
        night = tonight(console)
    except RefusalError as refusal:
        console.scorer.notice = str(refusal)
        return None
    if not night:
        return None
    console.peripherals.board.collect()
    from scoreboard.features.nights.night_menu import NightMenu

    return NightMenu(console, night)


def show_change(console: "Console") -> None:
    """Nothing that shows the night as it was may stay. If the oche is free, call the next game."""
    match = console.scorer.match
    is_over = not match or match.game.winners is not None
    is_on = match and not is_over and (match.count() or "night" in match.tags)
    if match and is_over:
        match_changed(console)
    if not is_on or any(mode.IGNORES_DARTS for mode in console.modes[1:]):
        console.close_menus()
        if match:
            console.open_menu(ENTER)
    console.say("")


def _require_none(console: "Console") -> None:
    night = tonight(console)
    if night and not night.is_finished():
        show_change(console)
        raise RefusalError("end this night first")


def open_league_night(console: "Console") -> None:
    _require_none(console)
    from scoreboard.features.nights.league_menus import LeagueSetup

    console.open(LeagueSetup(console))


def open_pub_night(console: "Console", plan: "Plan") -> None:
    _require_none(console)
    from scoreboard.features.nights.pub_setup import ask_kind

    ask_kind(console, plan)
