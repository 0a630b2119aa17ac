"""Checks what is running on a port that can be opened."""

import re

from chalker.build.bytecode import named_in_full
from chalker.build.layout import MAIN, folder_started_by
from chalker.device.board_warnings import BoardWarning, read_warnings
from chalker.device.connection import Connection, Declined, Reply, Unreachable, default_timeout
from chalker.device.ports import BOOTSEL_INSTRUCTIONS, attached_ports, open_port
from chalker.device.repl import (
    BOARD_TIMEOUT,
    QUICK_TIMEOUT,
    NoPromptError,
    Repl,
    printable,
    traceback_in,
)
from chalker.device.volume import Volume
from chalker.install import heap
from chalker.install.doctor.finding import Finding, past_damage, remark
from chalker.install.preflight import UnsuitableError, check_interpreter
from chalker.install.wait_for_board import FailFastConnection
from scoreboard import __version__, builds
from scoreboard.features.recovery.crash_notes import PATH as CRASH

_REPORT = "If it happens again, send the lines above to Chalker's maintainers."
_REMEDIES = {
    # Each of the firmware's flaws ends with what to do about it.
    "flaw": "Do as it says. The board reports this until it next starts. "
    "If it comes again, take a `chalker backup`: the flash may be wearing out.",
    "problem": "See them with `chalker config get`, and correct them with `chalker config set`.",
    "settings": "See them with `chalker config get`, and set them again with `chalker config set`.",
}


def examine_board(port: str) -> list[Finding]:
    """Query the firmware. Only if it does not answer is the board stopped and examined."""
    with FailFastConnection(port, default_timeout()) as board:
        try:
            return _check_running(port, board.ask("hello")) + _check_status(board) + _crashes(board)
        except Declined as error:
            if error.code != "version":
                raise
            return [
                Finding(
                    f"The firmware on {port} is the wrong version for this chalker: {error}.",
                    "Update chalker, then run `chalker flash`.",
                )
            ]
        except Unreachable:
            seen_traceback = traceback_in(b"\n".join(board.other_lines))
    with Repl(open_port(port)) as repl:
        was_idle = repl.is_idle()
        try:
            repl.interrupt(BOARD_TIMEOUT if was_idle else 3 * QUICK_TIMEOUT)
            check_interpreter(repl)
        except NoPromptError:
            return [_explain_silence(port)]
        except UnsuitableError as error:
            return [Finding(_sentence(error.cause), _sentence(error.remedy))]
        small_heap = _check_heap(heap.heap_size(repl))
        return [_check_stopped(repl, was_idle, seen_traceback), *small_heap]


def _check_running(port: str, hello: Reply) -> list[Finding]:
    version = str(hello["version"])
    kind = "the virtual scoreboard" if hello["platform"] == "virtual" else "a scoreboard"
    if hello.get("name"):
        kind = f"{hello['name']}, {kind}"
    findings = [
        remark(f"{port} is {kind} running Chalker {version} with the {hello['build']} build.")
    ]
    if version != __version__:
        is_newer = _version_numbers(version) > _version_numbers(__version__)
        findings.append(
            Finding(
                f"Its firmware is the wrong version: {version}, and this chalker is {__version__}.",
                "Update chalker on this computer. `chalker flash` would take the board back."
                if is_newer
                else "Run `chalker flash`, which keeps the matches and settings.",
            )
        )
    findings += _check_heap(hello.get("heap_size"))
    if hello["build"] == builds.NONE:
        findings.append(
            remark(
                "With no build it drives no pin, so a panel stays dark.",
                f"Say how it is wired, as in `chalker flash --build {builds.WALL}`.",
            )
        )
    return findings


def _check_status(board: Connection) -> list[Finding]:
    return [_judge(key, each) for key, each in read_warnings(board, board.ask("status")).items()]


def _judge(key: str, warning: BoardWarning) -> Finding:
    """A warning is a problem if the user has to do something to cure it."""
    if key == "keypad":
        advice = "If one is fitted, check its cable. It can be plugged in at any time."
        return remark("No keypad answers, so it works as a display.", advice)
    if key == "trouble":
        return past_damage(f"It reports: {warning.cause}.", "Start a new match.")
    cause, remedy = _sentence(warning.cause), _REMEDIES.get(key) or _sentence(warning.advice)
    return past_damage(cause, remedy) if key in ("log", "house") else Finding(cause, remedy)


def _check_heap(size: int | None) -> list[Finding]:
    shortage = heap.describe_shortage(size)
    return [Finding(shortage, heap.REMEDY)] if shortage else []


def _crashes(board: Connection) -> list[Finding]:
    """Report a recorded crash, and then clear it.

    Reading and clearing are separate requests, so that a lost reply does not lose the traceback.
    """
    try:
        recorded = board.ask("crash")["crash"]
    except Declined as error:
        if error.code != "unknown-verb":
            raise
        return []
    if not recorded:
        return []
    board.ask("crash", forget=True)
    traceback = _indented(named_in_full(printable(str(recorded).encode())))
    cause = f"Chalker on {board.port} had crashed:\n{traceback}"
    return [Finding(cause, f"It started again by itself. {_REPORT}")]


def _explain_silence(port: str) -> Finding:
    if port in attached_ports():
        return Finding(
            f"The Pico on {port} has MicroPython, but it has hung and does not answer.",
            "Switch it off and on, with its own supply too, and run `chalker doctor` again.",
        )
    return Finding(
        f"Nothing on {port} answers: it has no MicroPython, or it is not the Pico's port.",
        f"Check the port. If it is the right one, {BOOTSEL_INSTRUCTIONS}.",
    )


def _check_stopped(repl: Repl, was_idle: bool, seen_traceback: str) -> Finding:
    volume, port = Volume(repl), repl.port
    main = volume.head(MAIN) if volume.size(MAIN) else b""
    if not folder_started_by(main):
        other = " It has another program, which flashing keeps a copy of." if main else ""
        return Finding(
            f"The Pico on {port} has MicroPython, but Chalker is not installed.{other}",
            "Run `chalker flash`.",
        )
    recorded = (
        named_in_full(printable(volume.head(CRASH))) if volume.size(CRASH) else seen_traceback
    )
    volume.remove(CRASH)
    traceback = repl.rerun_main(BOARD_TIMEOUT)
    if traceback is not None:
        return Finding(
            f"Chalker on {port} crashes as it starts:\n{_indented(traceback or recorded)}"
            if traceback or recorded
            else f"Chalker on {port} does not start, and gives no reason.",
            f"Run `chalker flash`, which saves the matches and repairs the firmware. {_REPORT}",
        )
    restarted = "It has been restarted, and is running again."
    if recorded:
        cause = f"Chalker on {port} had crashed:\n{_indented(recorded)}"
        return Finding(cause, f"{restarted} {_REPORT}")
    if was_idle:
        return Finding(
            f"Chalker on {port} had been stopped, as Thonny, mpremote and safe mode leave it.",
            restarted,
        )
    return Finding(f"Chalker on {port} had stopped answering.", restarted)


def _version_numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)]


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def _indented(text: str) -> str:
    return "\n".join(f"  {line}" for line in text.splitlines())
