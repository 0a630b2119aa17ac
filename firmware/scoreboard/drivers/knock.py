"""Timestamps a knock sensor's pulses with PIO, so that none is missed while Python is busy."""

import time

from machine import Pin
from micropython import const

from scoreboard import ticks
from scoreboard.drivers import knock_program as program
from scoreboard.drivers.resources import INVERTED, Resources, override_input

# The first PIO block's memory can be full. In the second, 4 is a Pico W's and 5 the panel's.
_MACHINE = const(6)
_HOLD_OFF_MS = const(100)
_IDLE_CHECK_MS = const(20)


class KnockSensor:
    """Implements `hal.Knocks`. It runs until its resources are released."""

    def __init__(self, resources: Resources, number: int) -> None:
        pin = resources.input(number)
        self._machine = resources.machine(_MACHINE, program.listen, program.HERTZ, jmp_pin=pin)
        if _idles_low(pin):
            override_input(number, INVERTED)
        # When each unreported knock began, by `ticks_ms`.
        self._knocks: list[int] = []
        self._machine.put(_HOLD_OFF_MS * program.TICKS_PER_MS)
        self._machine.active(True)

    def take(self) -> int | None:
        if self._machine.rx_fifo():
            self._collect()
        return ticks.between(self._knocks.pop(0), _now()) if self._knocks else None

    def _collect(self) -> None:
        """Read the queued knocks. Ages come from the PIO's counter, so drift cannot build up."""
        machine = self._machine
        machine.active(False)
        now = _now()
        counts = [machine.get() for _ in range(machine.rx_fifo())]
        # Copy again at the end, in case the program was stopped between its own copy and push.
        for instruction in (program.COPY_COUNT, program.PUSH, program.COPY_COUNT):
            machine.exec(instruction)
        count_now = machine.get()
        machine.active(True)
        for count in counts:
            age = ticks.between(count_now, count) // program.TICKS_PER_MS
            self._knocks.append(now - age & ticks.MASK)


def _idles_low(pin: Pin) -> bool:
    """Whether the sensor is a module whose pulses are high."""
    for _ in range(_IDLE_CHECK_MS):
        if pin():
            return False
        time.sleep_ms(1)
    return True


def _now() -> int:
    return time.ticks_ms()  # type: ignore[return-value]
