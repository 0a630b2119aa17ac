"""Installs the firmware so that, if interrupted at any point, the old or the new one starts.

The new firmware is written beside the old. One atomic rename of `main.py` then switches to it.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from itertools import count

from chalker.build.bytecode import compile_firmware
from chalker.build.layout import FOLDERS, MAIN, folder_started_by, loader_for, placed_in
from chalker.device.repl import LinkLostError
from chalker.device.volume import Volume
from chalker.errors import ChalkerError
from chalker.install.delta import split_into_parts
from chalker.install.preflight import space_for

# A file for the board's root folder is written here first, then renamed.
SCRATCH = "/chalker.tmp"
# A small margin is enough: the folder has only two files, and a Pico under-reports its free space
# by at least 8 blocks.
_SPARE_BLOCKS = 4


@dataclass(frozen=True)
class Installed:
    # The loader of the firmware that was replaced, whose folder is still on the board.
    old_loader: bytes | None
    # Where a main.py that was not ours has been kept.
    kept_main: str | None
    # False if the board already had exactly this firmware.
    is_changed: bool = True


def fresh_files() -> dict[str, bytes]:
    """What a first flash leaves on a board, by absolute path."""
    return placed_in(FOLDERS[0], compile_firmware()) | {MAIN: loader_for(FOLDERS[0])}


def upload_bytes(modules: dict[str, bytes]) -> int:
    """The total of the sizes that `install` passes to `on_progress`."""
    return sum(map(len, placed_in(FOLDERS[0], modules).values()))


def space_for_firmware(modules: dict[str, bytes]) -> int:
    """The free bytes of flash that an install of these modules needs."""
    sizes = {path: len(data) for path, data in placed_in(FOLDERS[0], modules).items()}
    return space_for(sizes, _SPARE_BLOCKS)


def install(
    volume: Volume,
    modules: dict[str, bytes],
    on_progress: Callable[[int], None],
    free_space: Callable[[int], None] = lambda needed: None,
) -> Installed:
    """Write `modules` to the folder not in use, and make it the one that starts.

    Modules that the folder in use already has are copied from there, and not sent. If the flash
    is too full, `free_space` is first called with the number of free bytes that are needed.
    """
    main_size = volume.size(MAIN)
    old_main = volume.head(MAIN) if main_size else b""
    old_folder = folder_started_by(old_main)
    folder = FOLDERS[1] if old_folder == FOLDERS[0] else FOLDERS[0]
    files = placed_in(folder, modules)

    # An interrupted update may have left a folder, whose space is needed.
    remove_unused(volume)
    if (
        old_folder
        and old_main == loader_for(old_folder)
        and _is_installed(volume, old_folder, modules)
    ):
        return Installed(None, None, is_changed=False)
    sizes = {path: len(content) for path, content in files.items()}
    needed = space_for(sizes | {SCRATCH: main_size or 0}, _SPARE_BLOCKS)
    if volume.free_bytes() < needed:
        free_space(needed)
        _check_space(volume, needed)
    try:
        for path, content in files.items():
            old_path = old_folder and path.replace(folder, old_folder)
            volume.write(
                path,
                content,
                on_progress,
                split_into_parts(volume, content, old_path) if old_path else (),
            )
        kept_main = _keep_main(volume) if old_main and not old_folder else None
        switch_to(volume, loader_for(folder))
    except LinkLostError:
        raise
    except ChalkerError:
        # Free the space again for the logs. If that fails too, report the first failure.
        with suppress(ChalkerError):
            remove_unused(volume)
        raise
    return Installed(old_main if old_folder else None, kept_main)


def switch_to(volume: Volume, loader: bytes) -> None:
    """Replace main.py atomically."""
    volume.write(SCRATCH, loader)
    volume.rename(SCRATCH, MAIN)


def remove_unused(volume: Volume) -> None:
    """Remove all firmware but the one that the board starts."""
    in_use = folder_started_by(volume.head(MAIN)) if volume.size(MAIN) else None
    for path in (*FOLDERS, SCRATCH):
        if path != in_use:
            volume.remove(path)


def _is_installed(volume: Volume, folder: str, modules: dict[str, bytes]) -> bool:
    return all(
        volume.size(path) == len(content) and volume.digest(path) == sha256(content).digest()
        for path, content in placed_in(folder, modules).items()
    )


def _check_space(volume: Volume, needed: int) -> None:
    free = volume.free_bytes()
    if free < needed:
        raise ChalkerError(
            f"the board's flash has {free // 1024} KiB free and the firmware needs "
            f"{needed // 1024} KiB: remove some files from it first (mpremote can)"
        )


def _keep_main(volume: Volume) -> str:
    """Copy the user's main.py to a new name. Moving it would leave a moment with no main.py."""
    digest = volume.digest(MAIN)
    names = (f"/main-before-chalker{f'-{n}' if n > 1 else ''}.py" for n in count(1))
    name = next(
        name for name in names if volume.size(name) is None or volume.digest(name) == digest
    )
    volume.copy(MAIN, SCRATCH)
    volume.rename(SCRATCH, name)
    return name
