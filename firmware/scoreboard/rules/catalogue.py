"""The list of games. A game's file is imported only when it is asked for."""

from scoreboard import overlays
from scoreboard.rules.notation import first_word, read_number
from scoreboard.rules.options import format_options, read_options
from scoreboard.rules.refusal import RefusalError, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.rules.game import Game
    from scoreboard.rules.options import Values

# (folder, menu title, games). The game `halve-it` is in `halve_it.py`.
FAMILIES = (
    ("pub", "pub darts", ("x01", "cricket", "clock", "shanghai", "killer", "halve-it", "count-up")),
    (
        "dice",
        "yard dice",
        (
            "yardzee",
            "push-your-luck",
            "ship-captain-crew",
            "snake-in-the-hole",
            "stuck-in-the-mud",
            "dice-blackjack",
            "dice-blackjack-betting",
        ),
    ),
    (
        "casino",
        "casino darts",
        (
            "pokerdarts",
            "brag",
            "roulette",
            "blackjack",
            "baccarat",
            "thirty-forty",
            "craps",
            "dartkeno",
            "bridge",
        ),
    ),
)
NAMES = tuple(name for _, _, names in FAMILIES for name in names)
# Aliases. Any number that ends in 01, such as 501, is also an alias for X01 from that score.
OTHER_NAMES = {
    "farkle": "push-your-luck",
    "6-5-4": "ship-captain-crew",
    "yacht": "yardzee variant=yacht",
    "yahtzee": "yardzee variant=yahtzee",
    "yatzy": "yardzee variant=yatzy",
}

# For names that are too long for a menu row.
SHORT_NAMES = {
    "ship-captain-crew": "ship capt crew",
    "snake-in-the-hole": "snake in hole",
    "stuck-in-the-mud": "stuck in mud",
    "dice-blackjack": "dice 21",
    "dice-blackjack-betting": "dice 21 bets",
}


def load(name: str) -> "type[Game]":
    for folder, _, names in FAMILIES:
        if name in names:
            game: type[Game] = overlays.load_game(folder + "." + name.replace("-", "_")).GAME
            return game
    raise RefusalError("no game %s: 'chalker games' lists them" % quote(name))


def read_game(text: str, house: "dict[str, str] | None" = None) -> "tuple[type[Game], Values]":
    """Parse the text after `game` in a log, and return the game's class and its options.

    `house` has the owner's defaults. A key is like `x01 start`, or `start` for every game.
    """
    name, rest = first_word(text)
    if not name:
        raise RefusalError("name the game, like 'game %s'" % NAMES[0])
    if name.endswith("01") and read_number(name):
        meaning = "x01 start=" + name
    else:
        meaning = OTHER_NAMES.get(name, name)
    name, implied = first_word(meaning)
    game = load(name)
    if implied not in rest.lower().split():
        rest = implied + " " + rest
    defaults = {}
    for key, value in (house or {}).items():
        if " " not in key or key.startswith(name + " "):
            defaults[key.split()[-1]] = value
    options = read_options(game.OPTIONS, rest, defaults)
    game.check(options)
    return game, options


def format_game(game: "type[Game]", options: "Values", defaults: bool = True) -> str:
    return " ".join([game.NAME] + format_options(game.OPTIONS, options, defaults))
