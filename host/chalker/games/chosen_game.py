"""Resolve a command line's game, its options and its card layout."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from chalker.errors import ChalkerError
from chalker.games.card_layout import CARDS, DEFAULT, normalize_layout, takes_cards
from chalker.games.names import check_name
from scoreboard.games.common.cards import DEFAULT_LAYOUT
from scoreboard.rules import catalogue
from scoreboard.rules.game import Game
from scoreboard.rules.options import format_options
from scoreboard.rules.refusal import RefusalError

_DEFAULT_SOURCE = "Chalker's own default layout"

# The timeout for a board that the user did not name: it must not delay the command for long.
_UNNAMED_BOARD_TIMEOUT = 3.0


@dataclass(frozen=True)
class ChosenGame:
    game: type[Game]
    options: dict[str, Any]
    # A phrase that says where the card layout came from. Empty in a game without cards.
    layout_source: str

    def option_words(self, defaults: bool) -> list[str]:
        """Return the options as `name=value` words, leaving out the card layout."""
        declared = tuple(option for option in self.game.OPTIONS if option.name != CARDS)
        return format_options(declared, self.options, defaults)


def choose_game(
    name: str, words: list[str], port: str | None, warn: Callable[[str], None]
) -> ChosenGame:
    """Parse a game's name and options. Unless a layout is given, a card game uses the board's."""
    name, *words = " ".join([name, *words]).split() or [""]
    check_name(name)
    # A layout may have been typed with spaces, so it runs to the next option.
    text = re.sub(
        rf"(?i)(?<= {CARDS}=).*?(?= [a-z-]+=|$)",
        lambda found: _expand_default(normalize_layout(found[0])),
        " ".join([name, *words]),
    )
    try:
        game, options = catalogue.read_game(text)
        if not takes_cards(game):
            return ChosenGame(game, options, "")
        if f" {CARDS}=" in text.lower():
            layout_source = f"the layout given with {CARDS}="
        else:
            setting, layout_source = _ask_board(port, warn)
            game, options = catalogue.read_game(text, {CARDS: _expand_default(setting)})
    except RefusalError as refusal:
        raise ChalkerError(str(refusal)) from refusal
    return ChosenGame(
        game, options, _DEFAULT_SOURCE if options[CARDS] == DEFAULT_LAYOUT else layout_source
    )


def _expand_default(setting: str) -> str:
    return DEFAULT_LAYOUT if setting == DEFAULT else setting


def _ask_board(port: str | None, warn: Callable[[str], None]) -> tuple[str, str]:
    """Return the board's layout setting, and a phrase that says where it came from."""
    from chalker.device.connection import Connection
    from chalker.device.ports import find_port

    try:
        found = find_port(port)
    except ChalkerError:
        return DEFAULT, _DEFAULT_SOURCE
    try:
        with Connection(found, _UNNAMED_BOARD_TIMEOUT if port is None else None) as connection:
            setting = connection.ask("get")["settings"].get(CARDS, DEFAULT)
    except ChalkerError as error:
        if port is not None:
            raise
        warn(f"the attached board's layout was not read: {error}")
        return DEFAULT, _DEFAULT_SOURCE
    return setting, f"the layout set on the scoreboard at {found}"
