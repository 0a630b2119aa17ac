"""The layout for 32x16 LEDs of one colour, where a scene is a run of two-line pages."""

from scoreboard.screens.compact.lists import card_pages, listing_pages
from scoreboard.screens.compact.match import match_pages
from scoreboard.screens.compact.reel import Reel
from scoreboard.screens.compact.words import sentence_pages
from scoreboard.screens.scenes import Card, Listing, Notice, Score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.hal import Canvas
    from scoreboard.screens.scenes import Scene


def draw(canvas: "Canvas", scene: "Scene") -> Reel:
    """Show the first page. The rest follow as the reel is played."""
    if isinstance(scene, Score):
        return Reel(canvas, match_pages(scene))
    if isinstance(scene, Listing):
        place = None if scene.selected is None else (scene.selected, len(scene.rows))
        # Rows of three cells are a window on a longer list, so a place in them would mislead.
        is_whole = scene.rows and len(scene.rows[0]) < 3
        return Reel(canvas, listing_pages(scene), place if is_whole else None)
    if isinstance(scene, Card):
        return Reel(canvas, card_pages(scene))
    footer = "" if isinstance(scene, Notice) else scene.footer
    return Reel(canvas, sentence_pages(scene.text, footer))
