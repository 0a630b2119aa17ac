"""A whole update: find the board, save it, install, restart, check, and tidy up or go back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from chalker.build.bytecode import compile_firmware
from chalker.device.connection import Connection, Declined
from chalker.device.ports import FROM_BOOTSEL, attached_ports, find_port, is_absent, open_port
from chalker.device.repl import (
    BOARD_PATIENCE,
    GLANCE,
    START_PATIENCE,
    STRANGER_PATIENCE,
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
    room_for_firmware,
    switch_to,
    upload_bytes,
)
from chalker.install.full_board import free_space
from chalker.install.interpreter import (
    chip_of,
    image_for,
    program_on,
    put_from_bootsel,
    put_from_repl,
    stranded_model,
)
from chalker.install.preflight import check_interpreter, check_is_pico
from chalker.install.progress import Watcher
from chalker.install.repl_backup import take_repl_backup
from chalker.install.saved_files import Belongings, save_everything, save_records
from chalker.install.startup import StartError, WatchfulConnection, wait_for_hello
from chalker.install.uf2 import Image, read_image
from chalker.season.archive import locate
from scoreboard import __version__


@dataclass(frozen=True)
class Wanted:
    """The command's options. With no `build`, the board keeps the one it has."""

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
    port: str
    build: str
    settings: dict[str, str]


def flash(wanted: Wanted, watcher: Watcher) -> Flashed:
    """Install this version's firmware, and MicroPython first if that is lacking or asked for."""
    image = read_image(wanted.image) if wanted.image else None
    drive = _drive_for(wanted)
    watcher.stage("Compiling")
    update = _Update(wanted, compile_firmware(), watcher)
    try:
        if drive:
            update.port = put_from_bootsel(drive, image, wanted.port, wanted.yes, watcher)
        elif image or wanted.micropython:
            update.replace_micropython(image)
        return update.finish(update.install())
    except ChalkerError as error:
        if not update.moved:
            raise
        raise ChalkerError(
            f"{error}\nIf the board has lost its matches, run `chalker flash` and then "
            f'`chalker restore "{update.moved.path}"`.'
        ) from error


def _drive_for(wanted: Wanted) -> Drive | None:
    """The drive of the board that is meant, or None if that board has a port."""
    has_port = not is_absent(wanted.port) if wanted.port else bool(attached_ports())
    if wanted.drive:
        drive = drive_at(wanted.drive)
        if not drive and not (has_port and (wanted.image or wanted.micropython)):
            raise ChalkerError(
                f"{wanted.drive} is not the drive of a Pico in BOOTSEL mode, which is named "
                f"RPI-RP2 or RP2350 and holds its {INFO}"
            )
        return drive
    drives = [] if wanted.port and has_port else find_drives()
    if len(drives) + has_port > 1:
        choices = [f"--drive {drive.path}" for drive in drives if drive.is_mounted]
        choices += [f"--port {port}" for port in attached_ports()]
        raise ChalkerError(
            "several boards are attached: unplug the others"
            + (f", or choose with {' or '.join(choices)}" if choices else "")
        )
    if not (drives or has_port or wanted.port):
        raise ChalkerError(
            f"no Pico is attached. For a new one, {FROM_BOOTSEL}.\nIf you can see its drive, "
            "name it with --drive. If not, `chalker doctor` helps."
        )
    return drives[0] if drives else None


