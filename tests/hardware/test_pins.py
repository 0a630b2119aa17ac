"""The firmware, the circuits, the guides and the netlist name the same pins."""

import re
from itertools import product

import pytest

from hardware.circuits.assembly import NAMED, circuit
from hardware.circuits.files import BUILDS, HARDWARE, folder
from scoreboard import builds


def names(prefix, words):
    return [prefix + word for word in words.split()]


# The signal on each of a display's or an input's pins. A dash is left unconnected.
SIGNALS = {
    builds.NONE: [],
    builds.HUB75: names("PANEL_", "R1 G1 B1 R2 G2 B2 A B C D - CLK LAT OE"),
    builds.MAX7219: names("STRIP_", "CLK DIN - CS"),
    builds.SCANNER: names("SCAN_", "CLOCK LATCH OUT IN"),
    builds.KEYS: names("ROW", "1 2 3 4") + names("COLUMN", "1 2 3 4"),
    builds.RIBBONS: [f"LINE{line}" for line in range(20)] + names("", "START NEXT UNDO MISS"),
}
# Each GPIO's pin on the Pico, from GPIO 0.
HEADER = [1, 2, 4, 5, 6, 7, 9, 10, 11, 12, 14, 15, 16, 17, 19, 20, 21, 22, 24, 25, 26, 27, 29]
HEADER += [None, None, None, 31, 32, 34]
# From pin 1. A dash is ground.
HUB75 = "R1 G1 B1 - R2 G2 B2 - A B C D CLK LAT OE -"


def signals(name):
    """The GPIO that the firmware's drivers are given for each signal."""
    build = builds.Build(name)
    pins = build.pins
    found = dict(zip(SIGNALS[build.display], pins.display, strict=True))
    found |= zip(SIGNALS[build.input], pins.input, strict=True)
    found |= zip(("SDA", "SCL"), pins.clock, strict=False)
    found["BUZZER"] = pins.buzzer
    if build.input != builds.KEYS:
        found["KNOCK"] = pins.knock
    return {signal: gpio for signal, gpio in found.items() if not signal.endswith("-")}


def netlist():
    """The net on each (reference, pad)."""
    pads = {}
    for net in (HARDWARE / "wall/wall.net").read_text(encoding="utf-8").split("(net ")[1:]:
        nodes = re.findall(r'\(ref "(\w+)"\) \(pin "(\d+)"\)', net)
        pads |= {(ref, int(pad)): re.search(r'name "(.+?)"', net)[1] for ref, pad in nodes}
    return pads


def by_ref(build):
    return {part.ref: part.nets for part in circuit(build).parts}


@pytest.mark.parametrize("build", BUILDS)
def test_a_circuit_has_each_signal_on_the_firmwares_gpio(build):
    pico = circuit(build).pico
    wired = {pico.net(p): p.number for p in pico.kind.pins if p.name[:2] == "GP" and pico.net(p)}
    assert wired == {name: HEADER[gpio] for name, gpio in signals(build).items()}


@pytest.mark.parametrize("build", NAMED)
def test_a_guide_gives_each_signal_the_firmwares_gpio(build):
    guide = (folder(build) / "README.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (\d+) \| ([A-Z]\w+) \| (\d+) \|", guide, re.MULTILINE)
    stated = {name: (int(gpio), int(pin)) for gpio, name, pin in rows}
    assert stated == {name: (gpio, HEADER[gpio]) for name, gpio in signals(build).items()}


def test_the_netlist_has_each_signal_on_the_firmwares_gpio():
    pads = netlist()
    for name, gpio in signals(builds.WALL).items():
        pin = HEADER[gpio]
        assert pads[("XL1", pin) if pin <= 20 else ("XR1", 41 - pin)] == name


def test_the_netlist_takes_each_panel_signal_through_a_buffer_to_its_hub75_pin():
    pads = netlist()
    for pin, name in enumerate(HUB75.split(), 1):
        if name == "-":
            assert pads["J1", pin] == "GND"
            continue
        [(chip, output)] = [pad for pad in pads if pads[pad] == pads["J1", pin] and pad[0] != "J1"]
        # With DIR low, pin 18 drives pin 2, 17 drives 3, and so on.
        assert pads[chip, 1] == "GND"
        assert 2 <= output <= 9
        [(resistor, leg)] = [p for p in pads if pads[p] == pads[chip, 20 - output] and p[0] != chip]
        assert pads[resistor, 3 - leg] == f"PANEL_{name}"


def test_the_netlist_scans_each_key_and_ribbon_where_the_firmware_expects_it():
    pads = netlist()
    # The bit shifted out last is line 0, and the bit read first is line 15.
    assert (pads["U3", 14], pads["U4", 14]) == ("SCAN_OUT", pads["U3", 9])
    assert (pads["U6", 9], pads["U6", 10]) == ("SCAN_IN", pads["U5", 9])
    anodes = {net: pads[ref, 2] for (ref, pad), net in pads.items() if ref[0] == "D" and pad == 1}
    driven = [anodes[pads[pad]] for pad in product(("U3", "U4"), (15, 1, 2, 3, 4, 5, 6, 7))]
    sensed = [pads[pad] for pad in product(("U5", "U6"), (11, 12, 13, 14, 3, 4, 5, 6))]

    assert [pads["J3", n + 1] for n in range(builds.DRIVEN_LINES)] == driven
    count = builds.DARTBOARD_SENSE_LINES
    assert [pads["J4", n + 1] for n in range(count)] == sensed[:count]
    ends = {
        name: (pads[f"SW{n}", 1], pads[f"SW{n}", 2]) for n, name in enumerate(builds.BUTTONS, 1)
    }
    for row, column in product(range(4), repeat=2):
        ends[builds.KEYPAD[row][column]] = (pads["KP1", 1 + row], pads["KP1", 5 + column])
    found = {(driven.index(a), sensed.index(b)): name for name, (a, b) in ends.items()}
    assert found == builds.key_contacts()


def test_the_keypad_builds_rows_come_first_and_its_lower_strip_is_fed_first():
    parts = by_ref(builds.KEYPAD_BUILD)
    assert (parts["KP1"]["* 0 # D"], parts["KP1"]["1 4 7 *"]) == ("ROW4", "COLUMN1")
    buffered = {parts["U7"][f"{gate}Y"]: parts["U7"][f"{gate}A"] for gate in "123"}
    for name in ("CLK", "DIN", "CS"):
        assert buffered[parts["DS2"][name]] == f"STRIP_{name}"
    assert parts["DS3"]["DIN"] == parts["DS2"]["DOUT"]


@pytest.mark.parametrize("source", [builds.SCANNER, builds.KEYS])
def test_the_pin_that_spi_takes_as_an_input_is_left_open(source):
    assert builds.STRIP_PINS[2] not in signals(f"{builds.MAX7219}+{source}").values()
