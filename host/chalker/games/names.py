"""Check a game's name, and list a game's other names."""

from chalker.errors import ChalkerError
from chalker.parsing.games import nearest
from scoreboard.rules import catalogue
from scoreboard.rules.game import Game
from scoreboard.rules.refusal import RefusalError, quote

# Any number that ends in 01 names a game; these are the ones that people ask for.
_NUMBERS = ("301", "501", "701")


def check_name(name: str) -> None:
    """Raise ChalkerError, suggesting the nearest name, unless this is the name of a game."""
    if _find_game(name):
        return
    wanted = name.lower()
    known = {each: each for each in (*catalogue.game_names(), *catalogue.OTHER_NAMES, *_NUMBERS)}
    known |= {catalogue.load(each).TITLE.lower(): each for each in catalogue.game_names()}
    containing = [each for each in known if len(wanted) > 2 and wanted in each]
    suggestion = known[nearest(wanted, containing or known, cutoff=0) or catalogue.game_names()[0]]
    raise ChalkerError(
        f"no game {quote(name)}: the nearest is '{suggestion}', and 'chalker games' lists them"
    )


def other_names(game: type[Game]) -> list[str]:
    return [name for name in (*catalogue.OTHER_NAMES, *_NUMBERS) if _find_game(name) is game]


def _find_game(name: str) -> type[Game] | None:
    try:
        return catalogue.read_game(name)[0]
    except RefusalError:
        return None
