"""Write a replay's frames as an animated GIF."""

import io
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image, ImageOps

from chalker.errors import ChalkerError
from chalker.files import write_atomically
from chalker.show.displays import VirtualDisplay
from chalker.show.frames import Frame
from chalker.sim.canvas import PixelCanvas
from chalker.sim.pictures import BACKGROUND, as_leds
from scoreboard.screens.fonts import SMALL
from scoreboard.screens.wall.colours import WHITE

# Over half an hour at the usual speed. Pillow holds every frame in memory.
_MAX_FRAMES = 2000
_LED_PITCH = 6
_MARGIN = 12
_CAPTION_SCALE = 2
# Browsers slow down any frame that is shorter.
_MIN_FRAME_MS = 20


def write_gif(path: Path, frames: list[Frame], speed: float) -> None:
    from rich.console import Console
    from rich.progress import track

    if len(frames) > _MAX_FRAMES:
        raise ChalkerError(
            f"that is {len(frames):,} frames, and a picture holds {_MAX_FRAMES:,}: "
            "choose one match with --match"
        )
    console = Console(stderr=True)
    drawn = track(
        frames, "Drawing", console=console, transient=True, disable=not console.is_terminal
    )
    first, *later = _pictures(drawn)
    frame_ms = max(round(1000 / speed), _MIN_FRAME_MS)
    data = io.BytesIO()
    # The last frame stays longer, before the animation loops.
    durations = [frame_ms] * len(later) + [4 * frame_ms]
    first.save(data, "GIF", save_all=True, append_images=later, duration=durations, loop=0)
    write_atomically(path, data.getvalue())


def _pictures(frames: Iterable[Frame]) -> Iterator[Image.Image]:
    panel = VirtualDisplay()
    for frame in frames:
        panel.show(frame)
        leds = as_leds(panel.canvas.shown, panel.canvas.width, _LED_PITCH)
        caption = _caption(frame.description, leds.width // _CAPTION_SCALE)
        border = (_MARGIN, _MARGIN, _MARGIN, 2 * _MARGIN + caption.height)
        picture = ImageOps.expand(leds, border, BACKGROUND)
        picture.paste(caption, (_MARGIN, 2 * _MARGIN + leds.height))
        yield picture


def _caption(description: str, width: int) -> Image.Image:
    canvas = PixelCanvas(width, SMALL.height)
    canvas.box(0, 0, width, SMALL.height, BACKGROUND)
    SMALL.draw(canvas, SMALL.fit(description[:width], width), 0, 0, WHITE)
    canvas.show()
    image = Image.frombytes("P", (width, SMALL.height), canvas.shown)
    return image.resize((width * _CAPTION_SCALE, SMALL.height * _CAPTION_SCALE))
