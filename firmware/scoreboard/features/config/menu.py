"""The owner's menu: settings, the self-test, learning a dartboard and the house records."""

from scoreboard import builds
from scoreboard.features.menus.covering import open_over
from scoreboard.features.menus.menu import Menu, Row, numbered
from scoreboard.features.menus.pin import choose_pin, unlock
from scoreboard.screens.scenes import Scene
from scoreboard.ui.console import Console
from scoreboard.ui.sounds import HIT

# (label, setting, the values that a key steps through). Brightness 0 would hide this menu.
_FOR_ALL = (
    ("bright", "brightness", "5 10 25 50 75 100"),
    ("volume", "volume", "0 25 50 75 100"),
    ("dim after", "idle-minutes", "0 5 10 30 60"),
)
_FOR_SOFT_TIPS = (
    ("hold secs", "hold-seconds", "0 3 6 10 15"),
    ("need START", "wait-for-start", "on off"),
    ("singles", "unknown-single", "inner ask"),
    ("knocks", "knock-sensor", "on off"),
)
_FOR_PLAY = (("hints", "hints", "on off"), ("average", "average", "off on"))


def open_settings(console: Console) -> None:
    unlock(console, lambda: console.modes.open(OwnersMenu(console)))


class OwnersMenu(Menu):
    IGNORES_DARTS = True

    def __init__(self, console: Console) -> None:
        super().__init__(console, "settings", [])
        self._list_rows()

    def scene(self) -> Scene:
        self._list_rows()
        return super().scene()

    def _list_rows(self) -> None:
        self.LOCKS = has_pin = self.console.settings.pin is not None
        rows = self._setting_rows(_FOR_ALL) + [
            Row("self-test", self._test),
            Row("PIN", choose_pin, self.console, value="on" if has_pin else "off"),
        ]
        if self.console.peripherals.input_kind == builds.SCANNER:
            rows += [Row("learn board", self._learn)] + self._setting_rows(_FOR_SOFT_TIPS)
        rows += self._setting_rows(_FOR_PLAY) + [Row("records", self._open_records)]
        if self.console.raw_mode:
            rows.insert(0, Row("end raw mode", self.console.change_setting, "mode", "refereed"))
        self.rows = numbered(rows)
        self.selected = min(self.selected, len(rows) - 1)

    def _open_records(self) -> None:
        open_over(self, ("OwnersMenu",), "open_records")

    def _setting_rows(self, settings: tuple[tuple[str, str, str], ...]) -> list[Row]:
        values = self.console.settings.as_text()
        return [
            Row(label, self._step, key, steps.split(), value=values[key])
            for label, key, steps in settings
        ]

    def _step(self, key: str, steps: list[str]) -> None:
        """Change a setting to the next of its steps. A host may have set a number between two."""
        value = self.console.settings.as_text()[key]
        if value.isdigit():
            later = [step for step in steps if int(step) > int(value)]
        else:
            later = steps[steps.index(value) + 1 :]
        self.console.change_setting(key, (later or steps)[0])
        if key == "volume":
            self.console.buzzer.play(HIT)

    def _test(self) -> None:
        from scoreboard.features.diagnostics.self_test import SelfTest

        self.console.modes.open(SelfTest(self.console))

    def _learn(self) -> None:
        from scoreboard.features.maps.learning_menu import Learning

        self.console.modes.open(Learning(self.console))
