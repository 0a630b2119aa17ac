"""What a match's end does to the averages and the records, and its pages."""

from scoreboard.features.files.checked_file import FIGURES
from scoreboard.rules.refusal import RefusalError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.features.stats.house_stats import Person, Record
    from scoreboard.screens.scenes import Scene
    from scoreboard.ui.console import Console


def note(console: "Console") -> "list[Scene]":
    scorer, roster = console.scorer, console.settings.regulars()
    match = scorer.require_match()
    if not (match.rules.AVERAGES or hasattr(match.rules, "RECORD_BY")):
        return []
    is_over, journal = match.game.winners is not None, scorer.journal
    # A match that has given anything is in the file by number. Looking spares loading the rest.
    if not is_over and str(journal.match).encode() not in journal.read(FIGURES):
        return []
    from scoreboard.features.stats.house_stats import Figures
    from scoreboard.features.stats.pages import record_pages

    people: list[Person] = []
    claims: list[Record] = []
    cards: list[Scene] = []
    if is_over and match.tags.get("forfeit") != "yes":
        from scoreboard.features.stats.achievements import cards_for, feats_of
        from scoreboard.features.stats.tally import tally

        tallies = tally(scorer)
        people, claims = feats_of(scorer, tallies, roster)
        cards = cards_for(match, tallies)
    figures = Figures(scorer)
    try:
        figures.give(people, claims, roster)
    except RefusalError as refusal:
        scorer.notice = str(refusal)
    return record_pages("new record!", figures.broken) + cards
