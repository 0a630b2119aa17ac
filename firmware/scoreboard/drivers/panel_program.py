"""The HUB75 panel's PIO program, and the layout of the rows that it is fed.

A row is a header word, a byte for each of 64 columns, and a timing word.
"""

# The assembler supplies the names of its instructions and registers.
# ruff: noqa: F821
# mypy: disable-error-code="arg-type, call-overload, name-defined"

import rp2
from rp2 import PIO

HERTZ = 8_000_000
# Times are in half microseconds. These are the time to shift a row in, and its total time.
_SHIFT_TIME = 36
_ROW_TIME = 218
# The instruction `set(pins, 0).side(0b100)`.
_SELECT_ROW = 0xF000


def header(row: int, columns: int) -> int:
    return (columns - 1) << 16 | _SELECT_ROW | row


def timing(percent: int) -> int:
    lit, row = 2 * percent, _ROW_TIME
    if lit > row - _SHIFT_TIME:
        # Quick refreshes show a dart sooner, but the brightest settings need longer rows.
        lit, row = 2 * lit, 2 * row
    # Each loop runs once more than its count, except that a lit count of 0 is skipped.
    return (row - _SHIFT_TIME - lit) << 16 | max(lit - 1, 0)


# Side-set bit 0 is the clock, bit 1 the latch and bit 2 blanks the panel. Only the loop that
# counts the lit time lights it, so the panel is dark whenever the program waits for data.
@rp2.asm_pio(
    out_init=(PIO.OUT_LOW,) * 6,
    set_init=(PIO.OUT_LOW,) * 5,
    sideset_init=(PIO.OUT_LOW, PIO.OUT_LOW, PIO.OUT_HIGH),
    out_shiftdir=PIO.SHIFT_RIGHT,
    autopull=True,
)
def refresh() -> None:
    out(exec, 16).side(0b100)
    out(x, 16).side(0b100)
    label("column")
    out(pins, 8).side(0b100)
    jmp(x_dec, "column").side(0b101)

    out(x, 16).side(0b100)
    out(y, 16).side(0b110)[1]
    jmp(not_x, "dark").side(0b100)[3]
    label("lit")
    jmp(x_dec, "lit").side(0b000)[3]
    label("dark")
    jmp(y_dec, "dark").side(0b100)[3]
