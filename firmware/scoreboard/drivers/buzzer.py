"""Drives a passive piezo buzzer with PWM."""

import math

from machine import PWM, Pin
from micropython import const

from scoreboard.drivers.resources import Resources

# PWM cannot go much slower, and nothing slower can be heard.
_LOWEST_HERTZ = const(20)


class Buzzer:
    """A buzzer on one GPIO. Silence it before releasing its resources."""

    def __init__(self, resources: Resources, pin: int) -> None:
        self._pin = resources.output(pin, 0, pull_when_released=Pin.PULL_DOWN)
        self._pwm: PWM | None = None

    def sound(self, hertz: int, volume: int) -> None:
        if volume > 0 and hertz >= _LOWEST_HERTZ:
            self._pwm = PWM(self._pin, freq=hertz, duty_u16=_duty(min(volume, 100)))
        elif self._pwm:
            # Stopped PWM keeps its last level, which may be high, so drive the pin low first.
            self._pin.init(Pin.OUT, value=0)
            self._pwm.deinit()
            self._pwm = None


def _duty(volume: int) -> int:
    # Ten steps of volume are 3 dB. A pulse train's fundamental is proportional to sin(pi * duty).
    return int(0x10000 * math.asin(math.pow(2, (volume - 100) / 20)) / math.pi)
