"""The steps of `chalker flash`: find the board, back it up, install, restart and check.

If the new firmware starts, the old is removed. If it does not, the update is rolled back.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from chalker.build.bytecode import compile_firmware
from chalker.device.connection import Connection, Declined
from chalker.device.ports import (
    BOOTSEL_INSTRUCTIONS,
    attached_ports,
    find_port,
    is_absent,
    open_port,
)
from chalker.device.repl import (
    BOARD_TIMEOUT,
    QUICK_TIMEOUT,
    START_TIMEOUT,
    UNKNOWN_PORT_TIMEOUT,
    LinkLostError,
    NoPromptError,
    Repl,
    stopped,
    traceback_in,
)
from chalker.device.volume import Volume
from chalker.errors import ChalkerError
from chalker.install.backup_file import Backup
from chalker.install.backups import restore
from chalker.install.download import official_image
from chalker.install.drives import INFO, Drive, drive_at, find_drives
from chalker.install.firmware import (
    Installed,
    install,
    remove_unused,
    space_for_firmware,
    switch_to,
    upload_bytes,
)
from chalker.install.full_board import free_space
from chalker.install.interpreter import (
    chip_of,
    image_for,
    install_from_bootsel,
    install_from_repl,
    model_of_hidden_files,
    program_on,
)
from chalker.install.preflight import check_interpreter, check_is_pico
from chalker.install.progress import Reporter
from chalker.install.repl_backup import take_repl_backup
from chalker.install.saved_files import SavedFiles, save_everything, save_records
from chalker.install.uf2 import Image, read_image
from chalker.install.wait_for_board import FailFastConnection, StartError, wait_for_hello
from chalker.season.archive import locate
from scoreboard import __version__


@dataclass(frozen=True)
class FlashOptions:
    """The command's options. If `build` is None, the board keeps its build."""

    port: str | None
    build: str | None
    drive: Path | None
    image: Path | None
    micropython: bool
    move_files: bool
    yes: bool
    archive: Path | None


@dataclass(frozen=True)
class Flashed:
    """The board as it is after the update."""

    port: str
    build: str
    settings: dict[str, str]


def flash(options: FlashOptions, reporter: Reporter) -> Flashed:
    """Install this version's firmware, and first MicroPython if it is missing or was asked for."""
    image = read_image(options.image) if options.image else None
    drive = _drive_for(options)
    reporter.stage("Compiling")
    update = _Update(options, compile_firmware(), reporter)
    try:
        if drive:
            update.port = install_from_bootsel(drive, image, options.port, options.yes, reporter)
        elif image or options.micropython:
            update.replace_micropython(image)
        return update.finish(update.install())
    except ChalkerError as error:
        if not update.moved:
            raise
        raise ChalkerError(
            f"{error}\nIf the board has lost its matches, run `chalker flash` and then "
            f'`chalker restore "{update.moved.path}"`.'
        ) from error


def _drive_for(options: FlashOptions) -> Drive | None:
    """The BOOTSEL drive of the chosen board, or None if that board has a serial port."""
    has_port = not is_absent(options.port) if options.port else bool(attached_ports())
    if options.drive:
        drive = drive_at(options.drive)
        if not drive and not (has_port and (options.image or options.micropython)):
            raise ChalkerError(
                f"{options.drive} is not the drive of a Pico in BOOTSEL mode, which is named "
                f"RPI-RP2 or RP2350 and holds its {INFO}"
            )
        return drive
    drives = [] if options.port and has_port else find_drives()
    if len(drives) + has_port > 1:
        choices = [f"--drive {drive.path}" for drive in drives if drive.is_mounted]
        choices += [f"--port {port}" for port in attached_ports()]
        raise ChalkerError(
            "several boards are attached: unplug the others"
            + (f", or choose with {' or '.join(choices)}" if choices else "")
        )
    if not (drives or has_port or options.port):
        raise ChalkerError(
            f"no Pico is attached. For a new one, {BOOTSEL_INSTRUCTIONS}.\n"
            "If you can see its drive, name it with --drive. If not, `chalker doctor` helps."
        )
    return drives[0] if drives else None


