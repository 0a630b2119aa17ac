"""Runs the emulated processor many times sooner while no PIO block runs, to the same result.

`fast_core.c` takes the plain instructions, and rp2040py the rest and every interrupt.
"""

import ctypes
import shutil
import subprocess
from functools import cache
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

CYCLE_NS = 8
STRETCHES = 200
SIO = ("spin_lock", "div_dividend", "div_divisor", "div_quotient", "div_remainder", "div_csr")


class _State(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_void_p) for name in ("r", "rom", "flash", "ram")),
        *((name, ctypes.c_uint32) for name in ("n", "z", "c", "v", "masked", "has_pending", *SIO)),
    )


@cache
def compiled():
    """The C function; None on a computer with no C compiler."""
    if not (compiler := shutil.which("cc")):
        return None
    with TemporaryDirectory() as folder:
        library = Path(folder, "fast_core.so")
        source = Path(__file__).with_suffix(".c")
        subprocess.run([compiler, "-O2", "-shared", "-fPIC", "-o", library, source], check=True)
        run = ctypes.PyDLL(str(library)).run
    run.argtypes, run.restype = (ctypes.c_void_p, ctypes.c_long), ctypes.c_long
    return run


def _shared(state, name):
    return property(
        lambda _: getattr(state, name), lambda _, value: setattr(state, name, int(value))
    )


class FastCore:
    def __init__(self, simulator):
        self._simulator = simulator
        mcu = self._mcu = simulator.rp2040
        memories = (mcu.core.registers, mcu.bootrom, mcu.flash, mcu.sram)
        state = self._state = _State(
            *(ctypes.addressof(ctypes.c_char.from_buffer(memory)) for memory in memories)
        )
        for name in SIO:
            setattr(state, name, int(getattr(mcu.sio, name)))
        shared = {name: _shared(state, name) for name in SIO}
        mcu.sio.__class__ = type("SharedSio", (type(mcu.sio),), shared)

    def run_a_little(self):
        """Returns early when the simulator is stopped or a PIO block starts."""
        simulator, state, run = self._simulator, self._state, compiled()
        core, clock, (first, second) = self._mcu.core, self._mcu.clock, self._mcu.pio
        address = ctypes.addressof(state)
        for _ in range(STRETCHES):
            if simulator.stopped or not (first.stopped and second.stopped):
                return
            if core.waiting:
                clock.tick(clock.nanos_to_next_alarm)
                continue
            if not core.interrupts_updated:
                state.n, state.z, state.c, state.v = core.n, core.z, core.c, core.v
                state.masked = core.pm
                state.has_pending = (
                    core.pending_interrupts & core.enabled_interrupts
                    or core.pending_pend_sv
                    or core.pending_systick
                )
                most = ceil(clock.nanos_to_next_alarm / CYCLE_NS)
                cycles = run(address, most)
                core.n, core.z, core.c, core.v = state.n, state.z, state.c, state.v
                core.pm = state.masked
                clock.tick(CYCLE_NS * cycles)
                if cycles >= most:
                    continue
            clock.tick(CYCLE_NS * core.execute_instruction())
