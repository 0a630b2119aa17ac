"""Scans 16 by 16 contacts through two 74HC595s and two 74HC165s, with no help from Python.

One state machine reads the lines. DMA keeps each line's latest reading, and hands it to a second
state machine beside the one before. Only readings that differ reach the ring that Python drains,
so a contact costs two entries however long it is held.
"""

from array import array

from machine import Pin
from micropython import const
from uctypes import addressof

from scoreboard import builds, ticks
from scoreboard.drivers import scanner_programs as programs
from scoreboard.drivers.claims import WRITE_ADDRESS_TRIGGER, Claims, rx_request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from rp2 import StateMachine

_READ_MACHINE = const(0)
_COMPARE_MACHINE = const(1)
_LINES = const(16)
_ALL_OPEN = const(0xFFFF)

# A reading is two words: the sense lines, then the stamp.
_LATEST_WORDS = const(2 * _LINES)
_LATEST_ADDRESS_BITS = const(7)
_RING_WORDS = const(2 * 512)
# Stands for the stamp in a slot of the ring that has been drained.
_EMPTY = const(-1)
_STAMP_MASK = const(0x3FFFFFFF)
_STAMPED_SCANS_MASK = const(_STAMP_MASK // _LINES)


class MatrixScanner:
    """Implements `parts.Scanner`. It runs until its claims are released."""

    scan_us = _LINES * programs.STEP_US

    def __init__(self) -> None:
        # DMA can only go round memory that is aligned to its size.
        self._memory = array("i", (0 for _ in range(2 * _LATEST_WORDS)))
        start = -addressof(self._memory) // 4 % _LATEST_WORDS
        self._latest = memoryview(self._memory)[start : start + _LATEST_WORDS]
        for line in range(_LINES):
            self._latest[2 * line] = _ALL_OPEN
        self._ring = array("i", [_EMPTY] * _RING_WORDS)
        self._ring_address = array("I", [addressof(self._ring)])
        self._slot = 0
        # Every change before this scan has been reported, leaving these contacts closed.
        self._scan = 0
        self._closed = [0] * _LINES
        self.overflows = 0

    def start(self, claims: Claims) -> None:
        self._reader = self._make_reader(claims, _READ_MACHINE)
        self._comparer = claims.machine(_COMPARE_MACHINE, programs.compare, programs.HERTZ)
        self._start_filling_ring(claims)
        self._start_passing_readings(claims)
        self._comparer.active(True)
        self._reader.active(True)

    def drain(self, changed: "Callable[[int, int, int], None]") -> int:
        ring = self._ring
        # Once line 0 of a scan has been read, the ring has all of the scans before it.
        finished = self._scans_until(self._latest[1])
        while True:
            slot = self._slot
            stamp = ring[slot + 1]
            closed = ring[slot] ^ _ALL_OPEN
            scans = finished if stamp == _EMPTY else self._scans_until(stamp)
            if scans < finished:
                ring[slot + 1] = _EMPTY
            # Only a lap of the ring can have filled the slot before. Asked last, this also
            # shows that DMA left this slot alone meanwhile.
            if ring[slot - 1] != _EMPTY:
                return self._recover(changed)
            if scans >= finished:
                break
            self._slot = (slot + 2) % _RING_WORDS
            self._report(changed, scans, -stamp % _LINES, closed)
            # An overflow must not be dated before what has just been reported.
            self._scan = self._scan + scans & ticks.MASK
            finished -= scans
        self._scan = self._scan + finished & ticks.MASK
        return self._scan

    def _make_reader(self, claims: Claims, machine: int) -> "StateMachine":
        """The state machine that makes the readings, ready to start with line 0."""
        clock = claims.output(builds.SCAN_CLOCK_PIN, 0)
        latch = claims.output(builds.SCAN_LATCH_PIN, 1)
        out = claims.output(builds.SCAN_OUT_PIN, 1)
        sense = claims.input(builds.SCAN_IN_PIN)
        # Readings lag by two steps. With those taken here, the first reading is of line 0.
        for line in (0, 1):
            _drive(line, clock, latch, out)
        shifter = claims.machine(
            machine,
            programs.shift,
            programs.HERTZ,
            sideset_base=clock,
            out_base=out,
            in_base=sense,
        )
        shifter.put((_ALL_OPEN ^ 1 << 2) * 0x10001)
        return shifter

    def _scans_until(self, stamp: int) -> int:
        return (-stamp // _LINES - self._scan) & _STAMPED_SCANS_MASK

    def _report(
        self, changed: "Callable[[int, int, int], None]", scans: int, line: int, closed: int
    ) -> None:
        if closed != self._closed[line]:
            self._closed[line] = closed
            changed(self._scan + scans & ticks.MASK, line, closed)

    def _recover(self, changed: "Callable[[int, int, int], None]") -> int:
        """Changes were overwritten. Carry on from how the contacts are now, lengthening none."""
        self.overflows += 1
        ring = self._ring
        self._reader.active(False)
        closed_now = [self._latest[2 * line] ^ _ALL_OPEN for line in range(_LINES)]
        held = [before & now for before, now in zip(self._closed, closed_now)]
        for slot in range(0, _RING_WORDS, 2):
            if ring[slot + 1] != _EMPTY:
                held[-ring[slot + 1] % _LINES] &= ~ring[slot]
                ring[slot + 1] = _EMPTY
        self._slot = (self._filler.write - self._ring_address[0]) // 4 % _RING_WORDS
        # The scan of the next reading: the one after the last to have reached line 15.
        scans = self._scans_until(self._latest[_LATEST_WORDS - 1] - 1)
        self._reader.active(True)

        for line in range(_LINES):
            self._report(changed, 0, line, held[line])
        for line in range(_LINES):
            self._report(changed, scans, line, closed_now[line])
        self._scan = self._scan + scans & ticks.MASK
        return self._scan

    def _start_filling_ring(self, claims: Claims) -> None:
        filler = self._filler = claims.channel()
        control = filler.pack_ctrl(
            inc_read=False,
            treq_sel=rx_request(_COMPARE_MACHINE),
            chain_to=claims.restarter(filler, WRITE_ADDRESS_TRIGGER, self._ring_address),
        )
        filler.config(
            read=self._comparer, write=self._ring, count=_RING_WORDS, ctrl=control, trigger=True
        )

    def _start_passing_readings(self, claims: Claims) -> None:
        # Three channels start one another for ever, each moving one reading at its turn.
        send_old, store, send_new = claims.channel(), claims.channel(), claims.channel()
        control = store.pack_ctrl(
            inc_read=False,
            ring_sel=True,
            ring_size=_LATEST_ADDRESS_BITS,
            treq_sel=rx_request(_READ_MACHINE),
            chain_to=send_new.channel,
        )
        store.config(read=self._reader, write=self._latest, count=2, ctrl=control)
        # Channels must not share a request, so these are not paced. Their four words a step fit
        # the comparer's queue, which it empties in a quarter of a step.
        for sender, following in ((send_new, send_old), (send_old, store)):
            control = sender.pack_ctrl(
                inc_write=False, ring_size=_LATEST_ADDRESS_BITS, chain_to=following.channel
            )
            sender.config(read=self._latest, write=self._comparer, count=2, ctrl=control)
        send_old.active(True)


def _drive(line: int, clock: Pin, latch: Pin, out: Pin) -> None:
    for position in range(_LINES - 1, -1, -1):
        out(position != line)
        clock(1)
        clock(0)
    latch(0)
    latch(1)
