"""What the LEDs show when nobody is playing: an invitation and the records, or a replay."""

from scoreboard.features.files.checked_file import FIGURES
from scoreboard.screens.scenes import PLAIN, Notice, Score
from scoreboard.ui.match_scenes import announce, banners_for, verdict_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.rules.game import Game
    from scoreboard.screens.scenes import Scene
    from scoreboard.ui.console import Console
    from scoreboard.ui.match_scenes import Banner

_INVITATIONS = ("Chalker", "darts and dice", "press any key")
# The state of the flash when the records were read, and their pages.
_records: "tuple[tuple[bytes, int], list[Scene]]" = (b"", 0), []


def invitation(console: "Console") -> "Scene":
    pages = _record_pages(console)
    # The invitation comes round again after each record.
    turn, place = divmod(console.beat // 2, len(_INVITATIONS) + 2 * bool(pages))
    return Notice(_INVITATIONS[place]) if place < len(_INVITATIONS) else pages[turn % len(pages)]


def _record_pages(console: "Console") -> "list[Scene]":
    global _records
    journal = console.scorer.journal
    # The file opens with a check of all that is in it.
    state = journal.read(FIGURES)[:10], journal.last
    if state != _records[0]:
        _records = state, []
        if state[0]:
            from scoreboard.features.stats.pages import house_pages

            _records = state, house_pages(console.scorer)
    return _records[1]


def announcements(game: "Game") -> "list[Banner]":
    banners = banners_for(game)
    return [banner for at, banner in enumerate(banners) if banner not in banners[:at]]


def replay_scene(game: "Game", caption: str, page: int, beat: int) -> Score:
    """Page 0 is the scores, and later ones announcements. With no caption, darts are shown."""
    scene = Score(game, beat)
    banners = announcements(game)
    if 0 < page <= len(banners):
        announce(scene, banners[page - 1])
    elif game.winners is not None:
        scene.prompts = verdict_of(game)[:1]
    else:
        scene.hand, scene.notes = game.hand(), game.notes()
        scene.darts = (game.thrown or game.last_thrown)[-3:]
        scene.prompts = [(caption, PLAIN)]
    return scene
