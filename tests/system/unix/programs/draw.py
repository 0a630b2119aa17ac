"""Makes the canvas calls on standard input, a JSON list a line, and prints each picture shown."""

import json
import sys

from scoreboard.drivers.canvas import FrameCanvas


class PrintedDisplay:
    width = int(sys.argv[1])
    height = int(sys.argv[2])

    def show(self, pixels):
        print(pixels.hex())


canvas = FrameCanvas(PrintedDisplay())
for line in sys.stdin:
    name, *arguments = json.loads(line)
    if name in ("strip", "enlarged"):
        arguments[0] = bytes.fromhex(arguments[0])
    getattr(canvas, name)(*arguments)
