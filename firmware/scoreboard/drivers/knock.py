"""Times the knocks that a sensor feels, with no help from Python."""

import time

from machine import Pin
from micropython import const

from scoreboard import builds, ticks
from scoreboard.drivers import knock_program as program
from scoreboard.drivers.claims import INVERTED, Claims, override_input

# The first PIO block's memory can be full. In the second, 4 is a Pico W's and 5 the panel's.
_MACHINE = const(6)
_HOLD_OFF_MS = const(100)
_REST_MS = const(20)


class KnockSensor:
    """Implements `hal.Knocks`. It runs until its claims are released."""

    def __init__(self, claims: Claims) -> None:
        pin = claims.input(builds.KNOCK_PIN)
        self._machine = claims.machine(_MACHINE, program.listen, program.HERTZ, jmp_pin=pin)
        if _rests_low(pin):
            override_input(builds.KNOCK_PIN, INVERTED)
        # When each unreported knock began, by `ticks_ms`.
        self._knocks: list[int] = []
        self._machine.put(_HOLD_OFF_MS * program.TICKS_A_MS)
        self._machine.active(True)

    def take(self) -> int | None:
        if self._machine.rx_fifo():
            self._collect()
        return ticks.between(self._knocks.pop(0), _now()) if self._knocks else None

    def _collect(self) -> None:
        """Date knocks by the machine's own count, so that no drift builds up over days."""
        machine = self._machine
        machine.active(False)
        now = _now()
        counts = [machine.get() for _ in range(machine.rx_fifo())]
        # Copied again, in case the program was stopped between its own copy and push.
        for instruction in (program.COPY_COUNT, program.PUSH, program.COPY_COUNT):
            machine.exec(instruction)
        count_now = machine.get()
        machine.active(True)
        for count in counts:
            age = ticks.between(count_now, count) // program.TICKS_A_MS
            self._knocks.append(now - age & ticks.MASK)


def _rests_low(pin: Pin) -> bool:
    """Whether the sensor is a module whose pulses are high."""
    for _ in range(_REST_MS):
        if pin():
            return False
        time.sleep_ms(1)
    return True


def _now() -> int:
    return time.ticks_ms()  # type: ignore[return-value]
