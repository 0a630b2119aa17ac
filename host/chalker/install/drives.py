"""The drive that a Pico in BOOTSEL mode shows: finding it, mounting it and copying to it."""

import os
import re
import subprocess
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from chalker.errors import ChalkerError
from chalker.install.models import RP2040, RP2350

INFO = "INFO_UF2.TXT"
# Both the drive's label and the Board-ID in its INFO file.
CHIPS = {"RPI-RP2": RP2040, "RP2350": RP2350}
# Where Linux lists drives whether or not they are mounted.
LABELS = Path("/dev/disk/by-label")
# Seconds for the computer to find a drive and mount it.
DRIVE_PATIENCE = 30.0
# FAT, as Linux, Windows and macOS name it. Looking into other mounts could hang on a network.
_FAT = ("vfat", "fat", "msdos", "lifs")
_PIECE_BYTES = 65536
_PAUSE = 0.25


@dataclass(frozen=True)
class Drive:
    # Its folder, or its device while it is not mounted.
    path: Path
    chip: str
    is_mounted: bool = True


def drive_at(folder: Path) -> Drive | None:
    try:
        info = (folder / INFO).read_text("ascii", "replace")
    except OSError:
        return None
    named = re.search(r"^Board-ID: *(RPI-RP2|RP2350)", info, re.M)
    return Drive(folder, CHIPS[named[1]]) if named else None


def find_drives() -> list[Drive]:
    """Mounts nothing."""
    mounts = [each for each in psutil.disk_partitions(True) if each.fstype.lower().startswith(_FAT)]
    drives = {
        os.path.realpath(mount.device): drive
        for mount in mounts
        if (drive := drive_at(Path(mount.mountpoint)))
    }
    for label, chip in CHIPS.items():
        if (LABELS / label).exists():
            device = os.path.realpath(LABELS / label)
            drives.setdefault(device, Drive(Path(device), chip, is_mounted=False))
    return list(drives.values())


def mounted(drive: Drive) -> Drive:
    if drive.is_mounted:
        return drive
    # udisks mounts a drive for an ordinary user, as a file manager would.
    command = ["udisksctl", "mount", "--no-user-interaction", "--block-device", str(drive.path)]
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(command, capture_output=True, timeout=DRIVE_PATIENCE, check=False)
    # The desktop may have got there first, so its verdict does not count.
    for mount in psutil.disk_partitions(True):
        is_it = os.path.realpath(mount.device) == str(drive.path)
        if is_it and (found := drive_at(Path(mount.mountpoint))):
            return found
    raise ChalkerError(
        f"the Pico's drive {drive.path} could not be mounted. Open it in your file manager and "
        "flash again, or run these and add `--drive ~/pico`:\n"
        f"  mkdir -p ~/pico\n  sudo mount -o uid=$(id -u) {drive.path} ~/pico"
    )


def wait_for_drive(folder: Path | None, others: Collection[Drive]) -> Drive:
    """The drive that appears at `folder`, or else any that is not one of the `others`."""
    deadline = time.monotonic() + DRIVE_PATIENCE
    failure = ChalkerError(
        f"the Pico's drive did not appear{f' at {folder}' if folder else ''}: if you can see it, "
        "flash again and name it with --drive"
    )
    while time.monotonic() < deadline:
        time.sleep(_PAUSE)
        for drive in [drive_at(folder)] if folder else find_drives():
            if drive and drive not in others:
                try:
                    return mounted(drive)
                except ChalkerError as error:
                    failure = error
    raise failure


def copy_to(drive: Drive, content: bytes, sent: Callable[[int], None]) -> None:
    """The Pico restarts on the last block, so an error by then says nothing of the outcome."""
    last = len(content) - _PIECE_BYTES
    at = -_PIECE_BYTES
    try:
        with (drive.path / "firmware.uf2").open("wb") as file:
            for at in range(0, len(content), _PIECE_BYTES):
                piece = content[at : at + _PIECE_BYTES]
                file.write(piece)
                file.flush()
                os.fsync(file.fileno())
                sent(len(piece))
    except OSError as error:
        if at < max(last, 0):
            raise ChalkerError(
                f"cannot copy MicroPython to {drive.path}: {error.strerror}\n"
                "Hold BOOTSEL while you plug the Pico in again, then flash again."
            ) from error
