"""The match in play: its scores, a hand or a grid of marks, over a line of darts or a prompt."""

from scoreboard.rules.darts import format_dart
from scoreboard.rules.game import Game
from scoreboard.screens.cache import remembering
from scoreboard.screens.fonts import LARGE, NARROW, SMALL, THIN
from scoreboard.screens.scenes import BAD, GOOD, PLAIN
from scoreboard.screens.sides import figure, score_of, short_name, tally_of
from scoreboard.screens.wall.lines import (
    BLUE,
    CYAN,
    GREEN,
    LINE,
    MAGENTA,
    RED,
    STATUS_Y,
    WHITE,
    WIDTH,
    YELLOW,
    centre,
    ends,
    keyed,
    prompt,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.hal import Canvas
    from scoreboard.screens.scenes import Score

SCORE_Y = 6
_DETAIL_Y = 21
_HALF = 30
_RIGHT = WIDTH - _HALF
_SLOT = 21
_TONES = {GOOD: GREEN, BAD: RED, PLAIN: WHITE}
_dart_name = remembering(format_dart, 6)
# In brackets, since colour alone would not tell everybody.
_set_up_name: "Callable[[int], str]" = remembering(lambda dart: "(%s)" % format_dart(dart), 4)
with_arrow: "Callable[[str], str]" = remembering(">{}".format, 4)


def draw_match(canvas: "Canvas", scene: "Score") -> None:
    game = scene.game
    marks = () if scene.banner else game.marks()
    if scene.banner:
        _banner(canvas, scene.banner[0], _TONES[scene.banner[1]])
    elif marks:
        _layout("marks")(canvas, scene, marks, _in_order(game))
    elif scene.hand or scene.typed:
        _layout("hand")(canvas, scene)
    else:
        _scores(canvas, scene)
    _status(canvas, scene)


def _load_layout(name: str) -> "Callable[..., None]":
    if name == "marks":
        from scoreboard.screens.wall.marks import draw_marks

        return draw_marks
    from scoreboard.screens.wall.hands import draw_hand

    return draw_hand


# Even importing what is loaded takes over a millisecond.
_layout = remembering(_load_layout, 2)


def load_layouts(game: Game) -> None:
    """Before a dart has to wait for them."""
    if type(game).hand is not Game.hand:
        _layout("hand")


def colour_of(game: Game, seat: int) -> int:
    if game.winners is None:
        return YELLOW if seat == game.seat else RED
    return GREEN if seat in game.winners else RED


def name_of(game: Game, seat: int, width: int) -> str:
    """With an arrow if the side is due, since colour alone would not tell everybody."""
    if seat == game.seat and game.winners is None:
        return with_arrow(short_name(game, seat, width - 4))
    return short_name(game, seat, width)


def _in_order(game: Game) -> list[int]:
    """One or two sides keep their places. More are in throwing order, from the one that is due."""
    seats = game.playing()
    if len(seats) < 2:
        seats = list(range(len(game.sides)))
    if len(seats) <= 2:
        return seats
    if game.winners is not None:
        return game.winners + [seat for seat in seats if seat not in game.winners]
    place = seats.index(game.seat)
    return seats[place:] + seats[:place]


def _scores(canvas: "Canvas", scene: "Score") -> None:
    game = scene.game
    seats = _in_order(game)
    # The line under the scores shows each note, the first for longer, and then the sides' turns.
    notes = list(scene.notes[:1]) + list(scene.notes)
    if not notes or any(game.shown_turn(seat) is not None or game.tally(seat) for seat in seats):
        notes.append("")
    if scene.leaves and scene.beat and ("", PLAIN) in scene.prompts:
        notes.append("to leave %d" % scene.leaves)
    note = notes[scene.beat % len(notes)]
    if len(seats) == 1:
        _large_side(canvas, game, seats[0], 0, WIDTH, not note)
    else:
        _large_side(canvas, game, seats[0], 0, _HALF, not note)
    if len(seats) == 2:
        _large_side(canvas, game, seats[1], _RIGHT, _HALF, not note)
    elif len(seats) > 2:
        # A wide score goes under its name, which would otherwise be a letter or two.
        wide = any(len(score_of(game, seat)) > 3 for seat in seats)
        rows = (1 if wide else 3) if note else 2
        page = scene.beat // max(2, len(notes)) % ((len(seats) - 2) // rows + 1)
        for row, seat in enumerate(seats[1 + rows * page :][:rows]):
            _small_side(canvas, game, seat, row * (7 if note else 14), not note, wide)
    if note:
        centre(canvas, note, 0, WIDTH, _DETAIL_Y, CYAN)


def _details(game: Game, seat: int, width: int) -> tuple[str, str]:
    last = game.shown_turn(seat)
    turn, won = "" if last is None else figure(last), tally_of(game, seat)
    if SMALL.width(turn) + 3 + SMALL.width(won) > width:
        won = ":".join([str(count) for _, count in game.tally(seat)])
    return turn, won


def _large_side(canvas: "Canvas", game: Game, seat: int, x: int, width: int, details: bool) -> None:
    colour = colour_of(game, seat)
    centre(canvas, name_of(game, seat, width), x, width, 0, colour)
    digits = score_of(game, seat)
    for font in (LARGE, NARROW, THIN) if digits != "?" else ():
        spare = width - font.width(digits)
        if spare >= -1:
            left = x + spare // 2
            font.draw(canvas, digits, left if left > 0 else 0, SCORE_Y, colour)
            break
    else:
        centre(canvas, digits, x, width, SCORE_Y + 4, colour)
    if details:
        turn, won = _details(game, seat, width)
        if won and x:
            # Mirrored, so that the two sides' legs stand together in the middle.
            ends(canvas, won, turn, x, width, _DETAIL_Y, (CYAN, WHITE))
        elif won:
            ends(canvas, turn, won, x, width, _DETAIL_Y, (WHITE, CYAN))
        else:
            centre(canvas, turn, x, width, _DETAIL_Y, WHITE)


def _small_side(canvas: "Canvas", game: Game, seat: int, y: int, details: bool, wide: bool) -> None:
    score, colours = score_of(game, seat), (colour_of(game, seat), MAGENTA)
    if wide:
        ends(canvas, name_of(game, seat, _HALF), "", _RIGHT, _HALF, y, colours)
        won = tally_of(game, seat)
        ends(canvas, won if len(won) < 4 else "", score, _RIGHT, _HALF, y + LINE, (CYAN, MAGENTA))
        return
    name = name_of(game, seat, _HALF - SMALL.width(score) - 3)
    ends(canvas, name, score, _RIGHT, _HALF, y, colours)
    if details:
        turn, won = _details(game, seat, _HALF)
        ends(canvas, turn, won, _RIGHT, _HALF, y + LINE, (WHITE, CYAN))


def _banner(canvas: "Canvas", text: str, colour: int) -> None:
    """As large as its words allow."""
    times, lines = _banner_lines(text)
    y = (STATUS_Y - times * (LINE * len(lines[:4]) - 1)) // 2
    for line in lines[:4]:
        SMALL.draw_enlarged(
            canvas, line, (WIDTH - times * SMALL.width(line)) // 2, y, colour, times
        )
        y += times * LINE


def _fit_banner(text: str) -> tuple[int, list[str]]:
    words = " ".join(text.split())
    for times in (4, 3, 2, 1):
        # Wrapping takes time, so sizes that the text's area rules out are not tried.
        most_lines = (STATUS_Y - 1) // (times * LINE)
        if times == 1 or SMALL.measure(words) <= most_lines * (WIDTH // times + 3):
            lines = SMALL.wrap(text, WIDTH // times)
            if len(lines) <= most_lines and " ".join(lines) == words:
                break
    return times, lines


_banner_lines = remembering(_fit_banner, 2)


def _status(canvas: "Canvas", scene: "Score") -> None:
    if scene.choices:
        x = (WIDTH - SMALL.width(" ".join(scene.choices))) // 2
        for place, choice in enumerate(scene.choices):
            keyed(canvas, choice, x, STATUS_Y, YELLOW if place == scene.selected else WHITE)
            x += SMALL.width(choice) + 3
        return
    prompts: list[tuple[str, str]] = []
    for text, tone in scene.prompts:
        parts = [text] if SMALL.width(text) <= WIDTH else text.split("  ")
        prompts += [(part, tone) for part in parts]
    text, tone = prompts[scene.beat % len(prompts)]
    if text:
        prompt(canvas, text, _TONES[tone])
        return
    # Three places: the darts thrown, and then what to aim at with those in hand.
    darts = scene.darts
    for place in range(3):
        x = _SLOT * place
        ahead = place - len(darts)
        if ahead < 0:
            colour = MAGENTA if scene.holding else WHITE
            centre(canvas, _dart_name(darts[place]), x, _SLOT, STATUS_Y, colour)
        elif ahead < len(scene.hint):
            if scene.leaves:
                centre(canvas, _set_up_name(scene.hint[ahead]), x, _SLOT, STATUS_Y, CYAN)
            else:
                centre(canvas, _dart_name(scene.hint[ahead]), x, _SLOT, STATUS_Y, GREEN)
        elif ahead < scene.in_hand:
            canvas.box(x + 7, STATUS_Y + 2, 7, 1, BLUE)
