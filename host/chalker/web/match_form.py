"""The data for a phone's new-match form, from the games' options and the board's settings."""

from typing import Any

from scoreboard.rules import catalogue
from scoreboard.rules.options import format_value
from scoreboard.settings import ALL_GAMES


def form_for(settings: dict[str, str]) -> dict[str, Any]:
    games = settings["games"]
    house_options = {
        part.split()[0]: part for part in settings["options"].split("/") if part.strip()
    }
    names = catalogue.game_names() if games == ALL_GAMES else games.split(", ")
    return {
        "games": [
            _game(house_options.get(name, name)) for name in names if name in catalogue.game_names()
        ],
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
            # As in the board's own menu, free-text options can be changed only in the settings.
            if option.words or option.span
        ],
    }
