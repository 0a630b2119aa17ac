"""Two chained strips of four FC-16 modules, each a MAX7219 and 8x8 LEDs of one colour."""

import micropython
from machine import SPI, Pin
from micropython import const

from scoreboard.drivers.resources import Resources

# A fifth of the MAX7219's limit, for the sake of jumper wires and a level shifter.
_HERTZ = const(2_000_000)
_WIDTH = const(32)
_ROWS = const(8)
_MODULES = const(8)
_MODULES_ACROSS = const(_WIDTH // 8)
# A packet is a register's number and its value for each module, the furthest first.
_PACKET_BYTES = const(2 * _MODULES)

# Registers 1 to 8 are the rows.
_DECODE = const(9)
_INTENSITY = const(10)
_SCAN_LIMIT = const(11)
_AWAKE = const(12)
_LAMP_TEST = const(15)
# Waking comes last, so that a module's random contents at power-on are never shown.
_REGISTERS = (1, 2, 3, 4, 5, 6, 7, 8, _LAMP_TEST, _DECODE, _SCAN_LIMIT, _INTENSITY, _AWAKE)


class Strips:
    """The strips' driver, on pins CLK, DIN, MISO and CS. Call `stop` before releasing them."""

    width = _WIDTH
    height = 2 * _ROWS

    def __init__(self, pins: tuple[int, ...]) -> None:
        self._pins = pins
        self._memory = bytearray(b"".join(bytes((number, 0)) * _MODULES for number in _REGISTERS))
        view = memoryview(self._memory)
        self._packets = [view[at : at + _PACKET_BYTES] for at in range(0, len(view), _PACKET_BYTES)]
        self._set(_SCAN_LIMIT, _ROWS - 1)
        self._set_level(100)

    def start(self, resources: Resources) -> None:
        clock, data, unused, load = self._pins
        # The modules act on a rise of CS, so it must not float once it is released.
        self._load = resources.output(load, 0, pull_when_released=Pin.PULL_UP)
        self._spi = SPI(
            0,
            _HERTZ,
            sck=resources.output(clock, 0, pull_when_released=Pin.PULL_DOWN),
            mosi=resources.output(data, 0, pull_when_released=Pin.PULL_DOWN),
            # By default SPI would take GPIO 16, which the input uses.
            miso=resources.input(unused),
        )
        self._send()

    def stop(self, resources: Resources) -> None:
        """Shut the modules down, which blanks them. This works even if `start` was interrupted."""
        self._set_level(0)
        self.start(resources)

    def show(self, pixels: bytearray) -> None:
        """Take a colour byte for each pixel, row by row, and light those that are not 0."""
        _pack(pixels, self._memory)  # type: ignore[arg-type]
        self._send()

    def set_brightness(self, percent: int) -> None:
        self._set_level(min(max(percent, 0), 100))
        self._send()

    def _set_level(self, percent: int) -> None:
        self._set(_INTENSITY, max(percent - 1, 0) * 16 // 100)
        self._set(_AWAKE, int(percent > 0))

    def _set(self, register: int, value: int) -> None:
        packet = self._packets[_REGISTERS.index(register)]
        for at in range(1, _PACKET_BYTES, 2):
            packet[at] = value

    def _send(self) -> None:
        """Write every register, since noise corrupts them and they cannot be read back."""
        load, spi = self._load, self._spi
        for packet in self._packets:
            load(0)
            spi.write(packet)
            load(1)


@micropython.viper
def _pack(pixels: ptr8, packets: ptr8) -> object:
    # The chain ends at the top left, and a row's highest bit is its leftmost LED.
    pixel = 0
    for y in range(2 * _ROWS):
        at = (y & 7) * _PACKET_BYTES + (y >> 3) * 2 * _MODULES_ACROSS + 1
        for module in range(_MODULES_ACROSS):
            bits = 0
            end = pixel + 8
            while pixel < end:
                bits <<= 1
                if pixels[pixel]:
                    bits |= 1
                pixel += 1
            packets[at + 2 * module] = bits
    return None
