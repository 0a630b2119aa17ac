"""What a match's end does to the averages and the records, and its pages."""

from ...house.store import FIGURES
from ...rules.refusal import RefusalError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...house.figures import Person, Record
    from ...screens.scenes import Scene
    from ..console import Console


def note(console: "Console") -> "list[Scene]":
    keeper, roster = console.keeper, console.settings.regulars()
    match = keeper.require_match()
    if not (match.rules.AVERAGES or hasattr(match.rules, "RECORD_BY")):
        return []
    is_over, journal = match.game.winners is not None, keeper.journal
    # A match that has given anything is in the file by number. Looking spares loading the rest.
    if not is_over and str(journal.match).encode() not in journal.read(FIGURES):
        return []
    from ...house.figures import Figures
    from .records import record_pages

    people: list[Person] = []
    claims: list[Record] = []
    cards: list[Scene] = []
    if is_over and match.tags.get("forfeit") != "yes":
        from ...house.tally import tally
        from .feats import cards_for, feats_of

        tallies = tally(keeper)
        people, claims = feats_of(keeper, tallies, roster)
        cards = cards_for(match, tallies)
    figures = Figures(keeper)
    try:
        figures.give(people, claims, roster)
    except RefusalError as refusal:
        keeper.notice = str(refusal)
    return record_pages("new record!", figures.broken) + cards
