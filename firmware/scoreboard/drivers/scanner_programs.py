"""The matrix scanner's PIO programs.

A step drives one line and makes a reading of two words: the sense lines, low where closed, and
then a stamp, which is 30 bits counting down from 0.
"""

# The assembler supplies the names of its instructions and registers.
# ruff: noqa: F821
# mypy: disable-error-code="arg-type, call-overload, name-defined"

import rp2
from rp2 import PIO

HERTZ = 4_000_000
STEP_US = 15


# Side-set bit 0 is the clock and bit 1 the latch. While the latch is low the 74HC165s load, and as
# it rises the 74HC595s drive the next line. So a line settles for a whole step, and a step reads
# the line that was shifted out two steps before. A step is 60 cycles.
# The clock rests high, since NXP's 74HC165 may shift if a load ends while it is low.
@rp2.asm_pio(
    out_init=PIO.OUT_HIGH,
    sideset_init=(PIO.OUT_HIGH, PIO.OUT_HIGH),
    out_shiftdir=PIO.SHIFT_LEFT,
    in_shiftdir=PIO.SHIFT_RIGHT,
    pull_thresh=16,
)
def shift() -> None:
    # y holds the drive pattern in both halves, and x the stamp.
    pull().side(0b11)
    mov(y, osr).side(0b11)
    set(x, 0).side(0b11)

    wrap_target()
    label("step")
    mov(osr, y).side(0b11)
    label("bit")
    out(pins, 1).side(0b10)
    in_(pins, 1).side(0b10)
    jmp(not_osre, "bit").side(0b11)
    mov(isr, reverse(isr)).side(0b11)
    push().side(0b11)

    # Rotating a 16-bit pattern right by 15 moves it on to the next line.
    mov(isr, y).side(0b11)
    in_(y, 15).side(0b11)
    mov(y, isr).side(0b11)

    in_(x, 30).side(0b11)
    in_(null, 2).side(0b11)
    push().side(0b11)
    jmp(x_dec, "step").side(0b01)[2]
    wrap()


# Receives a line's previous reading and then its new one, and passes the new one on if it differs.
@rp2.asm_pio()
def compare() -> None:
    wrap_target()
    label("next")
    pull()
    mov(x, osr)
    pull()
    pull()
    mov(y, osr)
    pull()
    jmp(x_not_y, "changed")
    wrap()

    label("changed")
    mov(isr, y)
    push()
    mov(isr, osr)
    push()
    jmp("next")
