# Chalker's loader. `chalker flash` installs it as main.py, naming the folder it has just checked.
import sys

FOLDER = "/chalker-a"

sys.path.insert(0, FOLDER)

from scoreboard.drivers.pico import run  # noqa: E402

run()
