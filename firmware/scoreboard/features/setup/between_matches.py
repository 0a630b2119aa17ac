"""Chooses the menu between matches, without loading the set-up menu during a night."""

from scoreboard import overlays
from scoreboard.features.files.checked_file import exists
from scoreboard.screens.cache import clear_caches
from scoreboard.storage.paths import NIGHT
from scoreboard.ui.console import Console
from scoreboard.ui.modes import Mode


def show_setup(console: Console) -> None:
    """Open the menu between matches, over whatever is open."""
    scorer = console.scorer
    if scorer.finished_at() != scorer.result_recorded_at and exists(scorer.board.files, NIGHT):
        # The heap cannot hold both a night's menu and the code that counts a result.
        console.defer("show_result")
        console.defer("show_setup")
    else:
        console.open_menu("setup_mode")


def open_casual_setup(console: Console) -> None:
    console.open_menu("Setup")


def setup_mode(console: Console) -> Mode:
    """Return the night's menu if there is a night, or else a casual game's."""
    has_night = exists(console.scorer.board.files, NIGHT)
    overlays.make_room_for_names("night" if has_night else "setup")
    mode: Mode | None = None
    if has_night:
        # The code that has just counted a match's result may still be filling the heap, and its
        # pages are scattered over it. They are made again if the menu is closed.
        console.play.pages, console.play.lacks_pages = [], bool(console.scorer.finished_at())
        clear_caches()
        overlays.unload_features(console.scorer.board)
        mode = overlays.find("night_menu")(console)
    if not mode:
        from scoreboard.features.setup.menu import Setup

        mode = Setup(console)
    return mode
