"""Shows an update's progress on a terminal. Anywhere else, only its notes are printed."""

from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn


class FlashProgress:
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

    def stage(self, name: str, total_bytes: int | None = None) -> None:
        self._bar.remove_task(self._task)
        self._task = self._bar.add_task(name, total=total_bytes)

    def sent(self, count: int) -> None:
        self._bar.advance(self._task, count)

    def note(self, sentence: str) -> None:
        print(sentence)
