"""Bots' names, such as `Bot 7` or `Bot 7b`. The board plays only for those in the `bots` tag."""

from scoreboard.rules.sides import Side, fold_case, seat_of

TOP_LEVEL = 10
# The three-dart X01 average at level 1, and what each further level adds.
LOWEST_AVERAGE, AVERAGE_STEP = 24, 9
_LEVELS = [str(level) for level in range(1, TOP_LEVEL + 1)]
_LETTERS = "bcdefghijklmnopqrstuvwxyz"


def level_in(name: str) -> int:
    """The level in a bot's name, or 0 for any other name."""
    word, _, level = name.lower().partition(" ")
    level = level[:-1] if level[-1:] in _LETTERS else level
    return _LEVELS.index(level) + 1 if word == "bot" and level in _LEVELS else 0


def name_for(level: int, sides: list[Side]) -> str:
    """A name for a bot of that level that nobody in `sides` has."""
    names = ["Bot %d%s" % (level, letter) for letter in [""] + list(_LETTERS)]
    return next(name for name in names if seat_of(sides, name) is None)


def tag_for(sides: list[Side]) -> str:
    """The text of the `bots` tag, which is empty if nobody has a bot's name."""
    return ", ".join(sorted({name for _, members in sides for name in members if level_in(name)}))


def tagged_level(tags: dict[str, str], name: str) -> int:
    """The player's level if the tags list it as a bot, or 0 for a person."""
    level = level_in(name)
    listed = [fold_case(each.strip()) for each in tags.get("bots", "").split(",")] if level else ()
    return level if fold_case(name) in listed else 0
