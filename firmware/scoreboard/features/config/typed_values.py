"""Converts the settings' text to the typed attributes of `Settings`."""

from scoreboard.features.config.schema import with_defaults
from scoreboard.settings import DEFAULT_CARDS, NO_PIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from scoreboard.settings import Settings


def set_typed_values(settings: "Settings") -> None:
    """Set every attribute from `settings.chosen` and the defaults."""
    values = with_defaults(settings.chosen)
    settings.ask_starter, settings.starter = values["ask-starter"], values["starter"]
    settings.build, settings.dartboard = values["build"], values["dartboard"]
    settings.lines, settings.league_card = values["lines"], values["league-card"]
    settings.doubles, settings.games = values["doubles"], values["games"]
    settings.roster = values["roster"]
    settings.pin = None if values["pin"] == NO_PIN else values["pin"]
    settings.brightness, settings.volume = int(values["brightness"]), int(values["volume"])
    settings.hold_seconds = int(values["hold-seconds"])
    settings.idle_minutes = int(values["idle-minutes"])
    settings.hints, settings.knock_sensor = values["hints"] == "on", values["knock-sensor"] == "on"
    settings.wait_for_start = values["wait-for-start"] == "on"
    settings.asks_singles = values["unknown-single"] == "ask"
    settings.is_raw = values["mode"] == "raw"
    settings.house_options = {} if values["cards"] == DEFAULT_CARDS else {"cards": values["cards"]}
    for part in values["options"].split("/"):
        words = part.split()
        for word in words[1:]:
            name, _, value = word.partition("=")
            settings.house_options[words[0] + " " + name] = value
