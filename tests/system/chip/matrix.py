"""The scanner's circuit, at the pins: two 74HC595s, two 74HC165s and the contacts between."""

from bisect import insort

from rp2040py.gpio_pin import GPIOPinState

from scoreboard import builds

HIGH = GPIOPinState.HIGH
LOW = GPIOPinState.LOW
# A 10 kΩ pull-up on a long ribbon takes some microseconds to follow a change of driven line.
SETTLING_NS = 10_000


class Matrix:
    def __init__(self, chip):
        self._chip = chip
        self._clock = chip.mcu.clock
        self._closed = [0] * builds.DRIVEN_LINES
        # Shift registers power up holding anything.
        self._drive_register = self._driven = self._sense_register = 0x5A3C
        self._driven_before = self._driven
        self._driven_since = 0
        self._loading = self._clock_high = False
        self._out = self._in = 0
        # When line 0 was sensed, in milliseconds: an entry for each scan.
        self.scans = []
        # When contacts last changed or are due to, in order.
        self.changes = []
        # Called once line 0's reading has been shifted in.
        self.on_scan = lambda: None
        gpio = chip.mcu.gpio
        self._set_in = gpio[builds.SCAN_IN_PIN].set_input_value
        self._set_in(0)
        gpio[builds.SCAN_OUT_PIN].add_listener(self._out_changed)
        gpio[builds.SCAN_CLOCK_PIN].add_listener(self._clock_changed)
        gpio[builds.SCAN_LATCH_PIN].add_listener(self._latch_changed)

    def close(self, line, sense):
        self._closed[line] |= 1 << sense

    def open(self, line, sense):
        self._closed[line] &= ~(1 << sense)

    def touch(self, line, sense, ms, after=0):
        for moment in (after, after + ms):
            insort(self.changes, self._chip.now + moment)
        self._chip.after(after, lambda: self.close(line, sense))
        self._chip.after(after + ms, lambda: self.open(line, sense))

    def _out_changed(self, level, _):
        self._out = level is HIGH

    def _clock_changed(self, level, _):
        self._clock_high = level is HIGH
        if level is HIGH:
            self._drive_register = (self._drive_register << 1 | self._out) & 0xFFFF
            if not self._loading:
                self._present(self._sense_register << 1 & 0xFFFF | 1)

    def _latch_changed(self, level, _):
        was_loading, self._loading = self._loading, level is LOW
        if was_loading and level is HIGH:
            # NXP's datasheet warns that a load which ends with the clock low may shift as well.
            sensed = self._sense()
            self._present(sensed if self._clock_high else sensed << 1 & 0xFFFF | 1)
            if self._driven == 0xFFFE:
                self.scans.append(self._chip.now)
            elif self._driven == 0xFFFD:
                self.on_scan()
            self._driven_before, self._driven = self._driven, self._drive_register
            self._driven_since = self._clock.nanos

    def _sense(self):
        low_lines = ~self._driven
        if self._clock.nanos - self._driven_since < SETTLING_NS:
            low_lines |= ~self._driven_before
        levels = 0xFFFF
        for line, closed in enumerate(self._closed):
            if closed and low_lines >> line & 1:
                levels &= ~closed
        return levels

    def _present(self, register):
        self._sense_register = register
        if register >> 15 != self._in:
            self._in = register >> 15
            self._set_in(self._in)
