"""A hand of cards or dice, large, under the name of whoever holds it."""

from ..fonts import SMALL
from ..sides import score_of, shorten
from .lines import BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, WIDTH, YELLOW, centre, ends

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...parts import Canvas
    from ..scenes import Score

_HAND_Y = 8
_NOTE_Y = 21
_MOST_DICE = 6
_GAP = 4
# A suit's sign is small from the oche, so each has a colour too.
_SUITS = {"♠": WHITE, "♣": GREEN, "♥": RED, "♦": MAGENTA}


def draw_hand(canvas: "Canvas", scene: "Score") -> None:
    game = scene.game
    score = score_of(game, scene.seat)
    arrow = ">" if scene.seat == game.seat and game.winners is None else ""
    name = arrow + shorten(scene.person, WIDTH - 7 - SMALL.width(score))
    ends(canvas, name, score, 0, WIDTH, 0, (YELLOW, YELLOW))
    # Dice that are held give way to those being keyed, and early cards to later ones.
    room = _MOST_DICE - len(scene.typed)
    held = scene.hand if not scene.typed or len(scene.hand) <= room or room > 3 else ()
    tokens = [(token, CYAN if scene.typed else WHITE) for token in held]
    tokens += [(token, BLUE if token == "_" else WHITE) for token in scene.typed]
    while len(tokens) > 1 and _span(tokens, 1) > WIDTH:
        tokens.pop(0)
    suit_size = 2 if _span(tokens, 2) <= WIDTH else 1
    x = (WIDTH - _span(tokens, suit_size)) // 2
    for token, colour in tokens:
        rank, suit = _parts(token)
        colour = _SUITS.get(suit, colour)
        SMALL.draw_enlarged(canvas, rank, x, _HAND_Y, colour, 2)
        beside = x + 2 * SMALL.width(rank) + 1
        SMALL.draw_enlarged(canvas, suit, beside, _HAND_Y + 10 - 5 * suit_size, colour, suit_size)
        x += _width(token, suit_size) + _GAP
    if scene.notes:
        notes = list(scene.notes[:1]) + list(scene.notes)
        centre(canvas, notes[scene.beat % len(notes)], 0, WIDTH, _NOTE_Y, CYAN)


def _parts(token: str) -> tuple[str, str]:
    if token[-1] not in _SUITS:
        return token, ""
    # A ten has a narrow glyph of its own, so that three of them fit.
    return ("\u2469" if token[:-1] == "10" else token[:-1]), token[-1]


def _width(token: str, suit_size: int) -> int:
    rank, suit = _parts(token)
    return 2 * SMALL.width(rank) + (1 + 5 * suit_size if suit else 0)


def _span(tokens: list[tuple[str, int]], suit_size: int) -> int:
    return sum(_width(token, suit_size) + _GAP for token, _ in tokens) - _GAP
