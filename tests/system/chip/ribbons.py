"""A dartboard's ribbons and the bridge build's buttons, wired straight to the pins."""

from functools import partial

from rp2040py.gpio_pin import GPIOPinState

from scoreboard import builds


class Ribbons:
    """Fails the test at once if a line is driven high.

    A line falls at once, and takes `rise_us` to rise on its pull-up. With `diodes`, the first line
    of a contact can pull the second low but not the other way round.
    """

    def __init__(self, chip):
        self.rise_us = 20
        self.diodes = False
        # When each line was pulled low, in milliseconds.
        self.pulls = [[] for _ in range(builds.RIBBON_LINES)]
        self._chip = chip
        self._gpio = chip.mcu.gpio
        self._closed = set()
        self._pulled = set()
        self._low = set()
        self._rises = []
        for line in range(builds.RIBBON_LINES):
            self._gpio[line].add_listener(partial(self._pin_changed, line))
            self._rises.append(chip.mcu.clock.create_alarm(self._gpio[line].release_input))

    def close(self, line, sense):
        if line == builds.BRIDGE_BUTTON_LINE:
            self._gpio[builds.BRIDGE_BUTTON_PINS[sense]].set_input_value(False)
        else:
            self._closed.add((line, sense))
            self._settle()

    def open(self, line, sense):
        if line == builds.BRIDGE_BUTTON_LINE:
            self._gpio[builds.BRIDGE_BUTTON_PINS[sense]].release_input()
        else:
            self._closed.remove((line, sense))
            self._settle()

    def touch(self, line, sense, ms, after=0):
        self._chip.after(after, lambda: self.close(line, sense))
        self._chip.after(after + ms, lambda: self.open(line, sense))

    def _pin_changed(self, line, level, _):
        assert level is not GPIOPinState.HIGH, f"Line {line} is driven high"
        if level is GPIOPinState.LOW:
            self._pulled.add(line)
            self.pulls[line].append(self._chip.now)
        else:
            self._pulled.discard(line)
        self._settle()

    def _settle(self):
        low = set(self._pulled)
        for _ in self._closed:
            low |= {second for first, second in self._closed if first in low}
            if not self.diodes:
                low |= {first for first, second in self._closed if second in low}
        was_low, self._low = self._low, low
        for line in low - was_low:
            self._rises[line].cancel()
            self._gpio[line].set_input_value(False)
        for line in was_low - low:
            self._rises[line].schedule(self.rise_us * 1000)
