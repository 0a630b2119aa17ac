"""Chooses among the builds for the three versions of Pimoroni's Interstate 75."""

from chalker.errors import ChalkerError
from chalker.install.models import RP2040, RP2350
from scoreboard.builds import INTERSTATE75, INTERSTATE75_W, INTERSTATE75_W_RP2350


def usual_chip(build: str) -> str:
    return RP2350 if build == INTERSTATE75_W_RP2350 else RP2040


def version_for(build: str, chip: str, is_wireless: bool) -> str:
    """The build for the version that has this chip. A build with no versions is returned as it is.

    `is_wireless` is whether the board is known to have a Pico W aboard.
    """
    if build == INTERSTATE75_W_RP2350 and chip != RP2350:
        raise ChalkerError(
            f"the build {build} is for an {RP2350}, not an {chip}: use --build {INTERSTATE75} or "
            f"{INTERSTATE75_W}"
        )
    if build in (INTERSTATE75, INTERSTATE75_W) and chip == RP2350:
        return INTERSTATE75_W_RP2350
    return INTERSTATE75_W if build == INTERSTATE75 and is_wireless else build


def version_to_keep(build: str, stored: str) -> str:
    """Keep a stored Pico W build, since the plain MicroPython cannot tell that the board is one."""
    return stored if (build, stored) == (INTERSTATE75, INTERSTATE75_W) else build
