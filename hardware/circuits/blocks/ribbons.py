"""A dartboard's ribbons and four buttons, wired straight to the Pico."""

from scoreboard import builds

from .. import catalogue as kinds
from ..model import GND, V3, Block, Gpio, Part, Role


def ribbons() -> Block:
    nets = [f"LINE{line}" for line in range(builds.RIBBON_LINES)]
    ways = {f"line {line}": net for line, net in enumerate(nets)}
    pull_ups = (
        Part(
            f"R{20 + line}",
            kinds.resistor(10_000),
            {"1": net, "2": V3},
            (-30, 3 + line),
            flip=True,
            optional=True,
        )
        for line, net in enumerate(nets)
    )
    header = Part("J3", kinds.ribbon_header(len(nets)), ways, (-22, 3), "Ribbons")
    return Block(
        "Ribbons",
        tuple(Gpio(line, net, Role.PULLED_UP) for line, net in enumerate(nets)),
        ((header, *pull_ups),),
        extra_items=(kinds.RIBBON_SOCKETS, kinds.USB_CABLE),
    )


def buttons() -> Block:
    pins = list(zip(builds.BRIDGE_BUTTON_PINS, map(str.upper, builds.BUTTONS), strict=True))
    return Block(
        "Buttons",
        tuple(Gpio(number, name, Role.PULLED_UP) for number, name in pins),
        tuple(
            (Part(f"SW{index + 1}", kinds.BUTTON, {"1": name, "2": GND}, (19, 17 - index), name),)
            for index, (_, name) in enumerate(pins)
        ),
        optional=True,
    )
