"""The classes that describe a circuit: parts, pins, nets and blocks."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

GND, V3, V5 = "GND", "3V3", "5V"
RAILS = (GND, V3, V5)

# A place in the wiring picture, in pin pitches right of and below the Pico's pin 1.
Cell = tuple[int, int]


class Role(Enum):
    INPUT = auto()
    OUTPUT = auto()
    # Only ever pulls low.
    OPEN = auto()
    # An input, or a pin that only pulls low, with a pull-up inside the part.
    PULLED_UP = auto()
    POWER = auto()
    PASSIVE = auto()


class Shape(Enum):
    """How the pins lie, seen from above."""

    DIP = auto()  # down the left, then up the right
    PICO = auto()  # the same, but wider
    SIDES = auto()  # down the left, then down the right
    ZIGZAG = auto()  # odd on the left, even on the right
    ROW = auto()  # down the left
    THROUGH = auto()  # one row, which wires may reach from either side
    LEGS = auto()  # a lead at each end


@dataclass(frozen=True)
class Pin:
    number: int
    name: str
    role: Role


@dataclass(frozen=True)
class Item:
    """Something to buy."""

    name: str
    pence: int
    note: str = ""


@dataclass(frozen=True)
class Kind:
    """A type of part, such as a 74HC595."""

    value: str
    item: Item
    shape: Shape
    pins: tuple[Pin, ...]
    # In KiCad's library. A part with none is not on the circuit board.
    footprint: str = ""
    # How a part with two legs is drawn.
    symbol: str = ""
    ohms: int = 0


@dataclass(frozen=True)
class Part:
    ref: str
    kind: Kind
    # By pin name. Other pins are left open.
    nets: Mapping[str, str]
    at: Cell
    label: str = ""
    # Swaps left and right in the wiring picture.
    flip: bool = False
    optional: bool = False

    def __post_init__(self) -> None:
        if unknown := self.nets.keys() - {pin.name for pin in self.kind.pins}:
            raise ValueError(f"{self.ref} has no pin {min(unknown)}")

    @property
    def title(self) -> str:
        return f"{self.ref} {self.label or self.kind.value}"

    def net(self, pin: Pin) -> str:
        return self.nets.get(pin.name, "")

    def other_net(self, net: str) -> str:
        """Return the net on the other leg of a part with two."""
        (other,) = set(self.nets.values()) - {net}
        return other


@dataclass(frozen=True)
class Gpio:
    number: int
    net: str
    role: Role


# Parts that the schematic draws together: a chip and the parts on its pins, or parts in series.
Figure = tuple[Part, ...]


@dataclass(frozen=True)
class Block:
    """One section of a circuit, such as the buzzer or the scanner."""

    title: str
    gpios: tuple[Gpio, ...]
    figures: tuple[Figure, ...]
    # The nets that it connects to the Pico's power pins, by pin name.
    supply: Mapping[str, str] = field(default_factory=dict)
    # Things to buy that are not in the schematic.
    extra_items: tuple[Item, ...] = ()
    optional: bool = False

    @property
    def parts(self) -> list[Part]:
        return [part for figure in self.figures for part in figure]


@dataclass(frozen=True)
class Circuit:
    build: str
    # The first block is the Pico's.
    blocks: tuple[Block, ...]

    @property
    def pico(self) -> Part:
        return self.blocks[0].parts[0]

    @property
    def parts(self) -> list[Part]:
        return [part for block in self.blocks for part in block.parts]

    @property
    def gpios(self) -> list[Gpio]:
        found = [gpio for block in self.blocks for gpio in block.gpios]
        return sorted(found, key=lambda gpio: gpio.number)

    def pins(self) -> Iterator[tuple[Part, Pin]]:
        return ((part, pin) for part in self.parts for pin in part.kind.pins)

    def nets(self) -> dict[str, list[tuple[Part, Pin]]]:
        nets: dict[str, list[tuple[Part, Pin]]] = {}
        for part, pin in self.pins():
            if net := part.net(pin):
                nets.setdefault(net, []).append((part, pin))
        return nets
