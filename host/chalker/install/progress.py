"""Shows a progress bar on a terminal. If the output is not a terminal, only notes are printed."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Protocol, Self

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn

from chalker.logs.result import printable


class Reporter(Protocol):
    """Receives the progress of a long task, and asks the user its questions."""

    def stage(self, name: str, total: int | None = None) -> None: ...

    def advance(self, count: int) -> None: ...

    def note(self, sentence: str) -> None: ...

    def confirm(self, question: str) -> bool:
        """Ask a yes-or-no question. Return False if there is no user to ask."""

    def paused(self) -> AbstractContextManager[None]:
        """Leave the terminal to other output for a while."""


class ProgressBar:
    """The `Reporter` that the commands use."""

    def __init__(self) -> None:
        console = Console()
        self._bar = Progress(
            SpinnerColumn(),
            "{task.description}",
            BarColumn(),
            TaskProgressColumn(),
            console=console,
            transient=True,
            disable=not console.is_interactive,
        )
        self._task = self._bar.add_task("", total=None)

    def __enter__(self) -> Self:
        self._bar.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._bar.stop()

    def stage(self, name: str, total: int | None = None) -> None:
        self._bar.remove_task(self._task)
        self._task = self._bar.add_task(name, total=total)

    def advance(self, count: int) -> None:
        self._bar.advance(self._task, count)

    def note(self, sentence: str) -> None:
        print(*map(printable, sentence.split("\n")), sep="\n", flush=True)

    def confirm(self, question: str) -> bool:
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
            return False
        try:
            with self.paused():
                return input(f"{question} [y/N] ").strip().lower() in ("y", "yes")
        except EOFError:
            return False

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._bar.stop()
        try:
            yield
        finally:
            self._bar.start()
