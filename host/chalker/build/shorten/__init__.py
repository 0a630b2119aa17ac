"""Rewrite the firmware's source with fewer names, each of which costs a Pico heap."""
