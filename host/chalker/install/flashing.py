"""The steps of `chalker flash`: find the board, back it up, install, restart and check.

If the new firmware starts, the old is removed. If it does not, the update is rolled back.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from chalker.build.bytecode import compile_firmware
from chalker.device.ports import find_port
from chalker.device.repl import BOARD_TIMEOUT, LinkLostError, Repl, stopped
from chalker.device.volume import Volume
from chalker.errors import ChalkerError
from chalker.install import heap
from chalker.install.backup_file import Backup
from chalker.install.backups import restore
from chalker.install.binary_info import Program
from chalker.install.board_versions import version_for
from chalker.install.find_board import find_drive, stop_unknown_board
from chalker.install.firmware import (
    Installed,
    install,
    remove_unused,
    space_for_firmware,
    upload_bytes,
)
from chalker.install.first_start import Flashed, check_start, check_version, roll_back
from chalker.install.full_board import free_space
from chalker.install.hidden_files import save_hidden_files
from chalker.install.interpreter import (
    chip_of,
    image_for,
    install_from_bootsel,
    install_from_repl,
    program_on,
)
from chalker.install.models import BY_BOARD, PICO_W
from chalker.install.preflight import check_interpreter, check_is_pico
from chalker.install.progress import Reporter
from chalker.install.repl_backup import take_repl_backup
from chalker.install.saved_files import SavedFiles, save_everything, save_records
from chalker.install.uf2 import Image, read_image
from chalker.install.wait_for_board import StartError, wait_for_hello
from chalker.season.archive import locate


@dataclass(frozen=True)
class FlashOptions:
    """The command's options. If `build` is None, the board keeps its build."""

    port: str | None
    build: str | None
    drive: Path | None
    image: Path | None
    micropython: bool
    plain: bool
    move_files: bool
    yes: bool
    archive: Path | None


def flash(options: FlashOptions, reporter: Reporter) -> Flashed:
    """Install this version's firmware, and first MicroPython if it is missing or was asked for."""
    image = read_image(options.image) if options.image else None
    is_replacing = bool(image or options.micropython or options.plain)
    drive = find_drive(options.port, options.drive, is_replacing)
    reporter.stage("Compiling")
    update = _Update(options, compile_firmware(), reporter)
    try:
        if drive:
            update.port = install_from_bootsel(drive, image, options.port, options.yes, reporter)
        elif is_replacing:
            update.replace_micropython(image, options.plain)
        return update.finish(update.install())
    except ChalkerError as error:
        if not update.moved:
            raise
        raise ChalkerError(
            f"{error}\nIf the board has lost its matches, run `chalker flash` and then "
            f'`chalker restore "{update.moved.path}"`.'
        ) from error


