"""The Pico's block, which connects the GPIOs that the other blocks use."""

from collections.abc import Sequence

from .model import GND, V3, Block, Item, Kind, Part, Pin, Role, Shape

# From pin 1. A number is a GPIO.
_HEADER = """
    0 1 GND 2 3 4 5 GND 6 7 8 9 GND 10 11 12 13 GND 14 15
    16 17 GND 18 19 20 21 GND 22 RUN 26 27 AGND 28 VREF 3V3 3V3_EN GND VSYS VBUS
"""
NAMES = [f"GP{name}" if name.isdigit() else name for name in _HEADER.split()]
_ITEM = Item(
    "Raspberry Pi Pico H", 500, "The H has its pins fitted. Stock MicroPython 1.24 or later"
)
_SOCKET = "Connector_PinSocket_2.54mm:PinSocket_1x20_P2.54mm_Vertical"


def header_pin(gpio: int) -> int:
    return NAMES.index(f"GP{gpio}") + 1


def row(gpio: int) -> int:
    """Return a GPIO's row on the Pico, counted from the USB end."""
    pin = header_pin(gpio)
    return min(pin - 1, len(NAMES) - pin)


def block(others: Sequence[Block], extra_items: tuple[Item, ...]) -> Block:
    nets, roles = {"GND": GND, "3V3": V3}, {}
    for other in others:
        nets |= other.supply
        for gpio in other.gpios:
            name = f"GP{gpio.number}"
            if name in nets:
                raise ValueError(f"{name} is both {nets[name]} and {gpio.net}")
            nets[name], roles[name] = gpio.net, gpio.role
    pins = (Pin(n, name, roles.get(name, Role.PASSIVE)) for n, name in enumerate(NAMES, 1))
    kind = Kind("Pico", _ITEM, Shape.PICO, tuple(pins), _SOCKET)
    return Block("Pico", (), ((Part("A1", kind, nets, (0, 0)),),), extra_items=extra_items)
