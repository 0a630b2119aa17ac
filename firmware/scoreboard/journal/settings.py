"""The owner's settings, kept as text in one JSON file."""

import json

from .. import builds
from ..inputs.dartboards import NO_DARTBOARD, tidy_dartboard
from ..rules.options import Option
from ..rules.refusal import RefusalError, quote
from ..rules.sides import fold, read_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..parts import Files

VERSION = 1
_PATH = "/settings.json"
_DEFAULT_CARDS = "default"
_MOST_REGULARS = 40


def _tidy_cards(text: str) -> str:
    from ..rules.cards import tidy_layout

    return text if text == _DEFAULT_CARDS else tidy_layout("".join(text.split()))


def _tidy_roster(text: str) -> str:
    names = [read_name(name) for name in text.split(",") if name.strip()]
    if len(names) > _MOST_REGULARS:
        raise RefusalError("the roster holds %d names" % _MOST_REGULARS)
    folded = [fold(name) for name in names]
    for name in names:
        if folded.count(fold(name)) > 1:
            raise RefusalError("%s is on the roster twice" % name)
    return ", ".join(names)


_SETTINGS = (
    Option("brightness", 50, span=(0, 100)),
    Option("build", builds.NONE, builds.NAMES),
    Option("cards", _DEFAULT_CARDS, tidy=_tidy_cards),
    Option("dartboard", NO_DARTBOARD, tidy=tidy_dartboard),
    Option("hold-seconds", 6, span=(0, 120)),
    Option("idle-minutes", 10, span=(0, 999)),
    Option("roster", "", tidy=_tidy_roster),
    Option("unknown-single", "inner", ("inner", "ask")),
    Option("wait-for-start", "on", ("on", "off")),
)


def _tidy(key: str, value: str) -> str:
    for setting in _SETTINGS:
        if setting.name == key:
            # Only names keep their case.
            return str(setting.read(value if key == "roster" else value.strip().lower()))
    names = ", ".join(setting.name for setting in _SETTINGS)
    raise RefusalError("no setting %s: there are %s" % (quote(key), names))


class Settings:
    """`values` has every setting. `damaged` says that some fell back to their defaults."""

    def __init__(self, files: "Files") -> None:
        self._files = files
        self.values = {setting.name: str(setting.default) for setting in _SETTINGS}
        self.damaged = False
        # Keys that this firmware does not know are written back as they were.
        self._stored: dict[str, object] = {}
        raw = files.read(_PATH)
        try:
            self._stored = dict(json.loads(raw.decode())["settings"]) if raw else {}
        except (ValueError, KeyError, TypeError):
            self.damaged = True
        for key, value in self._stored.items():
            if key in self.values:
                try:
                    self.values[key] = _tidy(key, str(value))
                except RefusalError:
                    self.damaged = True

    def house_options(self) -> dict[str, str]:
        """The owner's values for game options that a match does not give."""
        cards = self.values["cards"]
        return {} if cards == _DEFAULT_CARDS else {"cards": cards}

    def regulars(self) -> list[str]:
        return [name for name in self.values["roster"].split(", ") if name]

    def change(self, key: str, value: str) -> None:
        value = _tidy(key, value)
        if self._stored.get(key) != value:
            stored = dict(self._stored)
            stored[key] = value
            self._files.replace(
                _PATH, json.dumps({"version": VERSION, "settings": stored}).encode()
            )
            self._stored = stored
        self.values[key] = value
