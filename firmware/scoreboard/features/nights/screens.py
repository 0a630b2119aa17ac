"""The steps of a night that its menus and a host ask for, each with what the display then shows."""

from typing import Any

from scoreboard.features.league.history import History
from scoreboard.features.league.store import Fixture
from scoreboard.features.nights.running import (
    current_night,
    end,
    forfeit,
    new_id,
    open_night,
    play,
    remember_fixture,
    save_change,
)
from scoreboard.features.setup.starting import MatchStart
from scoreboard.features.waiting import leave_menus_for
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import Side
from scoreboard.ui.console import Console


def show_night(console: Console) -> None:
    """Refresh every screen that shows the night. If nobody is playing, offer the next game."""
    console.catch_up()
    match = console.scorer.match
    is_over = not match or match.game.winners is not None
    has_begun = match and not is_over and (match.count() or "night" in match.tags)
    console.screen.wake()
    if match and is_over:
        console.defer("show_result")
    if not has_begun or any(mode.IGNORES_DARTS for mode in console.modes.all[1:]):
        leave_menus_for(console)


def show_next_game(console: Console, start: MatchStart) -> None:
    """Show a game that a host has started."""
    if start.awaits_bull:
        console.close_menus()
        console.screen.wake()
    if start.awaits_bull or start.drawn_seat is not None:
        from scoreboard.features.setup.start_screens import show_start

        show_start(console, start)


def start_night(console: Console, *arguments: Any) -> None:
    """Open a pub night or a friendly fixture. The arguments are those of `open_night`."""
    open_night(console.scorer, *arguments)


def start_fixture(console: Console, history: History, fixture: Fixture) -> None:
    """Open the night for a fixture of the loaded league."""
    from scoreboard.features.nights.fixtures import night_for

    save_change(console.scorer, night_for(history, fixture, new_id(console.scorer)))


def start_game(console: Console, number: int, sides: list[Side]) -> None:
    """Start a game that was chosen from the night's menus. The arguments are those of `play`."""
    from scoreboard.features.setup.start_screens import show_start

    if night := current_night(console.scorer):
        show_start(console, play(console.scorer, night, number, sides, True))


def forfeit_game(console: Console, number: int | None, loser: int) -> None:
    """Forfeit the game with this number, or with None the one that is due."""
    if night := current_night(console.scorer):
        forfeit(console.scorer, night, number or night.due(), loser)


def give_up(console: Console, team: int) -> None:
    """Forfeit a team's next game. The night's menu then forfeits the rest, one at a time."""
    forfeit_game(console, None, team)
    # Starting a match unloads this code, and the heap cannot hold a second copy of it.
    console.defer("go_on_conceding", team)


def end_night(console: Console) -> None:
    if night := current_night(console.scorer):
        end(console.scorer, night)


def require_no_night(console: Console) -> None:
    night = current_night(console.scorer)
    if night and not night.is_finished():
        show_night(console)
        raise RefusalError("end this night first")
    remember_fixture(console.scorer, night)
