"""The layout for 32x16 LEDs of one colour, where a scene is a run of two-line pages."""

from ..scenes import Card, Listing, Notice, Score
from .lists import card_pages, listing_pages
from .match import match_pages
from .reel import Reel
from .words import sentence_pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...parts import Canvas
    from ..scenes import Scene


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
