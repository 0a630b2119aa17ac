"""Whatever display is fitted, with the layout for its size."""

from .. import ticks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..parts import Canvas
    from .compact.reel import Reel
    from .scenes import Scene


class Display:
    def __init__(self, canvas: "Canvas") -> None:
        # Only the layout that is needed is loaded.
        self._lay_out: Callable[[Canvas, Scene], Reel | None]
        if canvas.width == 64:
            from . import wall

            self._lay_out = wall.draw
        else:
            from . import compact

            self._lay_out = compact.draw
        self._canvas = canvas
        self._brightness = -1
        # What a small display has still to show of the scene, and when that began.
        self._reel: Reel | None = None
        self._shown_at = 0

    def show(self, scene: "Scene", brightness: int, now: int) -> None:
        if brightness != self._brightness:
            self._brightness = brightness
            self._canvas.set_brightness(brightness)
        self._reel = self._lay_out(self._canvas, scene)
        self._shown_at = now

    def has_more(self) -> bool:
        return self._reel is not None

    def advance(self, now: int) -> None:
        if self._reel and not self._reel.play(ticks.between(self._shown_at, now)):
            self._reel = None
