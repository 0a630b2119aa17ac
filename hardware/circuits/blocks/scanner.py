"""The shift registers that scan a dartboard, four buttons and a keypad."""

from scoreboard import builds

from .. import catalogue as kinds
from ..model import GND, V3, Block, Figure, Gpio, Part, Role

_STAGES = "ABCDEFGH"
# Rows of the wiring picture.
_CHIPS, _LINES, _KEYS = (32, 46), 35, 64


def _driver(half: int, chain: dict[str, str]) -> Figure:
    nets = {"VCC": V3, "GND": GND, "/SRCLR": V3, "/OE": GND, **chain}
    nets |= {"SRCLK": "SCAN_CLOCK", "RCLK": "SCAN_LATCH"}
    diodes = []
    for line, stage in enumerate(_STAGES, 8 * half):
        nets[f"Q{stage}"] = f"Q{line}"
        legs = {"K": f"Q{line}", "A": f"DRIVE{line}"}
        diodes.append(Part(f"D{10 + line}", kinds.BAT85, legs, (-35, _LINES + line), flip=True))
    return (Part(f"U{3 + half}", kinds.HC595, nets, (-19, _CHIPS[half])), *diodes)


def _reader(half: int, chain: dict[str, str]) -> Figure:
    nets = {"VCC": V3, "GND": GND, "INH": GND, "CLK": "SCAN_CLOCK", "SH/LD": "SCAN_LATCH", **chain}
    pull_ups = []
    for line, stage in enumerate(_STAGES, 8 * half):
        nets[stage] = f"SENSE{line}"
        legs = {"1": f"SENSE{line}", "2": V3}
        gap = 0 if line < builds.DARTBOARD_SENSE_LINES else 3
        at = (37, _LINES + line + gap)
        pull_ups.append(Part(f"R{20 + line}", kinds.resistor(10_000), legs, at))
    return (Part(f"U{5 + half}", kinds.HC165, nets, (4, _CHIPS[half])), *pull_ups)


def scanner() -> Block:
    places = [(x, y - 3) for x in (-18, 5) for y in _CHIPS]
    return Block(
        "Scanner",
        (
            Gpio(builds.SCAN_CLOCK_PIN, "SCAN_CLOCK", Role.OUTPUT),
            Gpio(builds.SCAN_LATCH_PIN, "SCAN_LATCH", Role.OUTPUT),
            Gpio(builds.SCAN_OUT_PIN, "SCAN_OUT", Role.OUTPUT),
            Gpio(builds.SCAN_IN_PIN, "SCAN_IN", Role.INPUT),
        ),
        (
            _driver(0, {"SER": "SCAN_OUT", "QH'": "OUT_CHAIN"}),
            _driver(1, {"SER": "OUT_CHAIN"}),
            _reader(0, {"SER": V3, "QH": "IN_CHAIN"}),
            _reader(1, {"SER": "IN_CHAIN", "QH": "SCAN_IN"}),
            tuple(
                Part(f"C{number}", kinds.CERAMIC, {"1": V3, "2": GND}, at)
                for number, at in enumerate(places, 4)
            ),
        ),
    )


def _header(ref: str, name: str, ways: int, x: int) -> Figure:
    nets = {f"line {line}": f"{name}{line}" for line in range(ways)}
    return (Part(ref, kinds.ribbon_header(ways), nets, (x, _LINES), f"{name.title()} ribbon"),)


def contacts() -> Block:
    keypad = {name: f"DRIVE{line}" for line, name in enumerate(kinds.KEYPAD_ROWS)}
    for line, name in enumerate(kinds.KEYPAD_COLUMNS, builds.KEYPAD_SENSE_LINE):
        keypad[name] = f"SENSE{line}"
    buttons = []
    for line, name in enumerate(builds.BUTTONS):
        legs = {"1": f"DRIVE{line}", "2": f"SENSE{builds.BUTTON_SENSE_LINE}"}
        at = (-30, _KEYS - 7 + line)
        buttons.append((Part(f"SW{line + 1}", kinds.BUTTON, legs, at, name.upper()),))
    return Block(
        "Dartboard, keypad and buttons",
        (),
        (
            _header("J3", "DRIVE", builds.DRIVEN_LINES, -44),
            _header("J4", "SENSE", builds.DARTBOARD_SENSE_LINES, 28),
            (Part("KP1", kinds.KEYPAD, keypad, (28, _KEYS - 2)),),
            *buttons,
        ),
        extra_items=(kinds.RIBBON_SOCKETS,),
    )
