"""Imports each module in `modules.txt` by itself, on top of the core, and prints its name."""

import sys

from counted_flash import boot

with open("modules.txt") as file:
    names = file.read().split()
boot(sys.argv[1])
__import__("scoreboard.app")
core = set(sys.modules)
for name in names:
    print(__import__(name).__name__)
    for loaded in set(sys.modules) - core:
        del sys.modules[loaded]