class _Update:
    """One run of `chalker flash`."""

    def __init__(
        self, options: FlashOptions, modules: dict[str, bytes], reporter: Reporter
    ) -> None:
        self.port = options.port
        # The files to put back, if a new MicroPython image has formatted the flash.
        self.moved: SavedFiles | None = None
        self._options = options
        self._modules = modules
        self._size = upload_bytes(modules)
        self._reporter = reporter
        self._is_saved = False

    def replace_micropython(self, image: Image | None) -> None:
        reporter = self._reporter
        reporter.stage("Connecting")
        with _stop_unknown_board(find_port(self.port)) as repl:
            check_is_pico(repl)
            running = program_on(repl)
            image = image or image_for(running, reporter)
            image.check_chip(chip_of(repl))
            volume = Volume(repl)
            if image.keeps(running.storage) or not volume.paths():
                self._save(volume)
            elif self._options.move_files:
                space = len(image.program.storage) - space_for_firmware(self._modules)
                self.moved, self._is_saved = save_everything(volume, space, reporter), True
            else:
                raise ChalkerError(
                    f"{image.name} would erase the board's files, since it lays out the flash "
                    "differently (as a Pico W's image does from a Pico's). Nothing was changed.\n"
                    "Use the image for the model it has now, or add --move-files to have the "
                    "files saved and put back."
                )
            install_from_repl(repl, image, self.port, self._options.drive, reporter)

    def install(self) -> Installed:
        reporter = self._reporter
        reporter.stage("Connecting")
        with _stop_unknown_board(find_port(self.port)) as repl:
            check_interpreter(repl)
            volume = Volume(repl)
            may_have_hidden_files = not (self.moved or self._options.yes or volume.paths())
            model = model_of_hidden_files(repl) if may_have_hidden_files else None
            if not model:
                return self._upload(repl, volume)
            found = f"This is a {model.name} with files that only its own MicroPython can read"
            if self._options.image:
                raise ChalkerError(
                    f"t{found[1:]}, and they are still whole.\nFlash again with its own image or "
                    "with no --image to keep them, or add --yes to erase them."
                )
            reporter.note(f"{found}, so that goes on instead.")
            image = official_image(model, reporter)
        # Connect again, since the board may have reset itself during the download.
        with stopped(find_port(self.port), BOARD_TIMEOUT) as repl:
            install_from_repl(repl, image, self.port, self._options.drive, reporter)
        with stopped(find_port(self.port), BOARD_TIMEOUT) as repl:
            return self._upload(repl, Volume(repl))

    def finish(self, installed: Installed) -> Flashed:
        """Check that the new firmware starts. Then remove the old one, or else roll back to it."""
        port, reporter = self.port, self._reporter
        reporter.stage("Restarting")
        try:
            _check_version(wait_for_hello(port))
            if self.moved:
                restore(port, self.moved.backup, True, reporter)
                self.moved = None
                reporter.note("The board's files are back on it.")
            flashed = _check_start(port, self._options.build, self._reporter)
        except StartError as error:
            if installed.old_loader is None:
                raise
            reporter.stage("Going back")
            raise StartError(f"{error}\n{_roll_back(port, installed.old_loader)}") from error

        if installed.old_loader is not None:
            reporter.stage("Removing the old firmware")
            with stopped(find_port(port), BOARD_TIMEOUT) as repl:
                remove_unused(Volume(repl))
                repl.reset()
            reporter.stage("Restarting")
            _check_version(wait_for_hello(port))
        return flashed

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


@contextmanager
def _stop_unknown_board(port: str) -> Iterator[Repl]:
    """Stop the program on a port, which may be a board, a slow one, the simulator or none."""
    with Repl(open_port(port)) as repl:
        try:
            repl.interrupt(QUICK_TIMEOUT)
        except NoPromptError:
            pass
        else:
            yield repl
            return
    hello: dict[str, Any] = {}
    with suppress(ChalkerError), Connection(port, QUICK_TIMEOUT) as board:
        hello = board.ask("hello")
    if hello.get("platform") == "virtual":
        raise ChalkerError(
            f"{port} is the virtual scoreboard, which runs the firmware of the chalker "
            "that started it and cannot be flashed"
        )
    with stopped(port, BOARD_TIMEOUT if hello else UNKNOWN_PORT_TIMEOUT) as repl:
        yield repl


def _check_start(port: str | None, build: str | None, reporter: Reporter) -> Flashed:
    """Set the build if one was given, and check that the firmware still answers."""
    name = find_port(port)
    with FailFastConnection(name, START_TIMEOUT) as board:
        try:
            hello = board.ask("hello")
            if build is not None and build != hello["build"]:
                _choose_build(board, build, reporter)
                hello = board.ask("hello")
            settings = board.ask("get")["settings"]
        except ChalkerError as error:
            cause = traceback_in(b"\n".join(board.other_lines)) or error
            raise StartError(f"the firmware started, but then failed:\n{cause}") from error
    if build not in (None, hello["build"]):
        raise StartError(f"the firmware came up with the build {hello['build']!r}, not {build!r}")
    return Flashed(name, hello["build"], settings)


def _choose_build(board: Connection, build: str, reporter: Reporter) -> None:
    try:
        board.ask("set", key="build", value=build)
    except Declined as declined:
        board.ask("set", settings={"build": build, "dartboard": "none"})
        reporter.note(f"The dartboard's map is kept only in the backup, since {declined}.")


def _check_version(hello: dict[str, Any]) -> None:
    if hello.get("version") != __version__:
        raise StartError(
            f"the board came up as version {hello.get('version')!r}, not {__version__!r}"
        )


def _roll_back(port: str | None, old_loader: bytes) -> str:
    """Switch back to the previous firmware, and return a sentence that says how it went."""
    try:
        with stopped(find_port(port), BOARD_TIMEOUT) as repl:
            volume = Volume(repl)
            switch_to(volume, old_loader)
            remove_unused(volume)
            repl.reset()
    except ChalkerError as error:
        return f"Going back to the previous firmware failed too: {error}"
    return "The previous firmware is back in place."
