"""Runs the doctor's checks in order. Each runs only if those before it have passed."""

from contextlib import suppress

from chalker.device.connection import Connection
from chalker.device.ports import attached_ports, is_absent
from chalker.device.repl import QUICK_TIMEOUT
from chalker.device.sharing import borrowed, is_held
from chalker.errors import ChalkerError
from chalker.install.doctor.access import check_access, modem_manager_remarks
from chalker.install.doctor.board import examine_board
from chalker.install.doctor.finding import Finding, remark
from chalker.install.doctor.missing_port import explain_missing_port


def examine(port: str | None) -> list[Finding]:
    """Examine the port, or with no `port` every attached Pico."""
    ports = [port] if port else attached_ports()
    if not ports or (port and is_absent(port)):
        return explain_missing_port(port)
    return [finding for each in ports for finding in _examine_port(each)]


def _examine_port(port: str) -> list[Finding]:
    if not is_held(port):
        return check_access(port) or _examine_open(port)
    held = remark(f"Another chalker command, such as a bridge, holds {port} and shares it.")
    with suppress(ChalkerError), Connection(port, QUICK_TIMEOUT) as board:
        board.ask("hello")
        return [held, *_examine_open(port)]
    with borrowed(port):
        return [held, *(check_access(port) or _examine_open(port))]


def _examine_open(port: str) -> list[Finding]:
    try:
        findings = examine_board(port)
    except ChalkerError as error:
        remedy = "Try another cable and another USB socket, then run `chalker doctor` again."
        findings = [Finding(f"The check of {port} broke off: {error}.", remedy)]
    return findings + modem_manager_remarks(port)
