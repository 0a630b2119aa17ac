"""A dartboard's card layout: how an owner may type one, and what is amiss with it."""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable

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


def respell(text: str) -> str:
    """A layout as a log spells it, from one typed with any spaces, line ends or letter case."""
    text = re.sub(r"\s*/\s*", "/", text.upper().translate(_SUIT_LETTERS))
    layout = ",".join(text.replace(",", " ").split())
    return DEFAULT if layout == DEFAULT.upper() else layout


def layout_rows(layout: str) -> list[list[tuple[str, ...]]]:
    """Two tables of ten sectors, which fit any page."""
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
    """Repeated cards, and what those games, or all, list but the layout does not allow."""
    if layout in (DEFAULT, DEFAULT_LAYOUT):
        return []
    found = _repeats(layout)
    for game in filter(takes_cards, games or map(catalogue.load, catalogue.NAMES)):
        found += _unmakeable(game, layout)
    return found


def _repeats(layout: str) -> list[str]:
    places = defaultdict(list)
    for place, card in enumerate(read_layout(layout)):
        places[card].append(f"{('inner', 'outer')[place % 2]} {place // 2 + 1}")
    return [
        f"{show_card(card)} is repeated: {', '.join(beds)}"
        for card, beds in places.items()
        if len(beds) > 1
    ]


def _unmakeable(game: type[Game], layout: str) -> list[str]:
    # Any option that is a choice of words may change the deck or the hands.
    choices = [option for option in game.OPTIONS if option.words and not option.span]
    lost: dict[tuple[str, ...], list[str]] = {}
    for values in itertools.product(*(option.words for option in choices)):
        words = [f"{option.name}={value}" for option, value in zip(choices, values, strict=True)]
        try:
            _, options = catalogue.read_game(" ".join([game.NAME, *words]), {CARDS: layout})
        except RefusalError:
            continue
        lost[values] = game.unmakeable(options)

    by_case = defaultdict(list)
    for name in dict.fromkeys(itertools.chain(*lost.values())):
        cases = {values: name in names for values, names in lost.items()}
        by_case[_spell_cases(choices, cases)].append(name)
    return [
        f"{game.NAME}{f' with {case}' if case else ''} cannot make: {'; '.join(names)}"
        for case, names in by_case.items()
    ]


def _spell_cases(choices: list[Option], cases: dict[tuple[str, ...], bool]) -> str:
    """The true cases, leaving out every option that makes no difference."""
    telling = [
        place
        for place in range(len(choices))
        if any(
            cases.get((*values[:place], word, *values[place + 1 :]), holds) != holds
            for values, holds in cases.items()
            for word in choices[place].words
        )
    ]
    spelt = (
        " ".join(f"{choices[place].name}={values[place]}" for place in telling)
        for values, holds in cases.items()
        if holds
    )
    return " or ".join(dict.fromkeys(spelt))
