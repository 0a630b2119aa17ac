"""Checks that this user may open a port, and that no other program is using it."""

import errno
import os
import stat
import sys
from pathlib import Path

from chalker.device.ports import open_port
from chalker.errors import ChalkerError
from chalker.install.doctor.finding import Finding, remark
from chalker.install.doctor.holders import Holder, holders_of, is_running

MODEM_MANAGER = "ModemManager"
UDEV_DATA = Path("/run/udev/data")
_IGNORED = "ID_MM_DEVICE_IGNORE"
_LONGEST_COMMAND = 80
_CLOSE_IT = "Close that program, then try again."


def check_access(port: str) -> list[Finding]:
    """Find what prevents the port from being used.

    Nothing is sent. A port that is in use is not opened, as that would disturb its user.
    """
    is_device = "://" not in port
    if is_device and (holders := holders_of(port)):
        return [_in_use_by(port, holder) for holder in holders]
    try:
        open_port(port).close()
    except ChalkerError as error:
        code = getattr(error.__cause__, "errno", None)
        # Windows says "denied" of a port that is in use.
        is_denied_on_windows = sys.platform == "win32" and "PermissionError" in str(error)
        if is_device and (code == errno.EBUSY or is_denied_on_windows):
            return [_in_use_by_unknown(port)]
        if is_device and code == errno.EACCES:
            return [_no_permission(port)]
        remedy = "Check the name, or leave --port out to use the attached Pico."
        if not is_device:
            remedy = "Check the address, and that `chalker sim --listen` is running there."
        return [Finding(f"No board is there: {error}.", remedy)]
    return []


def modem_manager_remarks(port: str) -> list[Finding]:
    if "://" in port or not _is_probed(port):
        return []
    return [
        remark(
            f"{MODEM_MANAGER} is running. It may take a port for a modem, and hold it for a while "
            "each time the board is plugged in or restarts.",
            f"If commands fail just then, {_modem_manager_remedy()}",
        )
    ]


def _is_probed(port: str) -> bool:
    """Whether ModemManager is running, and has not been told to ignore this port."""
    if not is_running(MODEM_MANAGER):
        return False
    try:
        device = os.stat(port).st_rdev
        properties = (UDEV_DATA / f"c{os.major(device)}:{os.minor(device)}").read_text()
    except OSError:
        return True
    return f"{_IGNORED}=1" not in properties


def _modem_manager_remedy() -> str:
    rule = f'ENV{{{_IGNORED}}}="1"'
    return f"tell it to leave Picos alone, {_udev_instructions(rule, 'modem')}"


def _udev_instructions(action: str, name: str) -> str:
    return (
        "with these two commands, and plug the board in again:\n"
        f"""  echo 'ATTRS{{idVendor}}=="2e8a", {action}' """
        f"| sudo tee /etc/udev/rules.d/70-chalker-{name}.rules\n"
        "  sudo udevadm control --reload"
    )


def _in_use_by(port: str, holder: Holder) -> Finding:
    if holder.name == MODEM_MANAGER:
        return Finding(
            f"{port} is in use by {MODEM_MANAGER} (process {holder.pid}), which takes it for a "
            "modem.",
            f"Wait half a minute. To be rid of it, {_modem_manager_remedy()}",
        )
    command = " ".join(holder.command.split())[:_LONGEST_COMMAND]
    return Finding(
        f"{port} is in use by {holder.name} (process {holder.pid}: {command}).", _CLOSE_IT
    )


def _in_use_by_unknown(port: str) -> Finding:
    if _is_probed(port):
        return Finding(
            f"{port} is in use, probably by {MODEM_MANAGER}, which takes it for a modem.",
            f"Wait half a minute. To be rid of it, {_modem_manager_remedy()}",
        )
    which = "" if sys.platform == "win32" else f" `sudo lsof {port}` names it."
    return Finding(
        f"{port} is in use by a program that chalker cannot see.",
        f"Close Thonny, any serial terminal and any other chalker.{which}",
    )


def _no_permission(port: str) -> Finding:
    import grp
    import pwd

    device = os.stat(port)
    cause = f"You have no permission to open {port}"
    try:
        group, user = grp.getgrgid(device.st_gid), pwd.getpwuid(os.geteuid()).pw_name
    except KeyError:
        return Finding(f"{cause}, which belongs to group {device.st_gid}.", _access_remedy())
    cause += f", which belongs to the group {group.gr_name}"
    shared = stat.S_IRGRP | stat.S_IWGRP
    if device.st_gid == 0 or device.st_mode & shared != shared:
        return Finding(f"{cause} and is kept for its owner.", _access_remedy())
    if user in group.gr_mem:
        return Finding(
            f"{cause}. You have joined it, but only since you logged in.",
            "Log out and in again, or restart the computer.",
        )
    return Finding(
        f"{cause}.",
        "Join that group with this command, then log out and in again:\n"
        f"  sudo usermod -aG {group.gr_name} {user}",
    )


def _access_remedy() -> str:
    return "Give Picos to whoever is logged in, " + _udev_instructions('TAG+="uaccess"', "access")
