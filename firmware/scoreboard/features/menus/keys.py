"""Which mode each key opens. Only the one that is wanted is imported."""

from scoreboard.features.files.checked_file import NIGHT, is_there
from scoreboard.ui import legend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.ui.console import Console
    from scoreboard.ui.modes import Mode


def open_settings(console: "Console") -> None:
    from scoreboard.features.config.menu import open_owners_menu

    open_owners_menu(console)


def opened_by(key: str, console: "Console") -> "Mode":
    if key == legend.ENTER:
        if is_there(console.peripherals.board.files, NIGHT):
            from scoreboard.features.nights.screens import under_way

            if mode := under_way(console):
                return mode
        from scoreboard.features.setup.menu import Setup

        return Setup(console)
    match = console.scorer.require_match()
    if key == legend.MENU:
        from scoreboard.features.marker.menu import MarkerMenu

        return MarkerMenu(console, match.game)
    if key == legend.HELP:
        from scoreboard.features.marker.help import Help

        return Help(console, match.rules, console.play.asker)
    if key == legend.PAGE and match.rules.HAS_SHEET:
        from scoreboard.features.marker.score_card import Sheet

        return Sheet(console, match.game)
    from scoreboard.features.marker.chalkboard import Chalkboard

    return Chalkboard(console, match)
