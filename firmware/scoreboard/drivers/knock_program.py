"""The knock sensor's PIO program. It counts ticks down in x, and pushes x as a knock begins."""

# The assembler supplies the names of its instructions and registers.
# ruff: noqa: F821
# mypy: disable-error-code="arg-type, call-overload, name-defined"

import rp2

# Each loop takes two cycles, so the pin is read every 10 µs.
HERTZ = 200_000
TICKS_PER_MS = 100
# The instructions `mov(isr, x)` and `push(noblock)`.
COPY_COUNT = 0xA0C1
PUSH = 0x8000


# It is first given the hold-off in ticks. A count that passes zero falls through to the same place.
@rp2.asm_pio()
def listen() -> None:
    pull()

    # A pulse that outlasts the hold-off is still one knock.
    wrap_target()
    jmp(x_dec, "is_over")
    label("is_over")
    jmp(pin, "quiet")
    wrap()

    label("quiet")
    jmp(x_dec, "is_quiet")
    label("is_quiet")
    jmp(pin, "quiet")
    mov(isr, x)
    # Blocking on a full FIFO would stop the count.
    push(noblock)

    mov(y, osr)
    label("hold_off")
    jmp(x_dec, "is_held")
    label("is_held")
    jmp(y_dec, "hold_off")
    jmp("is_over")
