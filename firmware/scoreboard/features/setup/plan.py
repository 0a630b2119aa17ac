"""The game, options and players of the next match, while it is being set up."""

from typing import Any

from scoreboard.features.bots.moves import strategy_for
from scoreboard.features.menus.people import guest_name
from scoreboard.features.starter.tag import METHODS, OCCASIONS, format_starter
from scoreboard.rules import catalogue
from scoreboard.rules.match import Match
from scoreboard.rules.options import Option, format_options
from scoreboard.rules.refusal import RefusalError
from scoreboard.rules.sides import DEFAULT_SIDES, Side, format_sides, read_sides
from scoreboard.settings import Settings


class Plan:
    """The next match, at first a copy of the last. A change that the rules refuse has no effect."""

    def __init__(self, last: Match | None, settings: Settings) -> None:
        self._settings = settings
        self.sides = list(last.first_sides) if last else read_sides(DEFAULT_SIDES)
        if last:
            self.rules, self.options = last.rules, dict(last.options)
        else:
            self.change_game(settings.menu_games()[0])
        self.starter, self.occasion = settings.starter, settings.ask_starter
        words = last.tags.get("starter", "").split() if last else []
        if len(words) == 2 and words[0] in METHODS and words[1] in OCCASIONS:
            self.starter, self.occasion = words

    def step_starter(self) -> None:
        self.starter = METHODS[(METHODS.index(self.starter) + 1) % len(METHODS)]

    def step_occasion(self) -> None:
        self.occasion = OCCASIONS[(OCCASIONS.index(self.occasion) + 1) % len(OCCASIONS)]

    def starter_tag(self) -> str:
        return format_starter(self.starter, self.occasion)

    def allows_bots(self) -> bool:
        return bool(strategy_for(self.rules))

    def offered(self) -> tuple[Option, ...]:
        """Return the options that can be keyed. Free text comes only from the owner's settings."""
        return tuple(option for option in self.rules.OPTIONS if option.words or option.span)

    def game_text(self) -> str:
        return self._format_game(self.options)

    def change_game(self, name: str) -> None:
        """Switch to a game with the house's options, adding guests or dropping sides to suit it."""
        self.rules, self.options = catalogue.read_game(name, self._settings.house_options)
        fewest, most = self.rules.SIDES
        del self.sides[most:]
        while len(self.sides) < fewest:
            self.add_side(guest_name(self.sides, len(self.sides) + 1))

    def value(self, option: Option, seat: int | None) -> Any:
        """Return the option's value for one side, or for all if `seat` is None."""
        value = self.options[option.name]
        return value[seat] if seat is not None and isinstance(value, tuple) else value

    def choose(self, option: Option, seat: int | None, value: Any) -> None:
        options = dict(self.options)
        if seat is not None:
            values = [self.value(option, side) for side in range(len(self.sides))]
            values[seat] = value
            value = _shared_or_each(values)
        for other in self.rules.OPTIONS:
            if option.group and other.group == option.group:
                options[other.name] = None
        options[option.name] = value
        self.options = catalogue.read_game(self._format_game(options))[1]

    def step(self, option: Option, seat: int | None) -> None:
        """Move on to the next of the option's usual values that the other options allow."""
        values = option.words + option.usual
        value = self.value(option, seat)
        after = values.index(value) + 1 if value in values else 0
        refusal = RefusalError("type a value")
        for other in values[after:] + values[: max(after - 1, 0)]:
            try:
                self.choose(option, seat, other)
                return
            except RefusalError as error:
                refusal = error
        raise refusal

    def add_side(self, name: str) -> None:
        self._set_sides(self.sides + [("", (name,))])
        for option, value in list(self.options.items()):
            if isinstance(value, tuple):
                self.options[option] = value + value[:1]

    def remove_side(self, seat: int) -> None:
        del self.sides[seat]
        for name, value in list(self.options.items()):
            if isinstance(value, tuple):
                self.options[name] = _shared_or_each(list(value[:seat] + value[seat + 1 :]))

    def set_members(self, seat: int, members: tuple[str, ...]) -> None:
        sides = list(self.sides)
        sides[seat] = (sides[seat][0], members)
        self._set_sides(sides)

    def _format_game(self, options: dict[str, Any]) -> str:
        # Include the defaults, or the house's values would replace them.
        words = format_options(self.offered(), options, True, self._settings.house_options)
        return " ".join([self.rules.NAME] + words)

    def _set_sides(self, sides: list[Side]) -> None:
        self.sides = read_sides(format_sides(sides))


def _shared_or_each(values: list[Any]) -> Any:
    """Return one value if all sides have the same, and otherwise a tuple."""
    return values[0] if values.count(values[0]) == len(values) else tuple(values)
