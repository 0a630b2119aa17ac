"""Read a board's wiring from its settings.

Each is checked first, because newer firmware may have a build or a preset that is unknown here.
"""

from chalker.errors import ChalkerError
from chalker.maps import Cells
from scoreboard import builds
from scoreboard.features.config.schema import normalize_setting, wiring_of
from scoreboard.features.maps.dartboards import read_map
from scoreboard.rules.refusal import RefusalError


def input_of(build: str) -> str:
    """Return how the build reads a dartboard, such as `builds.SCANNER`."""
    return builds.Build(_checked("build", build)).input


def map_of(settings: dict[str, str]) -> Cells:
    """Return the map by row and column, as in a map file."""
    return read_map(_checked("dartboard", settings["dartboard"]))


def wired_map_of(settings: dict[str, str]) -> Cells:
    """Return the map by driven line and sense line, as the board reports contacts."""
    wiring = {key: _checked(key, settings[key]) for key in ("build", "dartboard", "lines")}
    try:
        return wiring_of(wiring)[0]
    except RefusalError as refusal:
        raise ChalkerError(f"the board's dartboard does not fit its build: {refusal}") from refusal


def _checked(key: str, value: str) -> str:
    try:
        return normalize_setting(key, value)
    except RefusalError as refusal:
        raise ChalkerError(
            f"the board's setting '{key}' cannot be read: {refusal}\n"
            "Run 'chalker doctor' to check that its firmware is this chalker's."
        ) from refusal
