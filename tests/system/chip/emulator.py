"""A Pico on the bench: a stock MicroPython image on an emulated RP2040.

The chip runs only inside `run`, `run_until`, `serve` and `chalker`.
Times are emulated milliseconds.
"""

import subprocess
import sys
from functools import partial
from pathlib import PurePosixPath
from tempfile import TemporaryFile

from littlefs import LittleFS, UserContext
from rp2040py.boards import BoardSpec
from rp2040py.device.base_device import BaseDevice, ResetCause
from rp2040py.execute_batch import execute_batch
from rp2040py.peripherals import ssi

from tests.system.chip import fast_core
from tests.system.chip.usb_host import UsbHost

BLOCK_SIZE = 4096
BLOCK_COUNT = 352
VOLUME = slice(0xA0000, 0xA0000 + BLOCK_SIZE * BLOCK_COUNT)
# The most that the emulator lets a state machine fall behind: eight processor cycles.
METRONOME_NS = 64
# Less than MicroPython takes to get from starting a state machine to sleeping.
PIO_WATCH_NS = 20_000


def _volume(image, mount):
    context = UserContext(len(image))
    context.buffer = image
    return LittleFS(
        context,
        mount=mount,
        block_size=BLOCK_SIZE,
        block_count=BLOCK_COUNT,
        read_size=32,
        prog_size=256,
        cache_size=1024,
        lookahead_size=32,
    )


def littlefs_image(files):
    """The Pico's volume holding `files`, a mapping from absolute path to content."""
    image = bytearray(b"\xff" * BLOCK_SIZE * BLOCK_COUNT)
    volume = _volume(image, mount=False)
    volume.format()
    volume.mount()
    for path, content in files.items():
        folder = str(PurePosixPath(path).parent)
        if folder != "/":
            volume.makedirs(folder, exist_ok=True)
        with volume.open(path, "wb") as file:
            file.write(content)
    volume.unmount()
    return bytes(image)


