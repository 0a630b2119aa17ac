"""What a match's end means to the night and to the house's figures. It is loaded only then."""

from scoreboard.features.files.checked_file import NIGHT
from scoreboard.rules.refusal import RefusalError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.screens.scenes import Scene
    from scoreboard.ui.console import Console


def match_changed(console: "Console") -> None:
    """The match has ended, has been corrected since, or is on again after an undo."""
    console.pages = _note(console)


def leave_match(console: "Console") -> None:
    """Another match may now replace this one, finished or not."""
    _note(console)


def _note(console: "Console") -> "list[Scene]":
    from scoreboard.features.stats import recording

    notes = [recording.note]
    # A power cut may have kept a night's game from its tags.
    if console.scorer.journal.read(NIGHT):
        from scoreboard.features.nights import screens

        notes.insert(0, screens.note)
    pages: list[Scene] = []
    for note in notes:
        try:
            pages += note(console)
        except RefusalError as refusal:
            console.scorer.notice = str(refusal)
    return pages
