"""The owner's settings, kept as text in one JSON file."""

import json

from .. import builds
from ..inputs.dartboards import NO_DARTBOARD, tidy_dartboard
from ..rules.options import Option
from ..rules.refusal import RefusalError, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..parts import Files

VERSION = 1
_PATH = "/settings.json"
_SETTINGS = (
    Option("brightness", 50, span=(0, 100)),
    Option("build", builds.NONE, builds.NAMES),
    Option("dartboard", NO_DARTBOARD),
    Option("hold-seconds", 6, span=(0, 120)),
    Option("wait-for-start", "on", ("on", "off")),
)


def _tidy(key: str, value: str) -> str:
    for setting in _SETTINGS:
        if setting.name == key:
            value = value.strip().lower()
            return tidy_dartboard(value) if key == "dartboard" else str(setting.read(value))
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
