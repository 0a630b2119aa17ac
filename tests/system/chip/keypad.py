"""A 4x4 keypad with no diodes, wired straight to the pins."""

from functools import partial

from rp2040py.gpio_pin import GPIOPinState

from scoreboard import builds

ROW_PINS, COLUMN_PINS = builds.KEYS_PINS[:4], builds.KEYS_PINS[4:]
PINS_OF = {
    name: (row, column)
    for row, names in zip(ROW_PINS, builds.KEYPAD, strict=True)
    for column, name in zip(COLUMN_PINS, names, strict=True)
}
# The chip's own pull-ups take this long to lift a column and a metre of wire.
RISE_MS = 0.03


class Keypad:
    def __init__(self, chip):
        self.driven_high = set()
        # When the first row was pulled low, in milliseconds: an entry for each scan.
        self.scans = []
        self._chip = chip
        self._gpio = chip.mcu.gpio
        self._down = set()
        self._low = set()
        for number in builds.KEYS_PINS:
            self._gpio[number].add_listener(partial(self._pin_changed, number))

    def close(self, key):
        self._down.add(PINS_OF[key])
        self._settle()

    def open(self, key):
        self._down.remove(PINS_OF[key])
        self._settle()

    def press(self, key, ms, after=0):
        self._chip.after(after, lambda: self.close(key))
        self._chip.after(after + ms, lambda: self.open(key))

    def _pin_changed(self, number, level, _):
        if level is GPIOPinState.HIGH:
            self.driven_high.add(number)
        if level is GPIOPinState.LOW and number == ROW_PINS[0]:
            self.scans.append(self._chip.now)
        self._settle()

    def _settle(self):
        low = {number for number in ROW_PINS if self._gpio[number].value is GPIOPinState.LOW}
        for _ in self._down:
            low |= {number for pins in self._down if low & set(pins) for number in pins}
        was_low, self._low = self._low, low & set(COLUMN_PINS)
        for number in self._low - was_low:
            self._gpio[number].set_input_value(False)
        for number in was_low - self._low:
            self._chip.after(RISE_MS, partial(self._rise, number))

    def _rise(self, number):
        if number not in self._low:
            self._gpio[number].release_input()
