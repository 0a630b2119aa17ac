"""A game with the options that were asked for, and the card layout in force."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from chalker.errors import ChalkerError
from chalker.games.card_layout import CARDS, DEFAULT, respell, takes_cards
from chalker.games.names import check_name
from scoreboard.games.common.cards import DEFAULT_LAYOUT
from scoreboard.rules import catalogue
from scoreboard.rules.game import Game
from scoreboard.rules.options import format_options
from scoreboard.rules.refusal import RefusalError

OUR_LAYOUT = "Chalker's own default layout"

# An unplugged or busy board must not keep a sheet waiting for long.
_UNASKED_PATIENCE = 3.0


@dataclass(frozen=True)
class Choice:
    game: type[Game]
    options: dict[str, Any]
    # Whose card layout it is; empty in a game without cards.
    source: str

    def spell(self, defaults: bool) -> list[str]:
        """The `option=value` words, the layout aside."""
        declared = tuple(option for option in self.game.OPTIONS if option.name != CARDS)
        return format_options(declared, self.options, defaults)


def choose(name: str, words: list[str], port: str | None, warn: Callable[[str], None]) -> Choice:
    name, *words = " ".join([name, *words]).split() or [""]
    check_name(name)
    # A layout may have been typed with spaces, so it runs to the next option.
    text = re.sub(
        rf"(?i)(?<= {CARDS}=).*?(?= [a-z-]+=|$)",
        lambda found: _layout(respell(found[0])),
        " ".join([name, *words]),
    )
    try:
        game, options = catalogue.read_game(text)
        if not takes_cards(game):
            return Choice(game, options, "")
        if f" {CARDS}=" in text.lower():
            source = f"the layout given with {CARDS}="
        else:
            setting, source = _ask_board(port, warn)
            game, options = catalogue.read_game(text, {CARDS: _layout(setting)})
    except RefusalError as refusal:
        raise ChalkerError(str(refusal)) from refusal
    return Choice(game, options, OUR_LAYOUT if options[CARDS] == DEFAULT_LAYOUT else source)


def _layout(setting: str) -> str:
    return DEFAULT_LAYOUT if setting == DEFAULT else setting


def _ask_board(port: str | None, warn: Callable[[str], None]) -> tuple[str, str]:
    """The board's setting, and how to say where it came from."""
    from chalker.device.connection import Connection
    from chalker.device.ports import find_port

    try:
        found = find_port(port)
    except ChalkerError:
        return DEFAULT, OUR_LAYOUT
    try:
        with Connection(found, _UNASKED_PATIENCE if port is None else None) as connection:
            setting = connection.ask("get")["settings"].get(CARDS, DEFAULT)
    except ChalkerError as error:
        if port is not None:
            raise
        warn(f"the attached board's layout was not read: {error}")
        return DEFAULT, OUR_LAYOUT
    return setting, f"the layout set on the scoreboard at {found}"
