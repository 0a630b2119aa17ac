"""A DS3231's registers and its side of the I2C bus, at the pins. Its time stands still."""

from rp2040py.gpio_pin import GPIOPinState

from scoreboard import builds

ADDRESS = 0x68
CONTROL, STATUS = 0x0E, 0x0F


class Ds3231:
    """Fails the test at once if a line is driven high."""

    def __init__(self, chip):
        self.registers = bytearray(0x13)
        self.present = True
        # How often the chip has pulled either line low.
        self.pulls = 0
        self.data, self.clock = (chip.mcu.gpio[number] for number in builds.CLOCK_PINS)
        self._pointer = 0
        self._transfer = None
        self._holding = False
        self._stuck = set()
        self._levels = (True, True)
        self.data.add_listener(self._pin_changed)
        self.clock.add_listener(self._pin_changed)

    def stick(self, pin):
        """Short a line to ground."""
        self._stuck = {pin}
        self._settle()

    def interrupt_a_read(self):
        """As after a reset of the Pico alone: in the middle of sending a byte of zeros."""
        self._transfer = self._send(0)
        self._holding = next(self._transfer)
        self._levels = (False, True)
        self._settle()

    def _pin_changed(self, level, _):
        assert level is not GPIOPinState.HIGH, "An I2C line is driven high"
        self.pulls += level is GPIOPinState.LOW
        data_was, clock_was = self._levels
        self._settle()
        data, clock = self._levels
        if clock and clock_was and data != data_was:
            self._transfer = None if data or not self.present else self._serve()
            if self._transfer:
                next(self._transfer)
        elif clock_was and not clock and self._transfer:
            try:
                self._holding = self._transfer.send(data_was)
            except StopIteration:
                self._transfer, self._holding = None, False
            self._settle()

    def _settle(self):
        data, clock = (
            pin.value is not GPIOPinState.LOW and pin not in self._stuck
            for pin in (self.data, self.clock)
        )
        self._levels = (data and not self._holding, clock)
        self.data.set_input_value(self._levels[0])
        self.clock.set_input_value(clock)

    # These yield whether to hold SDA low, and are sent its level as SCL next falls.

    def _serve(self):
        yield False
        address, reading = divmod((yield from self._receive()), 2)
        if address != ADDRESS:
            return
        yield True
        if reading:
            while (yield from self._send(self.registers[self._next_register()])):
                pass
            return
        self._pointer = yield from self._receive()
        while True:
            yield True
            byte = yield from self._receive()
            self.registers[self._next_register()] = byte

    def _receive(self):
        byte = 0
        for _ in range(8):
            byte = byte << 1 | (yield False)
        return byte

    def _send(self, byte):
        """Returns whether it was acknowledged."""
        for bit in range(7, -1, -1):
            yield not byte >> bit & 1
        return not (yield False)

    def _next_register(self):
        register, self._pointer = self._pointer, (self._pointer + 1) % len(self.registers)
        return register
