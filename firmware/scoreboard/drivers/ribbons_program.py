"""The ribbons' PIO program. Its readings have the format described in `scanner_programs`.

It is fed a word for each step, with a bit set for the line to pull low next. If the bit above the
last line's is set too, it also reads the buttons.
"""

# The assembler supplies the names of its instructions and registers.
# ruff: noqa: F821
# mypy: disable-error-code="arg-type, call-overload, name-defined"

import rp2
from rp2 import PIO


def scan_cycles(lines: int) -> int:
    """Each line takes 48 cycles, and the buttons 19."""
    return 48 * lines + 19


# A line's level stays low and only its direction changes, so none is ever driven high.
# With `compare`, these 20 instructions fill the PIO block's memory.
def assemble(lines: int, buttons: tuple[int, ...]) -> object:
    @rp2.asm_pio(
        out_init=(PIO.IN_LOW,) * lines,
        out_shiftdir=PIO.SHIFT_RIGHT,
        in_shiftdir=PIO.SHIFT_RIGHT,
        autopush=True,
    )
    def read() -> None:
        # x holds the stamp.
        set(x, 0)
        pull()
        out(pindirs, lines)[31]

        wrap_target()
        pull()
        # Read at the end of the step, so that lines pulled low in the last one have risen.
        in_(pins, lines)
        out(pindirs, lines)
        out(y, 1)
        label("stamp")
        in_(null, 32 - lines)
        in_(x, 30)
        in_(null, 2)
        # The delay lets `compare` finish with one reading before the buttons make another.
        jmp(x_dec, "stamped")[7]
        label("stamped")
        jmp(y_dec, "buttons")
        nop()[31]
        wrap()

        # The first three buttons are on consecutive pins.
        label("buttons")
        mov(osr, pins)
        out(null, buttons[0])
        in_(osr, 3)
        out(null, buttons[3] - buttons[0])
        in_(osr, 1)
        in_(null, lines - 4)
        jmp("stamp")

    return read
