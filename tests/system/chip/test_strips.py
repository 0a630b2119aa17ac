import random

from chalker.sim.canvas import PixelCanvas
from tests.system.chip import max7219
from tests.system.chip.max7219 import DARK, HEIGHT, WIDTH


def draw_something(bench):
    """Gives what the twin lights for the same calls."""
    chance = random.Random(7219)
    calls = [("box", (x * 4, 5, 3, 6, x)) for x in range(8)]
    for _ in range(12):
        where = chance.randrange(-8, WIDTH), chance.randrange(-4, HEIGHT), chance.randrange(8)
        calls.append(("strip", (chance.randbytes(12), *where)))
    calls.append(("show", ()))
    twin = PixelCanvas(WIDTH, HEIGHT)
    for name, arguments in calls:
        getattr(twin, name)(*arguments)
    bench.evaluate(", ".join(f"canvas.{name}(*{arguments})" for name, arguments in calls))
    return bytes(colour != 0 for colour in twin.shown)


def test_the_leds_show_what_the_twin_shows_at_each_brightness(keypad_bench):
    bench, strips = keypad_bench, keypad_bench.strips
    assert strips.pixels == DARK
    picture = draw_something(bench)
    assert strips.pixels == picture

    bench.evaluate("canvas.set_brightness(0), canvas.show()")
    assert strips.pixels == DARK
    for percent, duty in ((1, 1), (25, 7), (50, 15), (100, 31)):
        bench.evaluate(f"canvas.set_brightness({percent})")
        assert (strips.pixels, strips.duties) == (picture, {duty})


def test_the_next_picture_heals_corrupted_registers(keypad_bench):
    bench, strips = keypad_bench, keypad_bench.strips
    picture = draw_something(bench)
    faults = {
        max7219.DECODE: 0xFF,
        max7219.SCAN_LIMIT: 0,
        max7219.AWAKE: 0,
        max7219.LAMP_TEST: 1,
        max7219.INTENSITY: 3,
        4: 0xA5,
    }
    for registers, (register, value) in zip(strips.modules, faults.items(), strict=False):
        before = strips.pixels, strips.duties
        registers[register] = value
        assert (strips.pixels, strips.duties) != before
    bench.evaluate("canvas.show()")
    assert (strips.pixels, strips.duties) == (picture, {31})