class _Update:
    """One run of `chalker flash`."""

    def __init__(
        self, options: FlashOptions, modules: dict[str, bytes], reporter: Reporter
    ) -> None:
        self.port = options.port
        # The files to put back, if a new MicroPython image has formatted the flash.
        self.moved: SavedFiles | None = None
        self._options = options
        self._build = options.build
        self._modules = modules
        self._size = upload_bytes(modules)
        self._reporter = reporter
        self._is_saved = False

    def replace_micropython(self, image: Image | None, is_plain: bool) -> None:
        """Install `image`, or with none the official one: the plain model's, or the board's own."""
        reporter = self._reporter
        reporter.stage("Connecting")
        with stop_unknown_board(find_port(self.port)) as repl:
            check_is_pico(repl)
            running = self._identify(repl)
            image = image or image_for(running, is_plain, reporter)
            image.check_chip(chip_of(repl))
            volume = Volume(repl)
            if image.keeps(running.storage) or not volume.paths():
                self._save(volume)
            elif self._options.move_files or is_plain:
                space = len(image.program.storage) - space_for_firmware(self._modules)
                self.moved, self._is_saved = save_everything(volume, space, reporter), True
            else:
                layout = "lays out the flash differently from the board's MicroPython"
                reason = "has files of its own" if image.has_files() else layout
                raise ChalkerError(
                    f"{image.name} would erase the board's files, since it {reason}. "
                    "Nothing was changed.\n"
                    "To have the files saved and put back, add --move-files."
                )
            install_from_repl(repl, image, self.port, self._options.drive, reporter)

    def install(self) -> Installed:
        self._reporter.stage("Connecting")
        with stop_unknown_board(find_port(self.port)) as repl:
            check_interpreter(repl)
            running = self._identify(repl)
            volume = Volume(repl)
            if not (self.moved or volume.paths()):
                reserved, may_erase = space_for_firmware(self._modules), self._options.yes
                self.moved = save_hidden_files(repl, volume, reserved, may_erase, self._reporter)
                self._is_saved = self._is_saved or bool(self.moved)
            if not self._offer_plain_image(repl, volume, running):
                return self._upload(repl, volume)
        self.replace_micropython(None, is_plain=True)
        with stopped(find_port(self.port), BOARD_TIMEOUT) as repl:
            return self._upload(repl, Volume(repl))

    def finish(self, installed: Installed) -> Flashed:
        """Check that the new firmware starts. Then remove the old one, or else roll back to it."""
        port, reporter = self.port, self._reporter
        reporter.stage("Restarting")
        try:
            check_version(wait_for_hello(port))
            if self.moved:
                restore(port, self.moved.backup, True, reporter)
                self.moved = None
                reporter.note("The board's files are back on it.")
            flashed = check_start(port, self._build, reporter)
        except StartError as error:
            if installed.old_loader is None:
                raise
            reporter.stage("Going back")
            raise StartError(f"{error}\n{roll_back(port, installed.old_loader)}") from error

        if installed.old_loader is not None:
            reporter.stage("Removing the old firmware")
            with stopped(find_port(port), BOARD_TIMEOUT) as repl:
                remove_unused(Volume(repl))
                repl.reset()
            reporter.stage("Restarting")
            check_version(wait_for_hello(port))
        return flashed

    def _identify(self, repl: Repl) -> Program:
        """Return the running MicroPython, and choose the build's version for its chip and radio."""
        running = program_on(repl)
        if self._build:
            self._build = version_for(self._build, chip_of(repl), running.board == PICO_W.board)
        return running

    def _offer_plain_image(self, repl: Repl, volume: Volume, running: Program) -> bool:
        """If the heap is too small, say so, and return whether the user wants the plain image."""
        shortage = heap.describe_shortage(heap.heap_size(repl))
        if not shortage:
            return False
        self._reporter.note(shortage)
        if running.board not in BY_BOARD:
            self._reporter.note("With --image, give a MicroPython that has no radio.")
            return False
        question = "Install the plain MicroPython, which has enough? The matches are kept."
        with volume.kept_alive():
            is_wanted = not self._options.image and self._reporter.confirm(question)
        if not is_wanted:
            self._reporter.note(heap.REMEDY)
        return is_wanted

    def _save(self, volume: Volume) -> Backup | None:
        """Take the automatic backup and return it, unless this command has saved one already."""
        if self._is_saved:
            return None
        backup = save_records(volume, self._reporter)
        self._is_saved = not backup.is_blank()
        return backup

    def _free_space(self, volume: Volume, backup: Backup | None, needed: int) -> None:
        # A backup from before MicroPython was replaced may be out of date: the firmware has run.
        backup = backup or take_repl_backup(volume, self._reporter)
        free_space(volume, backup, needed, locate(self._options.archive), self._reporter)
        self._reporter.stage("Uploading", self._size)

    def _upload(self, repl: Repl, volume: Volume) -> Installed:
        reporter = self._reporter
        try:
            backup = self._save(volume)
            for path, content in self.moved.others.items() if self.moved else ():
                volume.write(path, content)
            reporter.stage("Uploading", self._size)
            installed = install(
                volume, self._modules, reporter.advance, partial(self._free_space, volume, backup)
            )
            if installed.kept_main:
                reporter.note(f"The board's own main.py is kept on it as {installed.kept_main}.")
            if not installed.is_changed:
                reporter.note("The board has this firmware already, so none was sent.")
            repl.reset()
        except LinkLostError as error:
            if self.moved:
                raise
            raise LinkLostError(
                f"{error}\nIts logs and settings are safe. Reconnect it and flash again."
            ) from error
        return installed
