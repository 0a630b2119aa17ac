"""The keypad's PIO program. Its readings have the format described in `scanner_programs`."""

# The assembler supplies the names of its instructions and registers.
# ruff: noqa: F821
# mypy: disable-error-code="arg-type, call-overload, name-defined"

import rp2
from rp2 import PIO

HERTZ = 1_000_000
# 16 steps of 60 µs.
SCAN_US = 960
# Selects line 0. A pattern has a bit for each of 16 lines, repeated in both halves of the word.
FIRST_PATTERN = 0x00010001


# A row's level stays low and only its direction changes, so two keys cannot short two outputs.
# A step is 60 cycles. With `compare`, these 20 instructions fill the PIO block's memory.
def assemble(columns: tuple[int, ...]) -> object:
    @rp2.asm_pio(
        out_init=(PIO.IN_LOW,) * 4,
        out_shiftdir=PIO.SHIFT_RIGHT,
        in_shiftdir=PIO.SHIFT_RIGHT,
    )
    def read() -> None:
        # y holds the pattern, and x the stamp.
        pull()
        set(x, 0)

        wrap_target()
        label("step")
        mov(y, osr)
        # The chip's own pull-ups are weak, so the columns get 44 cycles to settle.
        out(pindirs, 4)[31]
        mov(isr, invert(null))[11]

        # The columns end up as sense lines 12 to 15, and lines 0 to 11 read as open.
        mov(osr, pins)
        in_(osr, 1)
        out(null, columns[1] - columns[0])
        in_(osr, 1)
        out(null, columns[2] - columns[1])
        in_(osr, 2)
        in_(null, 16)
        push()

        # Rotating a 16-bit pattern right by 15 moves it on to the next line.
        mov(isr, y)
        in_(y, 15)
        mov(osr, isr)

        in_(x, 30)
        in_(null, 2)
        push()
        jmp(x_dec, "step")
        wrap()

    return read
