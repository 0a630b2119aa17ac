"""Two chained strips of four FC-16 modules: their registers, and what their LEDs show.

The emulator's SPI moves no pins, so the model takes its bytes, and checks its pins, mode and speed.
"""

from rp2040py.gpio_pin import GPIOPinState

from scoreboard import builds

WIDTH, HEIGHT = 32, 16
MODULES = 8
DARK = bytes(WIDTH * HEIGHT)
DECODE, INTENSITY, SCAN_LIMIT, AWAKE, LAMP_TEST = 9, 10, 11, 12, 15
FASTEST_HERTZ = 10_000_000
# MicroPython runs SPI from the USB clock, which the emulator does not follow.
PERIPHERAL_HERTZ = 48_000_000
FUNCTION_SPI = 1
HIGH = (GPIOPinState.HIGH, GPIOPinState.INPUT_PULL_UP)


class Max7219:
    def __init__(self, chip):
        # From the Pico onwards. They start with arbitrary contents, as after a reset of the Pico.
        self.modules = [[0x5A] * 16 for _ in range(MODULES)]
        self._chip = chip
        self._shifted = bytearray(2 * MODULES)
        self._sending = False
        clock, data, _, load = (chip.mcu.gpio[number] for number in builds.STRIP_PINS)
        self._spi_pins = clock, data
        self._spi = chip.mcu.spi[0]
        self._spi.on_transmit = self._transmit
        load.add_listener(self._load_changed)

    @property
    def pixels(self):
        """A byte a pixel, row by row: 1 where it is lit."""
        pixels = bytearray(DARK)
        for index, registers in enumerate(self.modules):
            # Seen from the front, data enters a strip on the right, and the lower strip first.
            left, top = 24 - 8 * (index % 4), 8 - 8 * (index // 4)
            for row in range(8):
                bits = _row(registers, row)
                for column in range(8):
                    pixels[(top + row) * WIDTH + left + column] = bits >> 7 - column & 1
        return bytes(pixels)

    @property
    def duties(self):
        """The 32nds of its turn for which a row is lit, as a set over the modules."""
        return {2 * (registers[INTENSITY] & 15) + 1 for registers in self.modules}

    def _transmit(self, byte):
        spi = self._spi
        assert all(pin.function_select == FUNCTION_SPI for pin in self._spi_pins)
        assert (spi.spi_mode, spi.data_bits) == (0, 8)
        hertz = spi.clock_frequency * PERIPHERAL_HERTZ / self._chip.mcu.clk_peri
        assert hertz <= FASTEST_HERTZ
        self._sending = True

        def sent():
            self._sending = False
            self._shifted = self._shifted[1:] + bytes([byte])
            spi.complete_transmit(0)

        self._chip.after(8000 / hertz, sent)

    def _load_changed(self, level, before):
        if level in HIGH and before not in HIGH:
            assert not self._sending
            for index, registers in enumerate(reversed(self.modules)):
                register, value = self._shifted[2 * index : 2 * index + 2]
                registers[register & 15] = value


def _row(registers, row):
    if registers[LAMP_TEST] & 1:
        return 0xFF
    if not registers[AWAKE] & 1 or row > registers[SCAN_LIMIT] & 7:
        return 0
    # A decoded row is a seven-segment digit. Any wrong pattern serves for it here.
    return registers[1 + row] ^ (0x7E if registers[DECODE] >> row & 1 else 0)
