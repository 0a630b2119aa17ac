"""An optional DS3231 clock on I2C. A moment is (year, month, day, hour, minute, second)."""

import time

from machine import Pin, SoftI2C
from micropython import const

_ADDRESS = const(0x68)
_CONTROL = const(0x0E)
_STATUS = const(0x0F)
_HAS_STOPPED = const(0x80)
_TWELVE_HOUR = const(0x40)
_PM = const(0x20)
# The control register's default, which runs the oscillator on battery, and a cleared status.
_RUNNING = b"\x1c\x00"


def read(pins: tuple[int, ...]) -> tuple[int, ...] | None:
    """Return the time, or None if the clock is missing, has stopped or has an invalid date."""
    try:
        registers = _bus(pins).readfrom_mem(_ADDRESS, 0, _STATUS + 1)
    except OSError:
        return None
    finally:
        _release(pins)
    second, minute, hour, _, day, month, year = registers[:7]
    twelve_hour = hour & _TWELVE_HOUR
    # Programs disagree about the century bit above the month, so it is ignored.
    digits = bytes((year, month & 0x7F, day, hour & 0x9F if twelve_hour else hour, minute, second))
    if registers[_STATUS] & _HAS_STOPPED or not digits.hex().isdigit():
        return None
    fields = [(pair >> 4) * 10 + (pair & 15) for pair in digits]
    fields[0] += 2000
    if twelve_hour:
        if not 1 <= fields[3] <= 12:
            return None
        fields[3] = fields[3] % 12 + (12 if hour & _PM else 0)
    moment = tuple(fields)
    return moment if _is_valid(moment) else None


def write(pins: tuple[int, ...], moment: tuple[int, ...]) -> None:
    year, month, day, hour, minute, second = moment
    # Nothing reads the day of the week.
    fields = (second, minute, hour, 1, day, month, year % 100)
    try:
        bus = _bus(pins)
        bus.writeto_mem(_ADDRESS, 0, bytes(field // 10 << 4 | field % 10 for field in fields))
        # Clear the stopped flag last, so that a half-written time is never trusted.
        bus.writeto_mem(_ADDRESS, _CONTROL, _RUNNING)
    except OSError:
        pass
    finally:
        _release(pins)


def _is_valid(moment: tuple[int, ...]) -> bool:
    year, month, day, hour, minute, second = moment
    days = (29 if year % 4 == 0 else 28) if month == 2 else 30 if month in (4, 6, 9, 11) else 31
    return 1 <= month <= 12 and 1 <= day <= days and hour < 24 and minute < 60 and second < 60


def _bus(pins: tuple[int, ...]) -> SoftI2C:
    data, clock = (Pin(number, Pin.OPEN_DRAIN, Pin.PULL_UP, value=1) for number in pins)
    # A reset in the middle of a read leaves the DS3231 holding SDA until its byte is clocked out.
    for _ in range(9):
        if not data():
            clock(0)
            time.sleep_us(5)
            clock(1)
            time.sleep_us(5)
    return SoftI2C(clock, data, freq=100_000, timeout=500)


def _release(pins: tuple[int, ...]) -> None:
    for number in pins:
        Pin(number, Pin.IN, Pin.PULL_UP)
