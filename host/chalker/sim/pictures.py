"""The LED panel as a picture."""

from functools import cache

from PIL import Image, ImageColor, ImageDraw

from chalker.sim.leds import PALETTE

# The background's index in the palette, after the LEDs' colours.
BACKGROUND = len(PALETTE)


@cache
def _gaps(pitch: int, width: int, height: int) -> Image.Image:
    mask = Image.new("1", (width * pitch, height * pitch), 1)
    draw = ImageDraw.Draw(mask)
    for y in range(0, mask.height, pitch):
        for x in range(0, mask.width, pitch):
            draw.ellipse((x, y, x + pitch - 2, y + pitch - 2), 0)
    return mask


def as_leds(pixels: bytes, width: int, pitch: int) -> Image.Image:
    """Draw a round dot for each pixel, in a palette image that uses the canvas's colour numbers."""
    height = len(pixels) // width
    image = Image.frombytes("P", (width, height), pixels).resize((width * pitch, height * pitch))
    image.paste(BACKGROUND, mask=_gaps(pitch, width, height))
    image.putpalette([part for colour in (*PALETTE, "black") for part in ImageColor.getrgb(colour)])
    return image
