"""Compiles the firmware that travels in this package to MicroPython bytecode."""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

import scoreboard
from chalker.errors import ChalkerError

PACKAGE = Path(scoreboard.__file__).parent
LOADER = PACKAGE / "loader.py"
PACK_READER = PACKAGE / "drivers" / "pack.py"
# The first two go to the board apart from the modules, and only type checkers read `parts`.
NOT_MODULES = (LOADER, PACK_READER, PACKAGE / "parts.py")

# Machine code for the RP2040, which the Arm cores of the RP2350 run too.
PICO_ARCH = "armv6m"
# Machine code for this computer, for MicroPython's unix port.
HOST_ARCH = "host"


def compile_firmware(arch: str = PICO_ARCH) -> dict[str, bytes]:
    """The firmware's modules, by paths such as `scoreboard/app.mpy`.

    For an `arch` other than the Pico's, drivers that do not compile for it are left out.
    """
    sources = [source for source in sorted(PACKAGE.rglob("*.py")) if source not in NOT_MODULES]
    with ThreadPoolExecutor() as pool:
        jobs = {source: pool.submit(_compile, source, arch) for source in sources}
    modules = {}
    for source, job in jobs.items():
        optional = arch != PICO_ARCH and source.is_relative_to(PACKAGE / "drivers")
        if not (optional and isinstance(job.exception(), ChalkerError)):
            modules[_name(source.with_suffix(".mpy"))] = job.result()
    return modules


@cache
def compile_pack_reader() -> bytes:
    return _compile(PACK_READER, PICO_ARCH)


def _name(path: Path) -> str:
    return path.relative_to(PACKAGE.parent).as_posix()


def _compile(source: Path, arch: str) -> bytes:
    # Not through stdout, which on Windows would rewrite the bytes that look like line ends.
    with TemporaryDirectory(prefix="chalker-") as folder:
        output = Path(folder, "module.mpy")
        arguments = (f"-march={arch}", "-s", _name(source), "-o", str(output), str(source))
        try:
            compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        except OSError as error:
            raise ChalkerError(f"cannot run mpy-cross: {error}") from error
        complaint = compiler.communicate()[0].decode(errors="replace").strip()
        if compiler.returncode:
            raise ChalkerError(f"mpy-cross cannot compile {_name(source)}:\n{complaint}")
        return output.read_bytes()
