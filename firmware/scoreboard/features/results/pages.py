"""The pages that alternate with the final score."""

from scoreboard import overlays
from scoreboard.features.nights.night import Night
from scoreboard.features.results.recording import record_figures, record_in_night
from scoreboard.screens.scenes import Scene
from scoreboard.ui.console import Console
from scoreboard.ui.match_scenes import recap_of


def show_result(console: Console) -> None:
    """Record the result, and show the night's standings, the figures, records and recap."""
    console.play.pages, console.play.lacks_pages = [], False
    pages = _night_pages(console)
    if pages is not None:
        # The heap cannot hold both a night's code and the statistics'.
        overlays.unload_features(console.scorer.board)
    recap = recap_of(console.scorer.require_match().game)
    console.play.pages = (pages or []) + _figure_pages(console) + list(recap)
    console.screen.is_stale = True


def _night_pages(console: Console) -> list[Scene] | None:
    """Return None if there is no night, and no pages unless one of its games has just ended."""
    night, match = record_in_night(console.scorer), console.scorer.require_match()
    if not night:
        return None
    if match.game.winners is None or match.tags.get("night") != night.id:
        return []
    pages = _standings(night, "START goes on" if console.by_buttons else "# goes on")
    league = night.as_league()
    if league and league.fixture and league.is_finished():
        # Make room for the result code's encoder.
        overlays.unload_features(console.scorer.board)
        pages = overlays.find("final_pages")(console, night) + pages
    return pages


def _standings(night: Night, footer: str) -> list[Scene]:
    try:
        from scoreboard.features.nights.pages import after_a_game

        return after_a_game(night, footer)
    except MemoryError:
        return []  # The largest cards can leave no room. The night's menu has the score too.


def _figure_pages(console: Console) -> list[Scene]:
    statistics, performances = record_figures(console.scorer)
    match = console.scorer.require_match()
    figures: list[Scene] = []
    if performances:
        from scoreboard.features.stats.performance_pages import performance_pages

        figures = performance_pages(match, performances)
    if statistics:
        from scoreboard.features.stats.pages import record_pages, tally_pages

        records = record_pages("new record!", statistics.new_records)
        # A house record is the bigger news, except to somebody who is practising alone.
        figures = records + figures if match.game.sides[1:] else figures + records
        figures += tally_pages(match, statistics.tallies)
    return figures
