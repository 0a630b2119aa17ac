"""The buzzer, the clock and the knock sensor."""

from scoreboard import builds

from .. import catalogue as kinds
from ..model import GND, V3, Block, Gpio, Part, Role


def buzzer(build: str) -> Block:
    row = 6 if build == builds.BRIDGE else 19
    resistor = Part("R40", kinds.resistor(1000), {"1": "BUZZER", "2": "SOUND"}, (19, row))
    sounder = Part("BZ1", kinds.BUZZER, {"1": "SOUND", "2": GND}, (19, row + 2), flip=True)
    gpios = (Gpio(builds.Build(build).pins.buzzer, "BUZZER", Role.OUTPUT),)
    return Block("Buzzer", gpios, ((resistor, sounder),), optional=build != builds.WALL)


def clock() -> Block:
    sda, scl = builds.CLOCK_PINS
    nets = {"SDA": "SDA", "SCL": "SCL", "VCC": V3, "GND": GND}
    return Block(
        "Clock",
        (Gpio(sda, "SDA", Role.OPEN), Gpio(scl, "SCL", Role.OPEN)),
        ((Part("A2", kinds.DS3231, nets, (22, 13)),),),
        optional=True,
    )


def knock() -> Block:
    comparator = {"1IN-": "CLAMPED", "1IN+": "THRESHOLD", "1OUT": "KNOCK", "VCC": V3, "GND": GND}
    # Tie off the unused comparator, so that it cannot oscillate.
    comparator |= {"2IN-": V3, "2IN+": GND}
    trimmer = {"low": GND, "wiper": "THRESHOLD", "high": "TOP"}
    return Block(
        "Knock sensor",
        (Gpio(builds.KNOCK_PIN, "KNOCK", Role.INPUT),),
        (
            (
                Part("PZ1", kinds.DISC, {"1": "DISC", "2": GND}, (46, -3)),
                Part("R41", kinds.resistor(100_000), {"1": "DISC", "2": GND}, (46, -1)),
                Part("R42", kinds.resistor(100_000), {"1": "CLAMPED", "2": "DISC"}, (38, 1)),
                Part("D2", kinds.BAT85, {"K": "CLAMPED", "A": GND}, (38, 3)),
                Part("D3", kinds.N4148, {"A": "CLAMPED", "K": V3}, (38, 5), flip=True),
            ),
            (
                Part("RV1", kinds.TRIMMER, trimmer, (38, 16)),
                Part("R43", kinds.resistor(22_000), {"1": "TOP", "2": V3}, (38, 21)),
            ),
            (Part("U8", kinds.LM393, comparator, (38, 9)),),
            (
                Part("R44", kinds.resistor(10_000), {"1": "KNOCK", "2": V3}, (19, 1)),
                # Stretches a knock's ringing into one pulse.
                Part("C10", kinds.CERAMIC, {"1": "KNOCK", "2": GND}, (19, 3)),
            ),
            (Part("C11", kinds.CERAMIC, {"1": V3, "2": GND}, (50, 9)),),
        ),
        optional=True,
    )
