"""The layout of playing cards on a dartboard: parse one, tabulate it and warn about it."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable

from chalker.games.hand_search import impossible_hands
from scoreboard.games.common.cards import CARDS_OPTION, DEFAULT_LAYOUT, read_layout, show_card
from scoreboard.rules import catalogue
from scoreboard.rules.game import Game
from scoreboard.rules.options import Option
from scoreboard.rules.refusal import RefusalError

# The name of the games' option, and of the board's setting.
CARDS = CARDS_OPTION.name
DEFAULT = "default"

_SUIT_LETTERS = str.maketrans("♠♣♥♦", "SCHD")


def takes_cards(game: type[Game]) -> bool:
    return any(option.name == CARDS for option in game.OPTIONS)


def normalize_layout(text: str) -> str:
    """Return a typed layout in the log's notation. Spacing and letter case do not matter."""
    text = re.sub(r"\s*/\s*", "/", text.upper().translate(_SUIT_LETTERS))
    layout = ",".join(text.replace(",", " ").split())
    return DEFAULT if layout == DEFAULT.upper() else layout


def layout_rows(layout: str) -> list[list[tuple[str, ...]]]:
    """Return the layout as two tables of ten sectors, narrow enough for any page."""
    cards = [show_card(card) for card in read_layout(layout)]
    return [
        [
            ("Sector", *(str(first + step) for step in range(10))),
            ("Inner", *cards[2 * first - 2 :: 2][:10]),
            ("Outer", *cards[2 * first - 1 :: 2][:10]),
        ]
        for first in (1, 11)
    ]


def warnings(layout: str, games: Iterable[type[Game]] | None = None) -> list[str]:
    """Warn of repeated cards, and of hands or bets that the layout makes impossible.

    It checks the given games, or by default all the card games.
    """
    if layout in (DEFAULT, DEFAULT_LAYOUT):
        return []
    found = _repeats(layout)
    for game in filter(takes_cards, games or map(catalogue.load, catalogue.game_names())):
        found += _hand_warnings(game, layout)
    return found


def _repeats(layout: str) -> list[str]:
    beds_by_card = defaultdict(list)
    for index, card in enumerate(read_layout(layout)):
        beds_by_card[card].append(f"{('inner', 'outer')[index % 2]} {index // 2 + 1}")
    return [
        f"{show_card(card)} is repeated: {', '.join(beds)}"
        for card, beds in beds_by_card.items()
        if len(beds) > 1
    ]


def _hand_warnings(game: type[Game], layout: str) -> list[str]:
    """Warn of the game's impossible hands or bets, grouped by the options that they affect."""
    # Any option that is a choice of words may change the deck or the hands.
    choices = [option for option in game.OPTIONS if option.words and not option.span]
    impossible: dict[tuple[str, ...], list[str]] = {}
    for values in itertools.product(*(option.words for option in choices)):
        words = [f"{option.name}={value}" for option, value in zip(choices, values, strict=True)]
        try:
            _, options = catalogue.read_game(" ".join([game.NAME, *words]), {CARDS: layout})
        except RefusalError:
            continue
        impossible[values] = impossible_hands(game, options)

    by_case = defaultdict(list)
    for name in dict.fromkeys(itertools.chain(*impossible.values())):
        cases = {values: name in names for values, names in impossible.items()}
        by_case[_describe_cases(choices, cases)].append(name)
    return [
        f"{game.NAME}{f' with {case}' if case else ''} cannot make: {'; '.join(names)}"
        for case, names in by_case.items()
    ]


def _describe_cases(choices: list[Option], cases: dict[tuple[str, ...], bool]) -> str:
    """Describe the combinations of options for which `cases` is true.

    An option whose value makes no difference is left out.
    """
    relevant = [
        index
        for index in range(len(choices))
        if any(
            cases.get((*values[:index], word, *values[index + 1 :]), holds) != holds
            for values, holds in cases.items()
            for word in choices[index].words
        )
    ]
    descriptions = (
        " ".join(f"{choices[index].name}={values[index]}" for index in relevant)
        for values, holds in cases.items()
        if holds
    )
    return " or ".join(dict.fromkeys(descriptions))
