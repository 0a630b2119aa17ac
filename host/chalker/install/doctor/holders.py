"""Finds the other programs that have a serial device open."""

import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil


@dataclass(frozen=True)
class Holder:
    pid: int
    name: str
    command: str


def holders_of(device: str) -> list[Holder]:
    """The processes that have the device open.

    Only root sees the processes of other users, and Windows lists none.
    """
    real = os.path.realpath(device)
    pids = _from_proc(real) if sys.platform == "linux" else _from_lsof(real)
    holders = []
    for pid in sorted(pids - {os.getpid()}):
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            holders.append(Holder(pid, process.name(), " ".join(process.cmdline())))
    return holders


def is_running(name: str) -> bool:
    return any(process.info["name"] == name for process in psutil.process_iter(["name"]))


def _from_proc(device: str) -> set[int]:
    # psutil lists only regular files.
    pids = set()
    for pid in psutil.pids():
        targets = _open_files(pid)
        if device in targets.values() and not _is_pty_master(pid, targets, device):
            pids.add(pid)
    return pids


def _open_files(pid: int) -> dict[str, str]:
    targets = {}
    with suppress(OSError):
        for number in os.listdir(f"/proc/{pid}/fd"):
            with suppress(OSError):
                targets[number] = os.readlink(f"/proc/{pid}/fd/{number}")
    return targets


def _is_pty_master(pid: int, targets: dict[str, str], device: str) -> bool:
    """Whether the process is the master of this pty, as socat or an emulator is."""
    for number, target in targets.items():
        if target.endswith("/ptmx"):
            with suppress(OSError):
                info = Path(f"/proc/{pid}/fdinfo/{number}").read_text()
                if f"tty-index:\t{device.removeprefix('/dev/pts/')}\n" in info:
                    return True
    return False


def _from_lsof(device: str) -> set[int]:
    # macOS has two names for each port.
    names = {device, device.replace("/cu.", "/tty."), device.replace("/tty.", "/cu.")}
    try:
        listed = subprocess.run(["lsof", "-t", *names], capture_output=True, timeout=20).stdout
    except (OSError, subprocess.TimeoutExpired):
        return set()
    return {int(word) for word in listed.split() if word.isdigit()}
