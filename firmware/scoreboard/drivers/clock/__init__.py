"""The time of day, kept by the chip's own clock.

The caller holds the state, so that this module can be unloaded.
"""

from machine import RTC
from micropython import const

# The chip's clock restarts in 2021. Years later than that, mpremote or Thonny has set it.
_FIRST_LIKELY_YEAR = const(2025)
# On MicroPython 1.24 it overflows in January 2038.
_LAST_SAFE_YEAR = const(2036)

TYPE_CHECKING = False
if TYPE_CHECKING:
    # (whether the chip's clock is set, or None until a DS3231 is asked; years that it is behind)
    State = tuple[bool | None, int]


def read(state: "State", may_have_ds3231: bool) -> "tuple[str, State]":
    now = RTC().datetime()
    if not state[0] and now[0] >= _FIRST_LIKELY_YEAR:
        state = (True, 0)
    if state[0] is None and may_have_ds3231:
        from scoreboard.drivers.clock import ds3231

        kept = ds3231.read()
        return read(_start_at(kept) if kept else (False, 0), False)
    if not state[0]:
        return "", state
    return "%d-%02d-%02dT%02d:%02d:%02d" % ((now[0] + state[1],) + now[1:3] + now[4:7]), state


def write(text: str, may_have_ds3231: bool) -> "State":
    moment = (int(text[:4]),) + tuple(int(text[at : at + 2]) for at in range(5, 19, 3))
    state = _start_at(moment)
    if may_have_ds3231:
        from scoreboard.drivers.clock import ds3231

        ds3231.write(moment)
    return state


def _start_at(moment: tuple[int, ...]) -> "State":
    # A later year is kept as one from 2000 to 2003 that has the same leap days ahead of it.
    behind = (moment[0] - 2000) // 4 * 4 if moment[0] > _LAST_SAFE_YEAR else 0
    RTC().datetime((moment[0] - behind,) + moment[1:3] + (0,) + moment[3:] + (0,))
    return True, behind
