"""One setting as a person gives it, checked by the firmware's own rules."""

from collections.abc import Iterable

from chalker.config.card import respell_card
from chalker.games import card_layout
from chalker.spelling.darts import respell_bed
from chalker.spelling.games import game_names, nearest, respell_game, squash, word_for
from scoreboard.features.config.house_options import check_options
from scoreboard.features.config.schema import SETTINGS, normalize_setting
from scoreboard.features.maps.dartboards import NO_DARTBOARD, presets
from scoreboard.rules import catalogue
from scoreboard.rules.options import Option
from scoreboard.rules.refusal import RefusalError, quote
from scoreboard.rules.sides import read_name
from scoreboard.settings import ALL_GAMES

# No more would fit in a request to a board.
LONGEST_VALUE = 4000
_DEEPEST_LIST = 2
_DECLARED = {setting.name: setting for setting in SETTINGS}
_SEPARATORS = {"dartboard": " / ", "league-card": "; "}
_SWITCHES = {"true": "on", "yes": "on", "false": "off", "no": "off"}


def known_as(word: str, known: Iterable[str], kind: str) -> str:
    """The one of `known` that the word spells, in any case and with any dashes."""
    names = list(known)
    for name in names:
        if squash(name) == squash(word):
            return name
    close = nearest(word, names, cutoff=0)
    raise RefusalError(f"no {kind} {quote(word)}: the nearest is '{close}', of {', '.join(names)}")


def setting_named(word: str) -> str:
    return known_as(word, _DECLARED, "setting")


def game_named(word: str) -> str:
    """The game and any option that its name implies."""
    return respell_game(word) if squash(word) not in game_names() else game_names()[squash(word)]


def read_setting(key: str, value: object) -> str:
    """As the board stores it. Raises RefusalError, with the nearest right value."""
    if key == "roster" and isinstance(value, list):
        value = [read_name(as_text(name)) for name in value]
    text = as_text(value, _SEPARATORS.get(key, ", "))
    if key == "options":
        return check_options(
            "/".join(respell_game(part) for part in text.split("/") if part.strip())
        )
    if key == card_layout.CARDS:
        text = card_layout.respell(text)
    elif key == "games" and text.strip().lower() != ALL_GAMES:
        is_spaced = all(word in catalogue.NAMES for word in text.lower().split())
        words = text.split() if is_spaced else text.split(",")
        names = [game_named(name.strip()) for name in words if name.strip()]
        text = " ".join(catalogue.read_game(name)[0].NAME for name in names)
    elif key == "league-card":
        text = respell_card(text)
    elif key == "dartboard":
        text = _dartboard(text)
    elif not _DECLARED[key].normalize:
        text = read_value(_DECLARED[key], text)
    return normalize_setting(key, text)


def read_value(option: Option, text: str) -> str:
    text = text.strip().lower().removesuffix("%").strip()
    text = word_for(option, _SWITCHES.get(text, text) if "on" in option.words else text)
    try:
        option.read(text)
    except RefusalError as refusal:
        close = _nearest_value(option, text)
        raise RefusalError(
            f"{refusal}: the nearest is {close}" if close else str(refusal)
        ) from None
    return text


def as_text(value: object, separator: str = ",", depth: int = 0) -> str:
    if isinstance(value, list) and depth <= _DEEPEST_LIST:
        text = separator.join(as_text(part, " ", depth + 1) for part in value)
    elif isinstance(value, bool):
        text = str(value).lower()
    elif isinstance(value, int) and abs(value) >= 10**30:
        raise RefusalError("a number has at most 30 digits")
    elif isinstance(value, str | int | float):
        text = str(value)
    else:
        raise RefusalError("give a word, a number or a list here")
    if len(text) > LONGEST_VALUE:
        raise RefusalError(f"a value has at most {LONGEST_VALUE:,} characters")
    return text


def _nearest_value(option: Option, text: str) -> str | None:
    try:
        if option.span:
            return str(round(min(max(float(text), option.span[0]), option.span[1])))
    except ValueError:
        pass
    close = None if option.normalize else nearest(text, option.words, cutoff=0)
    return close and f"'{close}'"


def _dartboard(text: str) -> str:
    if "/" not in text and len(text.split()) == 1:
        return known_as(text, [NO_DARTBOARD, *presets()], "dartboard")
    rows = [row.replace(",", " ").split() for row in text.split("/")]
    return " / ".join(" ".join(map(respell_bed, row)) for row in rows)
