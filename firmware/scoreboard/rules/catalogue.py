"""The list of games. A game's file is imported only when it is asked for."""

from .notation import first_word
from .options import read_options, spell_options
from .refusal import RefusalError, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game
    from .options import Values

# (name, file), in the order of the menu.
GAMES = (("x01", "pub.x01"),)


def load(name: str) -> "type[Game]":
    for known, module in GAMES:
        if known == name:
            game: type[Game] = __import__("scoreboard.rules." + module, None, None, ["GAME"]).GAME
            return game
    names = ", ".join(known for known, _ in GAMES)
    raise RefusalError("no game %s: there is %s" % (quote(name), names))


def read_game(text: str) -> "tuple[type[Game], Values]":
    """Read what follows `game`."""
    name, rest = first_word(text)
    if not name:
        raise RefusalError("name the game, like 'game %s'" % GAMES[0][0])
    game = load(name)
    options = read_options(game.OPTIONS, rest)
    game.check(options)
    return game, options


def spell_game(game: "type[Game]", options: "Values", defaults: bool = True) -> str:
    return " ".join([game.NAME] + spell_options(game.OPTIONS, options, defaults))
