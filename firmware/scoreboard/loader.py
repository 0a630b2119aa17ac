# Chalker's loader. `chalker flash` installs it as main.py.
import gc
import sys

import vfs

FOLDER = "/chalker-a"

sys.path[:] = [FOLDER]
vfs.mount(__import__("pack").Pack(FOLDER + "/modules"), "/fw")
# No other file on the board may stand in for a module.
sys.path[:] = ["/fw", ".frozen"]
# Without frequent collections, what lasts is scattered over the heap and leaves no large space.
gc.threshold(32768)

from scoreboard.drivers.pico import run  # noqa: E402

run()
