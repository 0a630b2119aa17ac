"""Replay a log on LEDs: simulated in a terminal, on a real scoreboard, or as a GIF."""

# The limits of --speed, in frames per second.
SLOWEST, FASTEST = 0.25, 32.0
