"""Electrical rules. Each gives the nets or pins that break it."""

from hardware.circuits.model import GND, RAILS, V3, V5, Role

_SOURCES = (Role.OUTPUT, Role.PULLED_UP)
_FIVE_VOLTS = {V5, "SUPPLY", "VSYS"}


def _roles(circuit):
    return {net: [pin.role for _, pin in pins] for net, pins in circuit.nets().items()}


def _spread(circuit, nets, conducts):
    """Those nets, and all that they reach through such parts without passing a rail."""
    nets = set(nets)
    joins = [set(part.nets.values()) for part in circuit.parts if conducts(part)]
    while more := {net for join in joins if join & nets for net in join} - nets - set(RAILS):
        nets |= more
    return nets


def _is_resistive(part):
    return part.kind.ohms or "wiper" in part.nets


def _is_passive(part):
    return all(pin.role is Role.PASSIVE for pin in part.kind.pins)


def floating_inputs(circuit):
    driven = [net for net, roles in _roles(circuit).items() if set(roles) & set(_SOURCES)]
    held = _spread(circuit, [*RAILS, *driven], _is_resistive)
    return {
        f"{part.ref} {pin.name}"
        for part, pin in circuit.pins()
        if pin.role is Role.INPUT and part.net(pin) not in held
    }


def unpowered_pins(circuit):
    return {
        f"{part.ref} {pin.name}"
        for part, pin in circuit.pins()
        if pin.role is Role.POWER and part.net(pin) not in ((GND,) if pin.name == GND else (V3, V5))
    }


def clashing_outputs(circuit):
    return {
        net
        for net, roles in _roles(circuit).items()
        if roles.count(Role.OUTPUT) + (Role.OPEN in roles) + (net in RAILS) > 1
    }


def outputs_that_contacts_could_short(circuit):
    return {
        net
        for net, pins in circuit.nets().items()
        if any(pin.role is Role.OUTPUT for _, pin in pins)
        and any(part.ref.startswith(("J3", "J4", "KP", "SW")) for part, _ in pins)
    }


def five_volts_on_gpios(circuit):
    high = _FIVE_VOLTS | {
        part.net(pin)
        for part, pin in circuit.pins()
        if pin.role in _SOURCES and part.nets.get("VCC") in _FIVE_VOLTS
    }
    reached = _spread(circuit, high, _is_passive)
    return {name for name, net in circuit.pico.nets.items() if name[:2] == "GP" and net in reached}


def weak_highs(circuit):
    """5 V inputs that the Pico drives, other than those with TTL thresholds."""
    low = _spread(circuit, [gpio.net for gpio in circuit.gpios], _is_resistive)
    return {
        f"{part.ref} {pin.name}"
        for part, pin in circuit.pins()
        if part.net(pin) in low and part.nets.get("VCC") == V5 and "HCT" not in part.kind.value
    }


def loose_ends(circuit):
    return {net for net, pins in circuit.nets().items() if len(pins) < 2 and net != V3}


def ribbon_lines_that_could_be_driven_high(circuit):
    def is_harmless(part, pin):
        if part is circuit.pico:
            return pin.role is Role.PULLED_UP
        return part.ref == "J3" or (
            part.kind.ohms >= 10_000 and part.other_net(part.net(pin)) == V3
        )

    return {
        net
        for net, pins in circuit.nets().items()
        if net.startswith("LINE") and not all(is_harmless(*end) for end in pins)
    }
