"""The owner's settings, kept as text in one JSON file."""

from scoreboard.rules import catalogue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from scoreboard.hal import Files

DEFAULT_CARDS = "default"
NO_PIN = "none"
ALL_GAMES = "all"


class Settings:
    """`values` has every setting. `damaged` says that some fell back to their defaults.

    `chosen` has those that were set. `on_change` is called once a change is on flash.
    """

    def __init__(self, files: "Files") -> None:
        from scoreboard.features.config.schema import read_chosen, with_defaults

        self.on_change: Callable[[], None] | None = None
        self.files = files
        self.chosen, self.damaged = read_chosen(files)
        self.values = with_defaults(self.chosen)

    def house_options(self) -> dict[str, str]:
        """The owner's values for game options that a match does not give."""
        cards = self.values["cards"]
        house = {} if cards == DEFAULT_CARDS else {"cards": cards}
        for part in self.values["options"].split("/"):
            words = part.split()
            for word in words[1:]:
                name, _, value = word.partition("=")
                house[words[0] + " " + name] = value
        return house

    def menu_games(self) -> "Sequence[str]":
        games = self.values["games"]
        return catalogue.NAMES if games == ALL_GAMES else games.split(", ")

    def regulars(self) -> list[str]:
        return [name for name in self.values["roster"].split(", ") if name]

    def change(self, key: str, value: str) -> None:
        self.change_all({key: value})

    def change_all(self, changes: dict[str, str]) -> None:
        """All of them are stored, or none."""
        from scoreboard.features.config.settings_file import change

        change(self, changes)
        if self.on_change:
            self.on_change()
