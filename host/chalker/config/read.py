"""From a file of settings to what a board is sent, or else to every fault in it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from chalker.config.syntax import read_toml
from chalker.config.values import (
    as_text,
    game_named,
    known_as,
    read_setting,
    read_value,
    setting_named,
)
from chalker.errors import ChalkerError
from chalker.logs.result import printable
from chalker.spelling.games import squash
from scoreboard.features.config.house_options import check_options
from scoreboard.rules import catalogue
from scoreboard.rules.refusal import RefusalError

_MOST_FAULTS = 20


def read_settings(name: str, text: Iterable[str]) -> dict[str, str]:
    tables, lines = read_toml(name, text)
    reading = _Reading(name, lines)
    for word, value in tables.items():
        with reading.at(word):
            reading.take(word, value)
    if reading.faults:
        raise ChalkerError("\n".join(["nothing was changed:", *reading.faults[:_MOST_FAULTS]]))
    if not reading.settings:
        raise ChalkerError(f"{name} has no settings in it: 'chalker config export' writes a file")
    return reading.settings


class _Reading:
    def __init__(self, name: str, lines: list[str]) -> None:
        self.settings: dict[str, str] = {}
        self.faults: list[str] = []
        self._name = name
        self._lines = lines

    @contextmanager
    def at(self, *keys: str) -> Iterator[None]:
        try:
            yield
        except RefusalError as refusal:
            self.faults.append(printable(f"{self._name}:{self._line_of(keys)}: {refusal}"))

    def take(self, word: str, value: object) -> None:
        if isinstance(value, dict) and squash(word) in map(squash, catalogue.NAMES):
            raise RefusalError(f"a game's options go under [options.{word}]")
        key = setting_named(word)
        if key in self.settings:
            raise RefusalError(f"{key} is given twice: keep one of them")
        if key == "options" and isinstance(value, dict):
            games = []
            for game, options in value.items():
                with self.at(word, game):
                    games.append(check_options(self._game(word, game, options)))
            self.settings[key] = check_options("/".join(games))
        else:
            self.settings[key] = read_setting(key, value)

    def _game(self, table: str, game: str, options: Any) -> str:
        if not isinstance(options, dict):
            _refuse_a_setting(game)
            raise RefusalError(f"'{game}' needs a game's heading above it, like [options.x01]")
        words = [game_named(game)]
        declared = {option.name: option for option in catalogue.read_game(words[0])[0].OPTIONS}
        for word, value in options.items():
            with self.at(table, game, word):
                if squash(word) not in map(squash, declared):
                    _refuse_a_setting(word)
                option = declared[known_as(word, declared, f"option of {game} called")]
                text = read_value(option, re.sub(r"\s*,\s*", ",", as_text(value)))
                words.append(f"{option.name}={text}")
        return " ".join(words)

    def _line_of(self, keys: tuple[str, ...]) -> int:
        """TOML's reader keeps no places, so each key is looked for below the one before."""
        place = 0
        for key in keys:
            opens = re.compile(rf"""[^#=]*(?<![\w-]){re.escape(key)}["']?\s*[=.\]]""")
            later = range(place, len(self._lines))
            place = next((at for at in later if opens.match(self._lines[at])), place)
        return place + 1


def _refuse_a_setting(word: str) -> None:
    """One that is added at the end of a file falls under the last heading."""
    try:
        key = setting_named(word)
    except RefusalError:
        return
    raise RefusalError(f"{key} is a setting of the board: move it above [options]")