class Chip:
    """Powered on with `files` on its flash, or a whole volume, or with blank flash.

    `url` is its serial port for pyserial, and `usb` the same port for a test. Flash operations
    stop the processor for `erase_ms` and `program_ms`. Without `fast`, rp2040py executes every
    instruction itself.
    """

    def __init__(self, uf2, files=None, erase_ms=0, program_ms=0, fast=True):
        self.erase_ms = erase_ms
        self.program_ms = program_ms
        # When each erase began.
        self.erases = []
        # Called as each erase begins.
        self.on_erase = lambda: None
        self._device = BaseDevice(board=BoardSpec(image=uf2))
        self._simulator = self._device.simulator
        self.mcu = self._device.mcu
        self.usb = UsbHost(self.mcu, self._device.cdc)
        self.url = self.usb.url
        if files is not None:
            self.mcu.flash[VOLUME] = files if isinstance(files, bytes) else littlefs_image(files)
        self._wake = self.mcu.clock.create_alarm(None)
        self._fast = fast and fast_core.compiled() and fast_core.FastCore(self._simulator)
        self._start_metronome()
        self._charge_flash_operations()
        self._abort_dma_on_reset()
        self.mcu.leave_reset()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.usb.close()

    @property
    def now(self):
        return self.mcu.clock.nanos / 1e6

    @property
    def backlog_drops(self):
        """How often the emulator has let a state machine lose time."""
        return sum(pio.backlog_drops for pio in self.mcu.pio)

    def driven_pins(self):
        return {pin.index for pin in self.mcu.gpio if pin.output_enable}

    def files(self):
        """What is on flash now, as a mapping from absolute path to content."""
        volume = _volume(bytearray(self.mcu.flash[VOLUME]), mount=True)
        found = {}
        for folder, _, names in volume.walk("/"):
            for name in names:
                path = "/" + f"{folder}/{name}".lstrip("/")
                with volume.open(path, "rb") as file:
                    found[path] = file.read()
        return found

    def after(self, ms, action):
        alarm = self.mcu.clock.create_alarm(action)
        alarm.schedule(ms * 1e6)
        return alarm

    def run(self, ms):
        over = []

        def stop():
            over.append(True)
            self._simulator.stop()

        self.after(ms, stop)
        while not over:
            self._run_a_little()

    def run_until(self, condition, within_ms=5000):
        deadline = self.now + within_ms
        while not condition():
            assert self.now < deadline, f"Not within {within_ms} ms. Serial: {self.usb.received}"
            self._run_a_little()

    def run_until_output(self, text, within_ms=5000):
        """Take and return the serial output up to the end of `text`."""
        received = self.usb.received
        self.run_until(lambda: text in received, within_ms)
        end = received.index(text) + len(text)
        output = bytes(received[:end])
        del received[:end]
        return output

    def serve(self, process, within_ms=120_000):
        """Run until a command ends, but hardly at all while it does not have the port open."""

        def ended():
            self.usb.wait_for_client(seconds=0.1)
            return process.poll() is not None

        self.run_until(ended, within_ms)

    def chalker(self, *arguments, within_ms=120_000):
        """Run the real command against this chip, and return its `CompletedProcess`."""
        command = [sys.executable, "-m", "chalker", *map(str, arguments), "--port", self.url]
        with TemporaryFile("w+") as out, TemporaryFile("w+") as errors:
            with subprocess.Popen(command, stdout=out, stderr=errors) as p:
                try:
                    self.serve(p, within_ms)
                finally:
                    p.kill()
            out.seek(0)
            errors.seek(0)
            return subprocess.CompletedProcess(command, p.returncode, out.read(), errors.read())

    def reset(self):
        """Pulse the RUN pin."""
        self._wake.cancel()
        self._device.hard_reset(cause=ResetCause.RUN_PIN)

    def power_cycle(self):
        """Lose everything but the flash."""
        self._wake.cancel()
        self.mcu.sram[:] = b"\xa5" * len(self.mcu.sram)
        self._device.hard_reset(cause=ResetCause.POWER_ON)

    def restart_pio(self, block):
        """Let a block whose `stopped` was set go on, a beat from now."""
        self._watch_pio(starting=True)
        self.after(METRONOME_NS / 1e6, lambda: setattr(block, "stopped", False))

    def _run_a_little(self):
        self.usb.exchange()
        self._simulator.stopped = False
        if self._fast and all(block.stopped for block in self.mcu.pio):
            self._fast.run_a_little()
            if not all(block.stopped for block in self.mcu.pio):
                self._watch_pio()
        else:
            execute_batch(self._simulator, 1)

    def _start_metronome(self):
        # While the processor sleeps, the emulator steps PIO only once an alarm.
        # A partial keeps these millions of calls out of Python.
        beat = partial(self.mcu.clock.link_alarm, METRONOME_NS)
        metronome = beat.keywords["alarm"] = self.mcu.clock.create_alarm(beat)
        first, second = self.mcu.pio
        beating = False

        def watch(starting=False):
            nonlocal beating
            if beating == (first.stopped and second.stopped and not starting):
                beating = not beating
                (beat if beating else metronome.cancel)()
            # The fast core returns as soon as a block starts, so it needs no watching.
            watcher.schedule(PIO_WATCH_NS if beating or not self._fast else 1e6)

        watcher = self.mcu.clock.create_alarm(watch)
        self._watch_pio = watch
        watch()

    def _charge_flash_operations(self):
        flash = self.mcu.ssi
        apply_command = flash._apply_command

        def charge():
            opcode = flash._tx_buffer[0] if flash._tx_buffer else None
            apply_command()
            if opcode in (ssi.CMD_SECTOR_ERASE, ssi.CMD_BLOCK_ERASE):
                self.erases.append(self.now)
                self.on_erase()
                self._stall(self.erase_ms)
            elif opcode == ssi.CMD_PAGE_PROGRAM:
                self._stall(self.program_ms)

        flash._apply_command = charge

    def _stall(self, ms):
        """Park the processor. The real one spins with interrupts off, which is slow to emulate."""
        if not ms:
            return
        core = self.mcu.core
        enabled = core.enabled_interrupts

        def wake():
            core.enabled_interrupts = enabled
            core.interrupts_updated = True
            core.waiting = False

        core.enabled_interrupts = 0
        core.waiting = True
        self._wake = self.after(ms, wake)

    def _abort_dma_on_reset(self):
        # The emulator leaves a channel's BUSY flag set through a reset; the chip does not.
        dma = self.mcu.dma
        reset = dma.reset

        def abort_and_reset():
            for channel in dma.channels:
                channel.abort()
            reset()

        dma.reset = abort_and_reset
