"""The layout for the 64x32 colour panel."""

from ..rules.darts import spell_dart
from .fonts import LARGE, NARROW, SMALL
from .scenes import BAD, GOOD, PLAIN, Listing, Score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..parts import Canvas
    from ..rules.game import Game
    from .scenes import Scene

RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(1, 8)
_TONES = {GOOD: GREEN, BAD: RED, PLAIN: WHITE}

WIDTH = 64
HALF = 30
RIGHT = WIDTH - HALF
SCORE_Y = 6
DETAIL_Y = 21
STATUS_Y = 27
_LINE = 6
_SLOT = 21


def draw(canvas: "Canvas", scene: "Scene") -> None:
    canvas.clear()
    if isinstance(scene, Score):
        _score(canvas, scene)
    elif isinstance(scene, Listing):
        _listing(canvas, scene)
    else:
        lines = SMALL.wrap(scene.text, WIDTH)[:5]
        top = (33 - _LINE * len(lines)) // 2
        for place, line in enumerate(lines):
            _centre(canvas, line, 0, WIDTH, top + _LINE * place, YELLOW)
    canvas.show()


def _centre(canvas: "Canvas", text: str, x: int, width: int, y: int, colour: int) -> None:
    text = SMALL.fit(text, width)
    SMALL.draw(canvas, text, x + (width - SMALL.width(text)) // 2, y, colour)


def _ends(
    canvas: "Canvas", left: str, right: str, x: int, width: int, y: int, colours: tuple[int, int]
) -> None:
    """Text at both ends of a line. The left gives way."""
    if right:
        width -= SMALL.width(right)
        SMALL.draw(canvas, right, x + width, y, colours[1])
        width -= 2
    if left:
        SMALL.draw(canvas, SMALL.fit(left, width), x, y, colours[0])


def _score(canvas: "Canvas", scene: Score) -> None:
    game = scene.game
    count = len(game.sides)
    if scene.banner:
        _banner(canvas, scene.banner[0], _TONES[scene.banner[1]])
    elif count == 1:
        _large_side(canvas, game, 0, 0, WIDTH)
    elif count == 2:
        _large_side(canvas, game, 0, 0, HALF)
        _large_side(canvas, game, 1, RIGHT, HALF)
    else:
        # The others wait on the right in throwing order, two at a time.
        first = game.winners[0] if game.winners else game.seat
        _large_side(canvas, game, first, 0, HALF)
        page = scene.beat // 2 % (count // 2)
        for row, place in enumerate(range(1 + 2 * page, min(3 + 2 * page, count))):
            _small_side(canvas, game, (first + place) % count, 14 * row)
    _status(canvas, scene)


def _colour(game: "Game", seat: int) -> int:
    if game.winners is None:
        return YELLOW if seat == game.seat else RED
    return GREEN if seat in game.winners else RED


def _name(game: "Game", seat: int, width: int) -> str:
    """The person next to throw. If too long, Mary Jones is "Mary J" and Player 2 is "P2"."""
    name = game.person(seat)
    if game.winners is not None:
        name = game.sides[seat][0] or name
    words = name.split()
    if len(words) < 2 or SMALL.width(name) <= width:
        return name
    if words[-1].isdigit():
        return words[0][0] + words[-1]
    initial = " " + words[-1][0]
    return SMALL.fit(words[0], width - SMALL.width(initial) - 1) + initial


def _details(game: "Game", seat: int, width: int) -> tuple[str, str]:
    last = game.last_turns[seat]
    turn = "" if last is None else str(last)
    tally = game.tally(seat)
    won = " ".join([name[0] + str(count) for name, count in tally])
    if SMALL.width(turn) + 2 + SMALL.width(won) > width:
        won = ":".join([str(count) for _, count in tally])
    return turn, won


def _large_side(canvas: "Canvas", game: "Game", seat: int, x: int, width: int) -> None:
    colour = _colour(game, seat)
    # Colour alone would not tell everybody whose throw it is.
    arrow = ">" if colour == YELLOW else ""
    _centre(canvas, arrow + _name(game, seat, width - 4), x, width, 0, colour)
    digits = str(game.scores[seat])
    font = LARGE if LARGE.width(digits) <= width else NARROW
    left = x + (width - font.width(digits)) // 2
    font.draw(canvas, digits, max(left, 0), SCORE_Y, colour)
    turn, won = _details(game, seat, width)
    if won and x:
        # Mirrored, so that the two sides' legs stand together in the middle.
        _ends(canvas, won, turn, x, width, DETAIL_Y, (CYAN, WHITE))
    elif won:
        _ends(canvas, turn, won, x, width, DETAIL_Y, (WHITE, CYAN))
    else:
        _centre(canvas, turn, x, width, DETAIL_Y, WHITE)


def _small_side(canvas: "Canvas", game: "Game", seat: int, y: int) -> None:
    score = str(game.scores[seat])
    name = _name(game, seat, HALF - SMALL.width(score) - 2)
    _ends(canvas, name, score, RIGHT, HALF, y, (_colour(game, seat), MAGENTA))
    turn, won = _details(game, seat, HALF)
    _ends(canvas, turn, won, RIGHT, HALF, y + _LINE, (WHITE, CYAN))


def _banner(canvas: "Canvas", text: str, colour: int) -> None:
    lines = text.split()
    times = min(4, (STATUS_Y - 1) // (_LINE * len(lines)))
    times = max(1, min([times] + [WIDTH // SMALL.width(line) for line in lines]))
    y = (STATUS_Y - times * (_LINE * len(lines) - 1)) // 2
    for line in lines:
        x = (WIDTH - times * SMALL.width(line)) // 2
        SMALL.draw_enlarged(canvas, line, x, y, colour, times)
        y += times * _LINE


def _status(canvas: "Canvas", scene: Score) -> None:
    if scene.prompt:
        _centre(canvas, scene.prompt, 0, WIDTH, STATUS_Y, _TONES[scene.tone])
        return
    # Three places: the darts thrown, and then what to aim at with those in hand.
    darts = scene.darts[-3:]
    for place in range(3):
        x = _SLOT * place
        ahead = place - len(darts)
        if ahead < 0:
            colour = MAGENTA if scene.holding else WHITE
            _centre(canvas, spell_dart(darts[place]), x, _SLOT, STATUS_Y, colour)
        elif ahead < len(scene.hint):
            _centre(canvas, spell_dart(scene.hint[ahead]), x, _SLOT, STATUS_Y, GREEN)
        else:
            canvas.box(x + 7, STATUS_Y + 2, 7, 1, BLUE)


def _listing(canvas: "Canvas", scene: Listing) -> None:
    y = 0
    if scene.title:
        _centre(canvas, scene.title, 0, WIDTH, 0, GREEN)
        y = _LINE + 1
    shown = (STATUS_Y - y) // _LINE
    selected = scene.selected
    top = max(0, min((selected or 0) - (shown - 1) // 2, len(scene.rows) - shown))
    for place in range(top, min(top + shown, len(scene.rows))):
        cells = scene.rows[place] + ("", "")
        colours = (YELLOW, YELLOW) if place == selected else (WHITE, CYAN)
        x = 0 if selected is None else 4
        if place == selected:
            SMALL.draw(canvas, ">", 0, y, YELLOW)
        if cells[2]:
            _ends(canvas, cells[0], cells[1], x, 43, y, (colours[0], colours[0]))
            _ends(canvas, "", cells[2], x, WIDTH - x, y, colours)
        else:
            _ends(canvas, cells[0], cells[1], x, WIDTH - x, y, colours)
        y += _LINE
    count = len(scene.rows)
    if count > shown:
        # How far down a longer list these rows are.
        canvas.box(WIDTH * top // count, STATUS_Y - 2, WIDTH * shown // count + 1, 1, BLUE)
    _centre(canvas, scene.footer, 0, WIDTH, STATUS_Y, MAGENTA)
