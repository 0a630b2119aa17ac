"""A phone's set-up form, from the games' declared options and a board's settings."""

from typing import Any

from scoreboard.rules import catalogue
from scoreboard.rules.options import format_value
from scoreboard.settings import ALL_GAMES


def form_for(settings: dict[str, str]) -> dict[str, Any]:
    games = settings["games"]
    usual = {part.split()[0]: part for part in settings["options"].split("/") if part.strip()}
    names = catalogue.NAMES if games == ALL_GAMES else games.split(", ")
    return {
        "games": [_game(usual.get(name, name)) for name in names if name in catalogue.NAMES],
        "roster": [name for name in settings["roster"].split(", ") if name],
    }


def _game(text: str) -> dict[str, Any]:
    game, values = catalogue.read_game(text)
    return {
        "name": game.NAME,
        "title": game.TITLE,
        "help": game.HELP,
        "sides": game.SIDES,
        "options": [
            {
                "name": option.name,
                "value": "" if values[option.name] is None else format_value(values[option.name]),
                "offers": [*option.words, *map(str, option.usual)],
                "is_typed": bool(option.span or option.normalize),
                "group": option.group,
            }
            for option in game.OPTIONS
            # As at the wall, free text is left to the owner's settings.
            if option.words or option.span
        ],
    }
