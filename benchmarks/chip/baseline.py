"""What a plain program does: it polls the dartboard from Python, and appends to a log."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from benchmarks.chip.figures import Figure, Plan
from benchmarks.chip.setup import CONTACT_MS, SLOWEST_ERASE_MS, at_next_erase, bare_chip
from tests.system.chip.emulator import Chip

PROGRAM = Path(__file__).parent / "programs" / "polling.py"


class DirectMatrix:
    """Eight rows on GPIO 0 to 7 and eight columns on 8 to 15, with one contact closed or none."""

    def __init__(self, chip: Chip) -> None:
        self._chip = chip
        self._pins = chip.mcu.gpio
        self._closed: tuple[int, int] | None = None
        for line in range(8):
            self._pins[8 + line].set_input_value(True)
            self._pins[line].add_listener(lambda *_: self._follow())

    def touch(self, row: int, column: int, ms: float, after: float) -> None:
        def close() -> None:
            self._closed = row, column
            self._follow()

        def release() -> None:
            self._closed = None
            self._pins[8 + column].set_input_value(True)

        self._chip.after(after, close)
        self._chip.after(after + ms, release)

    def _follow(self) -> None:
        if self._closed:
            row, column = self._closed
            self._pins[8 + column].set_input_value(self._pins[row].output_value)


def measure(plan: Plan) -> Iterator[Figure]:
    chance = Random(3)
    with bare_chip(plan, {"/main.py": PROGRAM.read_bytes()}) as chip:
        matrix = DirectMatrix(chip)

        def log() -> None:
            chip.usb.send(b".")
            chip.run_until_output(b"logged")

        def throw(after: float) -> None:
            matrix.touch(chance.randrange(8), chance.randrange(8), CONTACT_MS, after)

        def hits() -> int:
            chip.run(5)
            count: int = chip.usb.received.count(b"hit")
            chip.run(200 * count)
            chip.usb.received.clear()
            return count

        chip.run(500)
        log()
        erases = len(chip.erases)
        for _ in range(plan.darts):
            log()
        erases = len(chip.erases) - erases
        yield Figure("Plain append and flush: erases a record", erases / plan.darts, "")

        missed = 0
        for _ in range(plan.darts):
            throw(chance.uniform(0, 4))
            missed += not hits()
        yield Figure(f"Plain polling: missed of {plan.darts} at any phase", missed, "darts")

        chip.erase_ms, missed = SLOWEST_ERASE_MS, 0
        for _ in range(plan.darts):
            at_next_erase(chip, lambda: throw(chance.uniform(1, SLOWEST_ERASE_MS - 1)))
            chip.usb.send(b".")
            chip.run_until(lambda: b"logged" in chip.usb.received)
            missed += not hits()
        yield Figure(f"Plain polling: missed of {plan.darts} during an erase", missed, "darts")
