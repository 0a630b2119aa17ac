"""The next match, while it is being set up."""

from ..rules import catalogue
from ..rules.options import read_options, spell_options
from ..rules.sides import DEFAULT_SIDES, read_sides, seat_of, spell_sides

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..rules.match import Match
    from ..rules.options import Option
    from ..rules.sides import Side


class Plan:
    """It starts as the last match did. A change that the rules refuse leaves it as it was."""

    def __init__(self, last: "Match | None") -> None:
        self.rules = last.rules if last else catalogue.load(catalogue.GAMES[0][0])
        self.options = dict(last.options) if last else read_options(self.rules.OPTIONS, "")
        self.sides = list(last.first_sides) if last else read_sides(DEFAULT_SIDES)

    def game_text(self) -> str:
        return catalogue.spell_game(self.rules, self.options)

    def value(self, option: "Option", seat: int | None) -> "Any":
        """The option's value for one side, or for all."""
        value = self.options[option.name]
        return value[seat] if seat is not None and isinstance(value, tuple) else value

    def choose(self, option: "Option", seat: int | None, value: "Any") -> None:
        options = dict(self.options)
        if seat is not None:
            values = [self.value(option, side) for side in range(len(self.sides))]
            values[seat] = value
            value = _shared_or_each(values)
        for other in self.rules.OPTIONS:
            if option.group and other.group == option.group:
                options[other.name] = None
        options[option.name] = value
        words = spell_options(self.rules.OPTIONS, options, defaults=True)
        self.options = catalogue.read_game(" ".join([self.rules.NAME] + words))[1]

    def step(self, option: "Option", seat: int | None) -> None:
        """Move on to the option's next usual value."""
        values = option.words + option.usual
        value = self.value(option, seat)
        place = values.index(value) + 1 if value in values else 0
        self.choose(option, seat, values[place % len(values)])

    def free_name(self) -> str:
        number = len(self.sides) + 1
        while seat_of(self.sides, "Player %d" % number) is not None:
            number += 1
        return "Player %d" % number

    def add_side(self) -> None:
        self._set_sides(self.sides + [("", (self.free_name(),))])
        for name, value in list(self.options.items()):
            if isinstance(value, tuple):
                self.options[name] = value + value[:1]

    def remove_side(self, seat: int) -> None:
        del self.sides[seat]
        for name, value in list(self.options.items()):
            if isinstance(value, tuple):
                self.options[name] = _shared_or_each(list(value[:seat] + value[seat + 1 :]))

    def set_members(self, seat: int, members: tuple[str, ...]) -> None:
        sides = list(self.sides)
        sides[seat] = (sides[seat][0], members)
        self._set_sides(sides)

    def _set_sides(self, sides: "list[Side]") -> None:
        self.sides = read_sides(spell_sides(sides))


def _shared_or_each(values: "list[Any]") -> "Any":
    return values[0] if values.count(values[0]) == len(values) else tuple(values)
