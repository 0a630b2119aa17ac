"""A piezo on a pin, with the pitch and loudness that it would make."""

from cmath import exp, pi

from rp2040py.gpio_pin import GPIOPinState


class Buzzer:
    def __init__(self, chip, number):
        # When the pin rose and fell, in milliseconds.
        self.pulses = []
        self.pin = chip.mcu.gpio[number]
        self._chip = chip
        self._rose = None
        self.pin.add_listener(self._pin_changed)

    def listen(self, ms):
        """The pitch in hertz, and the fundamental's strength from 0 to 1; None in silence."""
        self.pulses.clear()
        self._chip.run(ms)
        if not self.pulses:
            return None
        (first, _), (rose, fell) = self.pulses[1], self.pulses[-1]
        period = (rose - first) / (len(self.pulses) - 2)
        return 1000 / period, abs(1 - exp(2j * pi * (fell - rose) / period)) / 2

    def _pin_changed(self, level, before):
        if level is GPIOPinState.HIGH:
            self._rose = self._chip.now
        elif before is GPIOPinState.HIGH:
            self.pulses.append((self._rose, self._chip.now))
