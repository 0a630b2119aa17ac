"""Whatever display is fitted, with the layout for its size."""

from scoreboard import ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from scoreboard.hal import Canvas
    from scoreboard.rules.game import Game
    from scoreboard.screens.compact.reel import Reel
    from scoreboard.screens.scenes import Scene


class Display:
    def __init__(self, canvas: "Canvas") -> None:
        # Only the layout that is needed is loaded.
        self._lay_out: Callable[[Canvas, Scene], Reel | None]
        if canvas.width == 64:
            from scoreboard.screens import wall

            self._lay_out = wall.draw
        else:
            from scoreboard.screens import compact

            self._lay_out = compact.draw
        self._canvas = canvas
        self._brightness = -1
        # What a small display has still to show of the scene, and when that began.
        self._reel: Reel | None = None
        self._shown_at = 0

    def set_brightness(self, percent: int) -> None:
        if percent != self._brightness:
            self._brightness = percent
            self._canvas.set_brightness(percent)

    def take_canvas(self) -> "Canvas":
        """Stop showing the last scene, for a caller that draws on the canvas itself."""
        self._reel = None
        return self._canvas

    def show(self, scene: "Scene", now: int) -> None:
        self._reel = self._lay_out(self._canvas, scene)
        self._shown_at = now

    def get_ready(self, game: "Game") -> None:
        """Load now what the game's screens will want later."""
        game.load_hints()
        if self._canvas.width == 64:
            from scoreboard.screens.wall.match import load_layouts

            load_layouts(game)

    def has_more(self) -> bool:
        return self._reel is not None

    def advance(self, now: int) -> None:
        if self._reel and not self._reel.play(ticks.between(self._shown_at, now)):
            self._reel = None
