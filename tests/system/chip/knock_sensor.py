"""A knock sensor's output."""

from scoreboard import builds


class KnockSensor:
    """A comparator that pulls the pin low, or with `active_high` a module that drives it."""

    def __init__(self, chip, active_high=False):
        self._chip = chip
        self._pin = chip.mcu.gpio[builds.KNOCK_PIN]
        self._active_high = active_high
        self._rest()

    def pulse(self, ms, after=0):
        """Schedule a pulse, and return the time at which it begins."""
        self._chip.after(after, lambda: self._pin.set_input_value(self._active_high))
        self._chip.after(after + ms, self._rest)
        return self._chip.now + after

    def ring(self, ms, after=0):
        """A short pulse at each peak of a piezo's swing."""
        return min(self.pulse(0.03, after + peak / 2) for peak in range(2 * ms))

    def _rest(self):
        if self._active_high:
            self._pin.set_input_value(False)
        else:
            self._pin.release_input()
