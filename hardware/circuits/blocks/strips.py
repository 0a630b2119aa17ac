"""Two MAX7219 strips behind a buffer, powered from USB."""

from scoreboard import builds

from .. import catalogue as kinds
from ..model import GND, V5, Block, Gpio, Part, Role


def strips() -> Block:
    clock, data, _, select = builds.STRIP_PINS
    signals = {"CLK": clock, "DIN": data, "CS": select}
    buffer = {"VCC": V5, "GND": GND, "4A": GND} | {f"/{gate}OE": GND for gate in range(1, 5)}
    for gate, name in enumerate(signals, 1):
        buffer |= {f"{gate}A": f"STRIP_{name}", f"{gate}Y": f"LED_{name}"}
    both = {"VCC": V5, "GND": GND, "CLK": "LED_CLK", "CS": "LED_CS"}
    lower, upper = both | {"DIN": "LED_DIN", "DOUT": "LED_CHAIN"}, both | {"DIN": "LED_CHAIN"}
    return Block(
        "Strips",
        tuple(Gpio(number, f"STRIP_{name}", Role.OUTPUT) for name, number in signals.items()),
        (
            (Part("U7", kinds.AHCT125, buffer, (-18, 5)),),
            (Part("DS2", kinds.STRIP, lower, (-42, 11), "Lower strip"),),
            (Part("DS3", kinds.STRIP, upper, (-42, 1), "Upper strip"),),
            (
                Part("C8", kinds.CERAMIC, {"1": V5, "2": GND}, (-17, -1)),
                Part("C9", kinds.electrolytic(47), {"+": V5, "-": GND}, (-38, 19)),
            ),
        ),
        supply={"VBUS": V5},
        extra_items=(kinds.USB_SUPPLY, kinds.USB_CABLE),
    )
