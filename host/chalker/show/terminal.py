"""Play frames in a terminal, with pause, step and speed."""

import time
from collections.abc import Callable

from textual import events
from textual.app import App, ComposeResult
from textual.widgets import Static

from chalker.errors import ChalkerError
from chalker.logs.result import printable
from chalker.show import FASTEST, SLOWEST
from chalker.show.displays import BoardDisplay, VirtualDisplay
from chalker.show.frames import Frame
from chalker.sim import leds
from scoreboard.ui.screen import BEAT_MS

_HELP = """\
Space [dim]pause[/]   ← → [dim]a move[/]   ↑ ↓ [dim]a turn[/]   PgUp PgDn [dim]a match[/]
+ - [dim]speed[/]     Home End                        q [dim]quit[/]"""
_TICK_SECONDS = 0.02


class Player(App[ChalkerError]):
    """The interactive player. Its `run` returns the error if the scoreboard was lost."""

    ENABLE_COMMAND_PALETTE = False
    CSS = """
    Screen { align: center middle; }
    Static { width: 66; height: 1; padding: 0 1; }
    #panel { height: 18; padding: 0; border: round gray; }
    #keys { height: 2; }
    """

    def __init__(
        self,
        frames: list[Frame],
        speed: float,
        board: BoardDisplay | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.position = 0
        self.speed = speed
        self.is_paused = False
        self._frames = frames
        self._panel = VirtualDisplay()
        self._board = board
        self._clock = clock
        self._shown_at = 0.0
        self._beat = 0

    def compose(self) -> ComposeResult:
        yield Static(id="panel")
        yield Static(id="words", markup=False)
        yield Static(id="state", markup=False)
        yield Static(_HELP, id="keys")

    def on_mount(self) -> None:
        self._seek(0)
        self.set_interval(_TICK_SECONDS, self._tick)

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        key = event.character if event.character and event.character in "+=-" else event.key
        if key in ("q", "escape", "ctrl+c", "ctrl+q"):
            self.exit()
        elif key == "space":
            self.is_paused = not self.is_paused
            self._seek(0 if self._is_at_the_end() else self.position)
        elif key in ("+", "=", "-"):
            self.speed = min(max(self.speed * (0.5 if key == "-" else 2), SLOWEST), FASTEST)
            self._draw()
        elif (position := self._target_of(key)) is not None:
            self.is_paused = True
            self._seek(position)

    def _target_of(self, key: str) -> int | None:
        """Return the index of the frame that a key moves to, or None for any other key."""
        frames, last = self._frames, len(self._frames) - 1

        def ends_a_turn(index: int) -> bool:
            return index == last or frames[index].person != frames[index + 1].person

        stops: dict[str, tuple[int, Callable[[int], bool]]] = {
            "right": (1, lambda index: True),
            "left": (-1, lambda index: True),
            "down": (1, ends_a_turn),
            "up": (-1, ends_a_turn),
            "pagedown": (1, lambda index: not frames[index].moves),
            "pageup": (-1, lambda index: not frames[index].moves),
            "end": (1, lambda index: False),
            "home": (-1, lambda index: False),
        }
        if key not in stops:
            return None
        step, is_a_stop = stops[key]
        edge = last if step > 0 else 0
        return next(filter(is_a_stop, range(self.position + step, edge, step)), edge)

    def _is_at_the_end(self) -> bool:
        return self.position == len(self._frames) - 1

    def _tick(self) -> None:
        waited = self._clock() - self._shown_at
        if not self.is_paused and waited >= 1 / self.speed:
            self._seek(self.position + 1)
        elif (beat := int(1000 * waited) // BEAT_MS) != self._beat:
            self._beat = beat
            self._draw()

    def _seek(self, position: int) -> None:
        self.position, self._beat = min(position, len(self._frames) - 1), 0
        self.is_paused |= self._is_at_the_end()
        self._draw()
        self._shown_at = self._clock()

    def _draw(self) -> None:
        frame = self._frames[self.position]
        self._panel.show(frame, self._beat)
        activity = "the end" if self._is_at_the_end() else "paused" if self.is_paused else "playing"
        self.query_one("#panel", Static).update(leds.in_colour(self._panel.canvas))
        self.query_one("#words", Static).update(printable(frame.description))
        self.query_one("#state", Static).update(
            f"move {frame.moves} of {len(frame.match.moves)}, {activity}, speed {self.speed:g}"
        )
        try:
            if self._board:
                self._board.show(frame)
        except ChalkerError as error:
            self.exit(error)
