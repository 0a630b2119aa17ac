"""A whole update: stop the board, install, restart, check, and tidy up or go back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Protocol

from chalker.device.bytecode import compile_firmware
from chalker.device.connection import Connection
from chalker.device.install import install, remove_unused, switch_to, upload_bytes
from chalker.device.ports import find_port, open_port
from chalker.device.repl import (
    BOARD_PATIENCE,
    GLANCE,
    START_PATIENCE,
    STRANGER_PATIENCE,
    LinkLostError,
    NoPromptError,
    Repl,
    traceback_in,
)
from chalker.device.startup import StartError, WatchfulConnection, wait_for_hello
from chalker.device.suitability import check_interpreter
from chalker.device.volume import Volume
from chalker.errors import ChalkerError
from scoreboard import __version__


class Watcher(Protocol):
    """Hears how the update is going."""

    def stage(self, name: str, total_bytes: int | None = None) -> None: ...

    def sent(self, count: int) -> None: ...

    def note(self, sentence: str) -> None: ...


@dataclass(frozen=True)
class Flashed:
    port: str
    build: str
    settings: dict[str, str]


def flash(port: str | None, build: str | None, watcher: Watcher) -> Flashed:
    """Install this version's firmware. With no `build`, the board keeps the one it has."""
    name = find_port(port)
    watcher.stage("Compiling")
    modules = compile_firmware()

    watcher.stage("Connecting")
    with _first_contact(name) as repl:
        check_interpreter(repl)
        watcher.stage("Uploading", upload_bytes(modules))
        try:
            installed = install(Volume(repl), modules, watcher.sent)
            if installed.kept_main:
                watcher.note(f"The board's own main.py is kept on it as {installed.kept_main}.")
            repl.reset()
        except LinkLostError as error:
            raise LinkLostError(
                f"{error}\nIts logs and settings are safe. Reconnect it and flash again."
            ) from error

    watcher.stage("Restarting")
    try:
        flashed = _check_start(port, build)
    except StartError as error:
        if installed.old_loader is None:
            raise
        watcher.stage("Going back")
        raise StartError(f"{error}\n{_go_back(port, installed.old_loader)}") from error

    if installed.old_loader is not None:
        watcher.stage("Removing the old firmware")
        with _stopped(find_port(port), BOARD_PATIENCE) as repl:
            remove_unused(Volume(repl))
            repl.reset()
        watcher.stage("Restarting")
        _check_version(wait_for_hello(port))
    return flashed


@contextmanager
def _stopped(port: str, patience: float) -> Iterator[Repl]:
    with Repl(open_port(port)) as repl:
        repl.interrupt(patience)
        yield repl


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
    with _stopped(port, BOARD_PATIENCE if hello else STRANGER_PATIENCE) as repl:
        yield repl


def _check_start(port: str | None, build: str | None) -> Flashed:
    hello = wait_for_hello(port)
    _check_version(hello)
    name = find_port(port)
    with WatchfulConnection(name, START_PATIENCE) as board:
        try:
            if build is not None and build != hello["build"]:
                board.ask("set", key="build", value=build)
                hello = board.ask("hello")
            settings = board.ask("get")["settings"]
        except ChalkerError as error:
            cause = traceback_in(b"\n".join(board.chatter)) or error
            raise StartError(f"the firmware started, but then failed:\n{cause}") from error
    if build not in (None, hello["build"]):
        raise StartError(f"the firmware came up with the build {hello['build']!r}, not {build!r}")
    return Flashed(name, hello["build"], settings)


def _check_version(hello: dict[str, Any]) -> None:
    if hello.get("version") != __version__:
        raise StartError(
            f"the board came up as version {hello.get('version')!r}, not {__version__!r}"
        )


def _go_back(port: str | None, old_loader: bytes) -> str:
    """Make the board start its previous firmware, and say whether that could be done."""
    try:
        with _stopped(find_port(port), BOARD_PATIENCE) as repl:
            volume = Volume(repl)
            switch_to(volume, old_loader)
            remove_unused(volume)
            repl.reset()
    except ChalkerError as error:
        return f"Going back to the previous firmware failed too: {error}"
    return "The previous firmware is back in place."
