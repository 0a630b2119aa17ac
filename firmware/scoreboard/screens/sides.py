"""A side's name and figures in few letters, for any layout."""

from scoreboard.screens.cache import remembering
from scoreboard.screens.fonts import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.rules.game import Game


def shorten(name: str, width: int) -> str:
    """If it is too long, Mary Jones is "Mary J" and Player 2 is "P2"."""
    return _shortened((name, width))


def _shorten(request: tuple[str, int]) -> str:
    name, width = request
    words = name.split()
    if len(words) < 2 or SMALL.measure(name) <= width:
        return SMALL.fit(name, width)
    if words[-1].isdigit():
        return SMALL.fit(words[0][0] + words[-1], width)
    initial = " " + words[-1][0]
    first = SMALL.fit(words[0], width - SMALL.measure(initial) - 1)
    return first + initial if len(first) > 2 else SMALL.fit(words[0], width)


def short_name(game: "Game", seat: int, width: int) -> str:
    if game.winners is not None:
        label, members = game.sides[seat]
        return _shortened((label or members[0], width))
    name = game.called(seat)
    short = _shortened((name, width))
    if short != name:
        for other in range(len(game.sides)):
            if other != seat and game.called(other).startswith(short):
                # Christopher and Christine are told apart by their ends.
                ending = "'" + name[-2:]
                return SMALL.fit(name, width - SMALL.width(ending) - 1) + ending
    return short


def score_of(game: "Game", seat: int) -> str:
    score = game.shown_score(seat) if game.winners is None else game.scores[seat]
    return "?" if score is None else figure(score)


def tally_of(game: "Game", seat: int) -> str:
    return _tally_text(game.tally(seat))


def _spell_tally(tally: tuple[tuple[str, int], ...]) -> str:
    return " ".join([name[0] + str(count) for name, count in tally])


figure = remembering(str, 12)
_shortened = remembering(_shorten, 10)
_tally_text = remembering(_spell_tally, 4)
