"""Which mode each key opens. Only the one that is wanted is imported."""

from ...house.store import NIGHT, is_there
from .. import legend

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..console import Console
    from ..mode import Mode


def open_settings(console: "Console") -> None:
    from .owner import open_owners_menu

    open_owners_menu(console)


def opened_by(key: str, console: "Console") -> "Mode":
    if key == legend.ENTER:
        if is_there(console.rig.board.files, NIGHT):
            from ..evening.nights import under_way

            if mode := under_way(console):
                return mode
        from .setup import Setup

        return Setup(console)
    match = console.keeper.require_match()
    if key == legend.MENU:
        from .marker import MarkerMenu

        return MarkerMenu(console, match.game)
    if key == legend.HELP:
        from .help import Help

        return Help(console, match.rules, console.play.asker)
    if key == legend.PAGE and match.rules.HAS_SHEET:
        from .sheet import Sheet

        return Sheet(console, match.game)
    from .chalkboard import Chalkboard

    return Chalkboard(console, match)