class _Update:
    def __init__(self, wanted: Wanted, modules: dict[str, bytes], watcher: Watcher) -> None:
        self.port = wanted.port
        # What must go back on a board whose flash an image has formatted.
        self.moved: Belongings | None = None
        self._wanted = wanted
        self._modules = modules
        self._size = upload_bytes(modules)
        self._watcher = watcher
        self._is_saved = False

    def replace_micropython(self, image: Image | None) -> None:
        watcher = self._watcher
        watcher.stage("Connecting")
        with _first_contact(find_port(self.port)) as repl:
            check_is_pico(repl)
            running = program_on(repl)
            image = image or image_for(running, watcher)
            image.check_chip(chip_of(repl))
            volume = Volume(repl)
            if image.keeps(running.storage) or not volume.paths():
                self._save(volume)
            elif self._wanted.move_files:
                room = len(image.program.storage) - room_for_firmware(self._modules)
                self.moved, self._is_saved = save_everything(volume, room, watcher), True
            else:
                raise ChalkerError(
                    f"{image.name} would erase the board's files, since it lays out the flash "
                    "differently (as a Pico W's image does from a Pico's). Nothing was changed.\n"
                    "Use the image for the model it has now, or add --move-files to have the "
                    "files saved and put back."
                )
            put_from_repl(repl, image, self.port, self._wanted.drive, watcher)

    def install(self) -> Installed:
        watcher = self._watcher
        watcher.stage("Connecting")
        with _first_contact(find_port(self.port)) as repl:
            check_interpreter(repl)
            volume = Volume(repl)
            may_be_stranded = not (self.moved or self._wanted.yes or volume.paths())
            model = stranded_model(repl) if may_be_stranded else None
            if not model:
                return self._upload(repl, volume)
            found = f"This is a {model.name} with files that only its own MicroPython can read"
            if self._wanted.image:
                raise ChalkerError(
                    f"t{found[1:]}, and they are still whole.\nFlash again with its own image or "
                    "with no --image to keep them, or add --yes to erase them."
                )
            watcher.note(f"{found}, so that goes on instead.")
            image = official_image(model, watcher)
        # Afresh, since a board that is left waiting restarts itself.
        with stopped(find_port(self.port), BOARD_PATIENCE) as repl:
            put_from_repl(repl, image, self.port, self._wanted.drive, watcher)
        with stopped(find_port(self.port), BOARD_PATIENCE) as repl:
            return self._upload(repl, Volume(repl))

    def finish(self, installed: Installed) -> Flashed:
        port, watcher = self.port, self._watcher
        watcher.stage("Restarting")
        try:
            _check_version(wait_for_hello(port))
            if self.moved:
                restore(port, self.moved.backup, True, watcher)
                self.moved = None
                watcher.note("The board's files are back on it.")
            flashed = _check_start(port, self._wanted.build, self._watcher)
        except StartError as error:
            if installed.old_loader is None:
                raise
            watcher.stage("Going back")
            raise StartError(f"{error}\n{_go_back(port, installed.old_loader)}") from error

        if installed.old_loader is not None:
            watcher.stage("Removing the old firmware")
            with stopped(find_port(port), BOARD_PATIENCE) as repl:
                remove_unused(Volume(repl))
                repl.reset()
            watcher.stage("Restarting")
            _check_version(wait_for_hello(port))
        return flashed

    def _save(self, volume: Volume) -> Backup | None:
        """Take the automatic backup and return it, unless this command has saved one already."""
        if self._is_saved:
            return None
        backup = save_records(volume, self._watcher)
        self._is_saved = not backup.is_blank()
        return backup

    def _free_space(self, volume: Volume, backup: Backup | None, needed: int) -> None:
        # A backup from before MicroPython was replaced may be out of date: the firmware has run.
        backup = backup or take_repl_backup(volume, self._watcher)
        free_space(volume, backup, needed, locate(self._wanted.archive), self._watcher)
        self._watcher.stage("Uploading", self._size)

    def _upload(self, repl: Repl, volume: Volume) -> Installed:
        watcher = self._watcher
        try:
            backup = self._save(volume)
            for path, content in self.moved.others.items() if self.moved else ():
                volume.write(path, content)
            watcher.stage("Uploading", self._size)
            installed = install(
                volume, self._modules, watcher.advance, partial(self._free_space, volume, backup)
            )
            if installed.kept_main:
                watcher.note(f"The board's own main.py is kept on it as {installed.kept_main}.")
            if not installed.is_changed:
                watcher.note("The board has this firmware already, so none was sent.")
            repl.reset()
        except LinkLostError as error:
            if self.moved:
                raise
            raise LinkLostError(
                f"{error}\nIts logs and settings are safe. Reconnect it and flash again."
            ) from error
        return installed


@contextmanager
def _first_contact(port: str) -> Iterator[Repl]:
    """A prompt on a port that may be a board, a slow board, the virtual one or none of these."""
    with Repl(open_port(port)) as repl:
        try:
            repl.interrupt(GLANCE)
        except NoPromptError:
            pass
        else:
            yield repl
            return
    hello: dict[str, Any] = {}
    with suppress(ChalkerError), Connection(port, GLANCE) as board:
        hello = board.ask("hello")
    if hello.get("platform") == "virtual":
        raise ChalkerError(
            f"{port} is the virtual scoreboard, which runs the firmware of the chalker "
            "that started it and cannot be flashed"
        )
    with stopped(port, BOARD_PATIENCE if hello else STRANGER_PATIENCE) as repl:
        yield repl


def _check_start(port: str | None, build: str | None, watcher: Watcher) -> Flashed:
    name = find_port(port)
    with WatchfulConnection(name, START_PATIENCE) as board:
        try:
            hello = board.ask("hello")
            if build is not None and build != hello["build"]:
                _choose_build(board, build, watcher)
                hello = board.ask("hello")
            settings = board.ask("get")["settings"]
        except ChalkerError as error:
            cause = traceback_in(b"\n".join(board.chatter)) or error
            raise StartError(f"the firmware started, but then failed:\n{cause}") from error
    if build not in (None, hello["build"]):
        raise StartError(f"the firmware came up with the build {hello['build']!r}, not {build!r}")
    return Flashed(name, hello["build"], settings)


def _choose_build(board: Connection, build: str, watcher: Watcher) -> None:
    try:
        board.ask("set", key="build", value=build)
    except Declined as declined:
        board.ask("set", settings={"build": build, "dartboard": "none"})
        watcher.note(f"The dartboard's map is kept only in the backup, since {declined}.")


def _check_version(hello: dict[str, Any]) -> None:
    if hello.get("version") != __version__:
        raise StartError(
            f"the board came up as version {hello.get('version')!r}, not {__version__!r}"
        )


def _go_back(port: str | None, old_loader: bytes) -> str:
    """Make the board start its previous firmware, and say whether that could be done."""
    try:
        with stopped(find_port(port), BOARD_PATIENCE) as repl:
            volume = Volume(repl)
            switch_to(volume, old_loader)
            remove_unused(volume)
            repl.reset()
    except ChalkerError as error:
        return f"Going back to the previous firmware failed too: {error}"
    return "The previous firmware is back in place."
