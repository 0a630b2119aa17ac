"""Where the firmware lives on a board: in one of two folders, which `main.py` names."""

import re

from chalker.device.bytecode import LOADER

MAIN = "/main.py"
FOLDERS = ("/chalker-a", "/chalker-b")

# Every release must know the loaders of earlier ones by this.
_LOADER = re.compile(rb'# Chalker\'s loader\..*^FOLDER = "(/chalker-[ab])"$', re.S | re.M)


def loader_for(folder: str) -> bytes:
    """The `main.py` that starts the firmware in `folder`."""
    return LOADER.read_text(encoding="utf-8").replace(FOLDERS[0], folder).encode()


def folder_started_by(main: bytes) -> str | None:
    """The folder that a `main.py` starts; None if it is not a loader of ours."""
    match = _LOADER.match(main)
    return match[1].decode() if match else None


def placed_in(folder: str, modules: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in modules.items()}
